#include "authoring/mutator.h"

#include "base/list.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char KEYWORDS[] = "return else do case goto break continue if for while switch sizeof";
static const char TYPES[] = "const double float int long unsigned char void bool size_t";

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
                 const char *replacement)
{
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
    text_format(&lines, "%s%.*s", replacement, (int)rest, source + mutant.span.end);
    mutant.after = on_one_line(text_string(&lines));
    text_free(&lines);
    if (strcmp(mutant.before, mutant.after) == 0) {
        free(mutant.before);
        free(mutant.after);
        return;
    }
    mutant.function = copy_string(mutator->function->text);
    mutant.replacement = copy_string(replacement);
    Mutants *mutants = &mutator->mutants;
    mutants->items = grow_by_one(mutants->items, mutants->count, sizeof(Mutant));
    mutants->items[mutants->count++] = mutant;
}

bool is_name(const Token *token)
{
    return token->kind == TOKEN_NAME && !token_is(token, KEYWORDS) && !token_is(token, TYPES);
}

bool is_declared_here(const Token *token)
{
    return is_name(token) && token[-1].kind == TOKEN_NAME && !token_is(token - 1, KEYWORDS);
}

const Token *operand_end(const Token *token, int direction, const char *joiners)
{
    for (;;) {
        const Token *next = token + direction;
        if (token_is(next, direction > 0 ? "( [" : ") ]")) {
            token = next->partner;
        } else if (is_name(next) || next->kind == TOKEN_NUMBER || token_is(next, joiners)) {
            token = next;
        } else {
            return token;
        }
    }
}
