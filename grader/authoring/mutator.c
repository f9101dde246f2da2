#include "authoring/mutator.h"

#include "base/list.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static char *on_one_line(const char *text)
{
    StringList words = {0};
    Text line = {0};
    list_split(&words, text, " \t\n");
    list_join(&words, " ", &line);
    char *copy = copy_string(text_string(&line));
    text_free(&line);
    list_free(&words);
    return copy;
}

void mutator_add(Mutator *mutator, const char *kind, const Token *first, const Token *last,
                 const char *format, ...)
{
    Text replacement = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&replacement, format, arguments);
    va_end(arguments);

    const char *source = mutator->source;
    Mutant mutant = {.kind = kind, .line = 1, .span = {first->span.start, last->span.end}};
    size_t start = 0;
    for (size_t at = 0; at < mutant.span.start; at++) {
        mutant.line += source[at] == '\n';
        start = source[at] == '\n' ? at + 1 : start;
    }
    const size_t rest = strcspn(source + mutant.span.end, "\n");
    Text lines = {0};
    text_append(&lines, source + start, mutant.span.end + rest - start);
    mutant.before = on_one_line(text_string(&lines));
    text_truncate(&lines, mutant.span.start - start);
    text_format(&lines, "%s%.*s", text_string(&replacement), (int)rest, source + mutant.span.end);
    mutant.after = on_one_line(text_string(&lines));
    text_free(&lines);
    if (strcmp(mutant.before, mutant.after) == 0) {
        free(mutant.before);
        free(mutant.after);
        text_free(&replacement);
        return;
    }
    mutant.function = copy_string(mutator->function->text);
    mutant.replacement = copy_string(text_string(&replacement));
    text_free(&replacement);
    Mutants *mutants = &mutator->mutants;
    mutants->items = grow_by_one(mutants->items, mutants->count, sizeof(Mutant));
    mutants->items[mutants->count++] = mutant;
}
