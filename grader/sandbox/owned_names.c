#include "sandbox/owned_names.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"
#include "sandbox/diagnostics.h"
#include "sandbox/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    TAB_WIDTH = 8,
};

/* How gcc and clang say that a name is declared twice. */
static const char *const CLASHES[] = {"conflicting type", "redeclar", "redefinition",
                                      "static declaration of", "wrong kind of tag"};

static const char TYPE_WORDS[] = "char const double float int long short signed unsigned void";

static size_t word_length(const char *code)
{
    size_t length = 0;
    while (isalnum((unsigned char)code[length]) || code[length] == '_') {
        length++;
    }
    return length;
}

static bool is_clash(const Diagnostic *error)
{
    for (size_t i = 0; i < COUNT_OF(CLASHES); i++) {
        if (strstr(error->words, CLASHES[i])) {
            return true;
        }
    }
    return false;
}

/* Adds the word that the error points at, and the one before it on its line. clang counts a column
 * in bytes, and gcc counts it as the line looks on a screen. */
static void add_words_at(const Text *source, const Diagnostic *error, bool in_bytes, Text *word,
                         Text *previous)
{
    const char *at = text_string(source);
    for (size_t line = 1; line < error->line && *at; at++) {
        line += *at == '\n';
    }
    size_t column = 1;
    while (column < error->column && *at && *at != '\n') {
        const size_t length = word_length(at);
        if (!isspace((unsigned char)*at)) {
            text_truncate(previous, 0);
            text_append(previous, at, length);
        }
        if (length > 0 || in_bytes) {
            column += length > 0 ? length : 1;
        } else {
            column += *at == '\t' ? TAB_WIDTH - (column - 1) % TAB_WIDTH : !utf8_continues(at[1]);
        }
        at += length > 0 ? length : 1;
    }
    text_append(word, at, column == error->column ? word_length(at) : 0);
}

static void add_suspect(const Text *source, const Diagnostic *error, bool in_bytes,
                        Suspects *suspects)
{
    Text word = {0};
    Text previous = {0};
    add_words_at(source, error, in_bytes, &word, &previous);
    /* A macro's text takes the place of its name, so the compiler sees only bad syntax. */
    const bool name_expected = starts_with(error->words, "expected identifier") ||
                               (starts_with(error->words, "expected") && previous.length > 0 &&
                                has_word(TYPE_WORDS, previous.data));
    if (word.length > 0 && (name_expected || is_clash(error)) &&
        !list_contains(&suspects->names, word.data)) {
        suspects->uses[suspects->names.count] = (NameUse){error->line, is_clash(error)};
        list_add(&suspects->names, word.data);
    }
    text_free(&previous);
    text_free(&word);
}

/* A note gives the place of the earlier declaration, and only a system header's path is absolute.
 * Two local variables called y1 clash with each other, and math.h is not to blame. */
static bool earlier_is_in_header(const StringList *lines, size_t error_line)
{
    for (size_t i = error_line + 1; i < lines->count; i++) {
        if (strstr(lines->items[i], ": note: ")) {
            return lines->items[i][0] == '/';
        }
    }
    return false;
}

Suspects suspects_find(const char *name, const Text *source, const Text *output, bool clang)
{
    Suspects suspects = {0};
    char *own_file = string_format("%s.c:", name);
    StringList lines = {0};
    list_split(&lines, text_string(output), "\n");
    for (size_t i = 0; i < lines.count && suspects.names.count < MOST_SUSPECTS; i++) {
        Diagnostic error;
        if (starts_with(lines.items[i], own_file) && diagnostic_read(lines.items[i], &error) &&
            error.is_error && (!is_clash(&error) || earlier_is_in_header(&lines, i))) {
            add_suspect(source, &error, clang, &suspects);
        }
    }
    list_free(&lines);
    free(own_file);
    return suspects;
}

static bool is_word(const char *code, const char *word)
{
    return word_length(code) == strlen(word) && starts_with(code, word);
}

/* Whether a line of a header declares the name. `depth` counts the open braces. Inside them, a line
 * with a semicolon holds members or statements, and one without holds an enum's constants. */
static bool declares(const char *line, const char *name, int *depth)
{
    const bool has_semicolon = strchr(line, ';') != NULL;
    for (const char *at = line; *at;) {
        if (is_word(at, name) && (*depth == 0 || !has_semicolon)) {
            return true;
        }
        *depth += (*at == '{') - (*at == '}');
        const size_t length = word_length(at) + source_prose_length(at);
        at += length > 0 ? length : 1;
    }
    return false;
}

/* Follows a mark such as `# 1 "/usr/include/math.h" 1 3`. `header` keeps the system header that the
 * file or the lab included, and is empty outside one. */
static void follow_mark(const char *mark, Text *header)
{
    const char *path = mark + strcspn(mark, "\"");
    if (!starts_with(path, "\"/")) {
        text_truncate(header, 0);
    } else if (header->length == 0) {
        const char *in_sys = strstr(path, "/sys/");
        const char *name = (in_sys ? in_sys : strrchr(path, '/')) + 1;
        text_append(header, name, strcspn(name, "\""));
    }
}

static bool find_owner(const StringList *lines, const char *name, bool clashed, Text *header)
{
    int depth = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        const bool is_macro =
            starts_with(line, "#define ") && is_word(line + strlen("#define "), name);
        if (starts_with(line, "# ")) {
            follow_mark(line, header);
        } else if (header->length > 0 &&
                   (is_macro || (clashed && *line != '#' && declares(line, name, &depth)))) {
            return true;
        }
    }
    return false;
}

void suspects_explain(const Suspects *suspects, const Text *expanded, Text *advice)
{
    StringList lines = {0};
    list_split(&lines, text_string(expanded), "\n");
    for (size_t i = 0; i < suspects->names.count; i++) {
        const char *name = suspects->names.items[i];
        Text header = {0};
        if (find_owner(&lines, name, suspects->uses[i].clashed, &header)) {
            text_format(advice, "Line %zu declares %s, but ", suspects->uses[i].line, name);
            escape_line(advice, text_string(&header));
            text_format(advice, " already owns that name. Rename yours, for example to my_%s.\n",
                        name);
        }
        text_free(&header);
    }
    list_free(&lines);
}
