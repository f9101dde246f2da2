#include "sandbox/source.h"

#include "base/encoding.h"
#include "base/memory.h"

#include <string.h>

enum {
    MOST_REPORTED = 5,
};

typedef struct {
    uint32_t code;
    const char *name;
    const char *remedy;
} Lookalike;

typedef struct {
    const char *start;
    const char *kind;
} Document;

static const Lookalike LOOKALIKES[] = {
    {0x00a0, "a non-breaking space", "Type an ordinary space"},
    {0x202f, "a narrow non-breaking space", "Type an ordinary space"},
    {0x2009, "a thin space", "Type an ordinary space"},
    {0x3000, "a wide space", "Type an ordinary space"},
    {0x200b, "a zero-width space", "Retype the line"},
    {0xfeff, "a byte-order mark", "Retype the line"},
    {0x2018, "a left smart quote", "Type '"},
    {0x2019, "a right smart quote", "Type '"},
    {0x201c, "a left smart quote", "Type \""},
    {0x201d, "a right smart quote", "Type \""},
    {0x201e, "a low smart quote", "Type \""},
    {0x2013, "an en dash", "Type -"},
    {0x2014, "an em dash", "Type -"},
    {0x2212, "a typeset minus sign", "Type -"},
    {0x00d7, "a multiplication sign", "Type *"},
    {0x2217, "a typeset asterisk", "Type *"},
    {0xff1b, "a full-width semicolon", "Type ;"},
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

static bool report_lookalike(uint32_t code, size_t line, Text *advice)
{
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (LOOKALIKES[i].code == code) {
            text_format(advice, "Line %zu has %s (U+%04X). %s instead.\n", line, LOOKALIKES[i].name,
                        (unsigned)code, LOOKALIKES[i].remedy);
            return true;
        }
    }
    return false;
}

static void find_lookalikes(const Text *source, Text *advice)
{
    const char *text = text_string(source);
    size_t line = 1;
    size_t reported = 0;
    uint32_t last_reported = 0; /* on this line */
    for (size_t at = 0; at < source->length && reported < MOST_REPORTED;) {
        size_t length = source_prose_length(text + at);
        if (length == 0) {
            uint32_t code = 0;
            length = utf8_read(text + at, source->length - at, &code);
            if (code != last_reported && report_lookalike(code, line, advice)) {
                last_reported = code;
                reported++;
            }
        }
        for (const size_t end = at + (length ? length : 1); at < end; at++) {
            if (text[at] == '\n') {
                line++;
                last_reported = 0;
            }
        }
    }
}

void source_diagnose(const Text *source, Text *advice)
{
    for (size_t i = 0; i < COUNT_OF(DOCUMENTS); i++) {
        if (starts_with(text_string(source), DOCUMENTS[i].start)) {
            text_format(advice, "It is %s. Save the C source as plain text.\n", DOCUMENTS[i].kind);
            return;
        }
    }
    find_lookalikes(source, advice);
}
