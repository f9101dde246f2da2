/* Turns the bytes of a file, as people save it, into UTF-8. The C library's iconv does the work. */
#ifndef SIMLAB_BASE_ENCODING_H
#define SIMLAB_BASE_ENCODING_H

#include "base/text.h"

enum {
    DOS_END_OF_FILE = 0x1a, /* decoding drops it if it comes last */
};

typedef struct {
    const char *name; /* as iconv knows it */
    const char *mark; /* the byte-order mark that the file starts with; may be empty */
    size_t width;     /* how many bytes an ASCII letter takes: 1 or 2 */
    size_t low_byte;  /* which of those bytes holds the letter */
} Encoding;

/* The byte-order mark decides. Without one, a file is UTF-8 if it is valid as that, and otherwise
 * Windows-1252. */
Encoding encoding_of(const char *bytes, size_t length);

/* Adds the file to `out` as UTF-8, with LF line ends and no byte-order mark. A character that is
 * not valid in the file's encoding becomes U+FFFD. */
void decode_text(const char *bytes, size_t length, Text *out);

/* Returns how many of the first bytes are valid UTF-8. */
size_t utf8_valid_length(const char *bytes, size_t length);

/* Adds the bytes to `out`, with a question mark for each one that is no part of a character. */
void utf8_repair(const char *bytes, size_t length, Text *out);

/* Whether a byte of UTF-8 continues a character, rather than starting one. */
bool utf8_continues(char byte);

/* Returns how many bytes of the string to keep: at most `most`, and no half of a character. */
size_t utf8_cut(const char *string, size_t most);

#endif
