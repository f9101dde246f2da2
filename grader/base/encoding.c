#include "base/encoding.h"

#include "base/error.h"
#include "base/memory.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

static const Encoding UTF8 = {"UTF-8", "", 1, 0};
static const Encoding WINDOWS_1252 = {"WINDOWS-1252", "", 1, 0};
static const Encoding MARKED[] = {
    {"UTF-8", "\xef\xbb\xbf", 1, 0},
    {"UTF-16LE", "\xff\xfe", 2, 0},
    {"UTF-16BE", "\xfe\xff", 2, 1},
};

/* Adds the converted bytes to `out`, and returns how many it read. What is not valid becomes
 * `replacement`. If that is NULL, the conversion stops there instead. */
static size_t convert(const Encoding *from, const char *to, const char *bytes, size_t length,
                      const char *replacement, Text *out)
{
    iconv_t converter = iconv_open(to, from->name);
    if ((intptr_t)converter == -1) {
        stop_with_fault("the C library cannot convert text from %s to %s: %s", from->name, to,
                        strerror(errno));
    }
    char *rest = (char *)bytes;
    size_t left = length;
    while (left > 0) {
        char block[16384];
        char *end = block;
        size_t room = sizeof block;
        const bool invalid =
            iconv(converter, &rest, &left, &end, &room) == (size_t)-1 && errno != E2BIG;
        text_append(out, block, (size_t)(end - block));
        /* An odd last byte of UTF-16 is dropped. A tool that adds a line end leaves one. */
        if (invalid && (!replacement || left < from->width)) {
            break;
        }
        if (invalid) {
            text_add(out, replacement);
            rest += from->width;
            left -= from->width;
        }
    }
    iconv_close(converter);
    return length - left;
}

size_t utf8_valid_length(const char *bytes, size_t length)
{
    /* From UTF-8 to itself, iconv would also accept numbers beyond the end of Unicode. */
    Text unused = {0};
    const size_t valid = convert(&UTF8, "UTF-16LE", bytes, length, NULL, &unused);
    text_free(&unused);
    return valid;
}

void utf8_repair(const char *bytes, size_t length, Text *out)
{
    convert(&UTF8, UTF8.name, bytes, length, "?", out);
}

bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t utf8_cut(const char *string, size_t most)
{
    size_t length = strnlen(string, most);
    while (length > 0 && utf8_continues(string[length])) {
        length--;
    }
    return length;
}

Encoding encoding_of(const char *bytes, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(MARKED); i++) {
        const size_t size = strlen(MARKED[i].mark);
        if (length >= size && memcmp(bytes, MARKED[i].mark, size) == 0) {
            return MARKED[i];
        }
    }
    return utf8_valid_length(bytes, length) == length ? UTF8 : WINDOWS_1252;
}

/* Works in place on the text from `start` on. CRLF and CR both become LF. */
static void unify_line_ends(Text *text, size_t start)
{
    size_t kept = start;
    for (size_t at = start; at < text->length; at++) {
        if (text->data[at] != '\r') {
            text->data[kept++] = text->data[at];
        } else if (text->data[at + 1] != '\n') {
            text->data[kept++] = '\n';
        }
    }
    text_truncate(text, kept);
}

void decode_text(const char *bytes, size_t length, Text *out)
{
    const Encoding encoding = encoding_of(bytes, length);
    const size_t mark_size = strlen(encoding.mark);
    /* A tool that adds a mark to a file that has one leaves two. */
    size_t skipped = 0;
    while (mark_size > 0 && length - skipped >= mark_size &&
           memcmp(bytes + skipped, encoding.mark, mark_size) == 0) {
        skipped += mark_size;
    }
    const size_t start = out->length;
    convert(&encoding, UTF8.name, bytes + skipped, length - skipped, "\ufffd", out);
    if (out->length > start && out->data[out->length - 1] == DOS_END_OF_FILE) {
        text_truncate(out, out->length - 1);
    }
    unify_line_ends(out, start);
}
