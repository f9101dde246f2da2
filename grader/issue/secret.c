#include "issue/secret.h"

#include "base/encoding.h"

#include <errno.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SIZE_LIMIT = 1 << 16,
    SHORTEST_SAFE_PHRASE = 20,
    HEX_LENGTH = 2 * SECRET_BYTES,
};

static const char MARK[] = "simlab-secret";

static bool start_sodium(Error *error)
{
    if (sodium_init() < 0) {
        return FAILURE(error, "libsodium cannot start");
    }
    return true;
}

/* If two runs create the secret at once, the first to link it wins. rename is used only on a file
 * system that has no hard links. */
static bool put_in_place(const char *draft, const char *path, Error *error)
{
    if (link(draft, path) == 0 || errno == EEXIST) {
        return true;
    }
    if (rename(draft, path) != 0) {
        return FAILURE(error, "cannot write %s: %s", path, strerror(errno));
    }
    return true;
}

bool secret_create(const char *path, Error *error)
{
    if (!start_sodium(error)) {
        return false;
    }
    unsigned char bytes[SECRET_BYTES];
    char hex[HEX_LENGTH + 1];
    randombytes_buf(bytes, sizeof bytes);
    Text content = {0};
    text_format(&content, "%s %d\n%s\n", MARK, SECRET_FORMAT,
                sodium_bin2hex(hex, sizeof hex, bytes, sizeof bytes));
    const Path draft = path_format("%s.%ld", path, (long)getpid());
    const bool ok =
        file_write_mode(draft.text, &content, 0600, error) && put_in_place(draft.text, path, error);
    unlink(draft.text);
    text_free(&content);
    return ok;
}

static bool check_words(const char *path, const StringList *words, Error *error)
{
    if (words->count == 0) {
        return FAILURE(error, "%s is empty; remove it, and a new secret will be made", path);
    }
    if (strcmp(words->items[0], MARK) != 0) {
        return true;
    }
    if (words->count > 1 && strtol(words->items[1], NULL, 10) > SECRET_FORMAT) {
        return FAILURE(error, "%s has format %s, and this simlab reads format %d; use a newer one",
                       path, words->items[1], SECRET_FORMAT);
    }
    if (words->count != 3 || strlen(words->items[2]) != HEX_LENGTH) {
        return FAILURE(error, "%s is damaged; put back a copy of the secret", path);
    }
    return true;
}

/* A secret may be random bytes, and its key must never change. So format 1 does not use the usual
 * rule for encodings. It keeps each valid UTF-8 character, and decodes each other byte by
 * itself. */
static void decode_secret(const Text *saved, Text *out)
{
    const char *bytes = text_string(saved);
    if (encoding_of(bytes, saved->length).width > 1) {
        decode_text(bytes, saved->length, out);
        return;
    }
    Text letters = {0};
    for (size_t at = 0; at < saved->length;) {
        const size_t valid = utf8_valid_length(bytes + at, saved->length - at);
        text_append(&letters, bytes + at, valid);
        at += valid;
        if (at < saved->length) {
            decode_text(bytes + at++, 1, &letters);
        }
    }
    decode_text(text_string(&letters), letters.length, out);
    text_free(&letters);
}

/* Only the words count, so an editor or a mail program cannot change the secret. */
bool secret_read(const char *path, Secret *secret, Error *error)
{
    Text saved = {0};
    Text text = {0};
    Text phrase = {0};
    StringList words = {0};
    bool ok = false;
    if (!start_sodium(error) || !file_read(path, SIZE_LIMIT, &saved, error)) {
        goto done;
    }
    decode_secret(&saved, &text);
    for (size_t at = 0; at < text.length; at += strlen(text.data + at) + 1) {
        list_split(&words, text.data + at, " \t\n");
    }
    if (!check_words(path, &words, error)) {
        goto done;
    }
    list_join(&words, " ", &phrase);
    crypto_generichash(secret->key, sizeof secret->key, (const unsigned char *)text_string(&phrase),
                       phrase.length, NULL, 0);
    secret->guessable = phrase.length < SHORTEST_SAFE_PHRASE;
    ok = true;
done:
    list_free(&words);
    text_free(&phrase);
    text_free(&text);
    text_free(&saved);
    return ok;
}

static uint64_t derive(const Secret *secret, const char *purpose, const char *lab,
                       const char *holder)
{
    Text message = {0};
    text_format(&message, "%s\n%s\n%s", purpose, lab, holder);
    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)message.data, message.length,
                       secret->key, sizeof secret->key);
    text_free(&message);
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof number; i++) {
        number = number << 8 | hash[i];
    }
    return number;
}

uint64_t secret_lot(const Secret *secret, const char *lab, const char *holder)
{
    return derive(secret, "lot", lab, holder);
}

IdToken secret_token(const Secret *secret, const char *lab, const char *holder)
{
    IdToken token;
    snprintf(token.text, sizeof token.text, TOKEN_PREFIX "%016" PRIx64,
             derive(secret, "token", lab, holder));
    return token;
}
