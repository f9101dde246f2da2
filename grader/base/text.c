#include "base/text.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *reserve(Text *text, size_t more)
{
    if (!text->data || text->length + more >= text->capacity) {
        text->capacity = 2 * text->length + more + 64;
        text->data = reallocate(text->data, text->capacity, 1);
    }
    return text->data + text->length;
}

const char *text_string(const Text *text)
{
    return text->data ? text->data : "";
}

void text_append(Text *text, const char *bytes, size_t length)
{
    char *end = reserve(text, length);
    if (length > 0) {
        memcpy(end, bytes, length);
    }
    end[length] = '\0';
    text->length += length;
}

void text_add(Text *text, const char *string)
{
    text_append(text, string, strlen(string));
}

void text_vformat(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length > 0) {
        vsnprintf(reserve(text, (size_t)length), (size_t)length + 1, format, arguments);
        text->length += (size_t)length;
    }
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

static size_t word_length(const char *word)
{
    size_t length = 0;
    bool in_command = false;
    for (; word[length] && word[length] != '\n' && (in_command || word[length] != ' '); length++) {
        in_command ^= word[length] == '`';
    }
    return length;
}

void text_wrap(Text *text, const char *words, int indent)
{
    size_t column = 0;
    for (const char *word = words + strspn(words, " "); *word; word += strspn(word, " ")) {
        const size_t length = word_length(word);
        if (length == 0 || (column > 0 && column + 1 + length > SCREEN_WIDTH)) {
            text_add(text, "\n");
            column = 0;
        }
        if (length == 0) {
            word++;
            continue;
        }
        const int gap = column ? 1 : indent;
        text_format(text, "%*s%.*s", gap, "", (int)length, word);
        column += (size_t)gap + length;
        word += length;
    }
    if (column > 0) {
        text_add(text, "\n");
    }
}

void text_quote(Text *text, const char *lines, int indent, size_t most)
{
    size_t count = 0;
    for (const char *line = lines; *line; count++) {
        const size_t length = strcspn(line, "\n");
        if (count < most) {
            text_format(text, "%*s%.*s\n", length ? indent : 0, "", (int)length, line);
        }
        line += length + (line[length] == '\n');
    }
    if (count > most) {
        text_format(text, "%*s[... %zu more lines cut ...]\n", indent, "", count - most);
    }
}

void text_replace(Text *text, const char *old, const char *replacement)
{
    Text fresh = {0};
    const char *rest = text_string(text);
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old)) {
        text_append(&fresh, rest, (size_t)(found - rest));
        text_add(&fresh, replacement);
    }
    text_append(&fresh, rest, text->length - (size_t)(rest - text_string(text)));
    free(text->data);
    *text = fresh;
}

bool text_equal(const Text *one, const Text *other)
{
    return one->length == other->length &&
           memcmp(text_string(one), text_string(other), one->length) == 0;
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

void text_free(Text *text)
{
    free(text->data);
    *text = (Text){0};
}

char *string_format(const char *format, ...)
{
    Text text = {0};
    text_add(&text, "");
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    return text.data;
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix)
{
    const size_t length = strlen(string);
    return length >= strlen(suffix) && strcmp(string + length - strlen(suffix), suffix) == 0;
}
