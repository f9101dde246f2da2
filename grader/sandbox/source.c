#include "sandbox/source.h"

#include "base/memory.h"

#include <string.h>

enum {
    MOST_REPORTED = 5,
};

/* A character from a word processor that looks like one of C's. */
typedef struct {
    const char *letter;
    const char *name;
    const char *remedy;
} Lookalike;

typedef struct {
    const char *start;
    const char *kind;
} Document;

static const Lookalike LOOKALIKES[] = {
    {"\u00a0", "a non-breaking space (U+00A0)", "Type an ordinary space"},
    {"\u202f", "a narrow non-breaking space (U+202F)", "Type an ordinary space"},
    {"\u2009", "a thin space (U+2009)", "Type an ordinary space"},
    {"\u3000", "a wide space (U+3000)", "Type an ordinary space"},
    {"\u200b", "a zero-width space (U+200B)", "Retype the line"},
    {"\ufeff", "a byte-order mark (U+FEFF)", "Retype the line"},
    {"\u2018", "a left smart quote (U+2018)", "Type '"},
    {"\u2019", "a right smart quote (U+2019)", "Type '"},
    {"\u201c", "a left smart quote (U+201C)", "Type \""},
    {"\u201d", "a right smart quote (U+201D)", "Type \""},
    {"\u201e", "a low smart quote (U+201E)", "Type \""},
    {"\u2013", "an en dash (U+2013)", "Type -"},
    {"\u2014", "an em dash (U+2014)", "Type -"},
    {"\u2212", "a typeset minus sign (U+2212)", "Type -"},
    {"\u00d7", "a multiplication sign (U+00D7)", "Type *"},
    {"\u2217", "a typeset asterisk (U+2217)", "Type *"},
    {"\uff1b", "a full-width semicolon (U+FF1B)", "Type ;"},
};

static const Document DOCUMENTS[] = {
    {"%PDF", "a PDF"},
    {"PK\3\4", "a zip archive or a Word document"},
    {"{\\rtf", "rich text"},
    {"\177ELF", "a compiled program"},
};

size_t source_prose_length(const char *code)
{
    if (starts_with(code, "//")) {
        return strcspn(code, "\n");
    }
    if (starts_with(code, "/*")) {
        const char *end = strstr(code + 2, "*/");
        return end ? (size_t)(end + 2 - code) : strlen(code);
    }
    if (*code != '"' && *code != '\'') {
        return 0;
    }
    size_t length = 1;
    while (code[length] && code[length] != *code && code[length] != '\n') {
        length += code[length] == '\\' && code[length + 1] ? 2 : 1;
    }
    /* A literal that is never closed may well end in a smart quote: look inside it. */
    return code[length] == *code ? length + 1 : 1;
}

/* NULL if the code does not start with one. */
static const Lookalike *lookalike_at(const char *code)
{
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (starts_with(code, LOOKALIKES[i].letter)) {
            return &LOOKALIKES[i];
        }
    }
    return NULL;
}

static void find_lookalikes(const Text *source, Text *advice)
{
    const char *text = text_string(source);
    size_t line = 1;
    size_t reported = 0;
    const Lookalike *last_reported = NULL; /* on this line */
    for (size_t at = 0; at < source->length && reported < MOST_REPORTED;) {
        const Lookalike *found = lookalike_at(text + at);
        if (found && found != last_reported) {
            text_format(advice, "Line %zu has %s. %s instead.\n", line, found->name, found->remedy);
            last_reported = found;
            reported++;
        }
        const size_t length = source_prose_length(text + at);
        for (const size_t end = at + (length ? length : 1); at < end; at++) {
            if (text[at] == '\n') {
                line++;
                last_reported = NULL;
            }
        }
    }
}

const char *source_document_kind(const Text *source)
{
    for (size_t i = 0; i < COUNT_OF(DOCUMENTS); i++) {
        if (starts_with(text_string(source), DOCUMENTS[i].start)) {
            return DOCUMENTS[i].kind;
        }
    }
    return NULL;
}

void source_diagnose(const Text *source, Text *advice)
{
    const char *kind = source_document_kind(source);
    if (kind) {
        text_format(advice, "It is %s. Save the C source as plain text.\n", kind);
        return;
    }
    if (strlen(text_string(source)) < source->length) {
        text_add(advice, "It is not plain text, as it holds zero bytes. Save it as UTF-8.\n");
        return;
    }
    find_lookalikes(source, advice);
}
