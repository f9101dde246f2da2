#include "base/escape.h"

#include "base/encoding.h"
#include "base/memory.h"

#include <string.h>

/* UTF-8 sorts in the order of its characters, so strcmp can tell whether one is in a range. */
typedef struct {
    const char *first;
    const char *last;
} LetterRange;

/* In rising order. */
static const LetterRange HARMFUL[] = {
    {"", "\x08"},                     /* control characters, up to the tab */
    {"\x0b", "\x1f"},                 /* those after the line end */
    {"\x7f", "\xc2\x9f"},             /* the rest of them */
    {"\xe2\x80\xa8", "\xe2\x80\xae"}, /* U+2028 to U+202E, which break or reorder a line */
    {"\xe2\x81\xa6", "\xe2\x81\xa9"}, /* U+2066 to U+2069, which reorder it too */
    {"\xef\xbf\xbe", "\xef\xbf\xbf"}, /* U+FFFE and U+FFFF, which XML forbids */
    {"\xf4\x90", "\xff"},             /* numbers beyond the end of Unicode */
};

static bool is_harmless(const char *letter)
{
    for (size_t i = 0; i < COUNT_OF(HARMFUL); i++) {
        if (strcmp(letter, HARMFUL[i].first) < 0) {
            return true;
        }
        if (strcmp(letter, HARMFUL[i].last) <= 0) {
            return false;
        }
    }
    return false;
}

void escape_plain(Text *out, const char *bytes, size_t length)
{
    Text valid = {0};
    utf8_repair(bytes, length, &valid);
    for (size_t at = 0; at < valid.length;) {
        char letter[8] = {valid.data[at++]};
        for (size_t size = 1; size + 1 < sizeof letter && utf8_continues(valid.data[at]); size++) {
            letter[size] = valid.data[at++];
        }
        text_add(out, is_harmless(letter) ? letter : "?");
    }
    text_free(&valid);
}

void escape_line(Text *out, const char *string)
{
    const size_t start = out->length;
    escape_plain(out, string, strlen(string));
    for (size_t i = start; i < out->length; i++) {
        if (out->data[i] == '\n' || out->data[i] == '\t') {
            out->data[i] = ' ';
        }
    }
}

void escape_markup(Text *out, const char *string)
{
    Text safe = {0};
    escape_plain(&safe, string, strlen(string));
    text_replace(&safe, "&", "&amp;");
    text_replace(&safe, "<", "&lt;");
    text_replace(&safe, ">", "&gt;");
    text_replace(&safe, "\"", "&quot;");
    text_replace(&safe, "'", "&#39;");
    text_add(out, text_string(&safe));
    text_free(&safe);
}

void escape_csv(Text *out, const char *string)
{
    Text cell = {0};
    const char first = string[strspn(string, " \t\n")];
    if (first && strchr("=+-@", first)) {
        text_add(&cell, "'");
    }
    escape_line(&cell, string);
    text_replace(&cell, "\"", "\"\"");
    const char *quote = strpbrk(text_string(&cell), "\",;") ? "\"" : "";
    text_format(out, "%s%s%s", quote, text_string(&cell), quote);
    text_free(&cell);
}

void escape_shell(Text *out, const char *string)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+.,/:@";
    Text word = {0};
    escape_line(&word, string);
    text_replace(&word, "'", "'\\''");
    const char *quote = *string && !string[strspn(string, plain)] ? "" : "'";
    text_format(out, "%s%s%s", quote, text_string(&word), quote);
    text_free(&word);
}
