/* A growing buffer of bytes, always followed by a NUL. It starts as {0}; text_free releases it. */
#ifndef SIMLAB_BASE_TEXT_H
#define SIMLAB_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    SCREEN_WIDTH = 80,
};

typedef struct {
    char *data; /* NULL until something is added: read it through text_string */
    size_t length;
    size_t capacity;
} Text;

const char *text_string(const Text *text) __attribute__((returns_nonnull));

void text_append(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_format(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_vformat(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Adds `words` as indented lines that fit the screen. Line ends in it are kept, and a `command`
 * in backticks is never broken. */
void text_wrap(Text *text, const char *words, int indent);

/* Adds the first `most` lines of `lines`, indented, and says how many are left out. */
void text_quote(Text *text, const char *lines, int indent, size_t most);

/* Replaces every `old`, which is not empty. What is put in is not searched again. */
void text_replace(Text *text, const char *old, const char *replacement);

bool text_equal(const Text *one, const Text *other);

void text_truncate(Text *text, size_t length);
void text_free(Text *text);

/* Returns a new string, which the caller frees. */
char *string_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);

#endif
