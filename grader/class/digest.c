#include "class/digest.h"

#include <sodium.h>
#include <string.h>

Digest digest_of(const Text *content)
{
    unsigned char bytes[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(bytes, (const unsigned char *)text_string(content), content->length);
    Digest digest;
    sodium_bin2hex(digest.text, sizeof digest.text, bytes, sizeof bytes);
    return digest;
}

Digest digest_from(const char *text)
{
    Digest digest = {""};
    const size_t digits = strspn(text, "0123456789abcdef");
    if (digits == sizeof digest.text - 1 && !text[digits]) {
        memcpy(digest.text, text, digits);
    }
    return digest;
}

bool same_digest(const Digest *one, const Digest *other)
{
    return strcmp(one->text, other->text) == 0;
}
