#include "authoring/mistakes/pattern.h"

#include "base/list.h"
#include "base/memory.h"

#include <string.h>

/* A class is one token among `words`, or the longest run of operands and `joiners`. */
typedef struct {
    const char *name;
    const char *words;
    const char *joiners;
} CodeClass;

static const CodeClass CLASSES[] = {
    {"line", "; { }", NULL},
    {"start", "= += -= ( , { return ? :", NULL},
    {"end", "; , ) } :", NULL},
    {"before", "= += -= ( , { return ? : + - *", NULL},
    {"after", "; , ) } : + - * /", NULL},
    {"operator", "= ( , return + - * /", NULL},
    {"follower", "; , ) + - * / < > <= >=", NULL},
    {"edge", "= ( ; , return && ||", NULL},
    {"order", "< <= > >=", NULL},
    {"argument", "( , )", NULL},
    {"update", "= *= /=", NULL},
    {"plus", "+ -", NULL},
    {"times", "* /", NULL},
    {"and", "&& ||", NULL},
    {"one", "1 1.0", NULL},
    {"clock", "t time", NULL},
    {"step", "h dt half span step time", NULL},
    {"trig", "sin cos tan", NULL},
    {"arc", "asin acos atan atan2", NULL},
    {"clamp", "fmin fmax", NULL},
    {"operand", NULL, ". ->"},
    {"product", NULL, ". -> * /"},
    {"sum", NULL, ". -> * / + -"},
    {"test", NULL, ". -> * / + - ! < <= > >= == !="},
    {"any", NULL, ". -> * / + - ! < <= > >= == != && || ? : & % ="},
};

/* The last token of the code of that class which starts at `token`, or NULL if there is none. */
static const Token *class_end(const Token *token, const char *name)
{
    for (const CodeClass *known = CLASSES; known < CLASSES + COUNT_OF(CLASSES); known++) {
        if (strcmp(known->name, name) == 0) {
            const Token *last = known->joiners ? operand_end(token - 1, 1, known->joiners) : token;
            return last >= token && (!known->words || token_is(token, known->words)) ? last : NULL;
        }
    }
    if (strcmp(name, "real") == 0) {
        return token->kind == TOKEN_NUMBER && strchr(token->text, '.') ? token : NULL;
    }
    if (strcmp(name, "word") == 0) {
        return token->kind == TOKEN_NAME ? token : NULL;
    }
    /* A "name" is one token, and a "value" is a variable with its fields and indices. */
    if (!is_name(token) || token_is(token - 1, ". ->")) {
        return NULL;
    }
    const Token *last =
        strcmp(name, "value") == 0 && !is_name(token + 1) ? operand_end(token, 1, ". ->") : token;
    return last > token && token_is(last, ")") ? NULL : last;
}

bool is_of_class(const Token *token, const char *class_name)
{
    return class_end(token, class_name) != NULL;
}

static const Token *element_end(const char *element, const Token *token, Match *match)
{
    const char *colon = strchr(element, ':');
    if (colon) {
        const Token *last = class_end(token, colon + 1);
        if (colon > element) {
            match->parts[*element - 'a'] = (Expression){token, last};
        }
        return last;
    }
    if (*element == '$') {
        const Expression again = {token, class_end(token, "operand")};
        return again.last && same_tokens(match->parts[element[1] - 'a'], again) ? again.last : NULL;
    }
    return token_is(token, element) ? token : NULL;
}

bool pattern_match(const char *pattern, const Token *token, Match *match)
{
    StringList elements = {0};
    list_split(&elements, pattern, " ");
    match->replaced = (Expression){token, NULL};
    for (size_t i = 0; token && i < elements.count; i++) {
        if (strcmp(elements.items[i], "<<") == 0) {
            match->replaced.first = token;
        } else if (strcmp(elements.items[i], ">>") == 0) {
            match->replaced.last = token - 1;
        } else {
            const Token *last = element_end(elements.items[i], token, match);
            token = last ? last + 1 : NULL;
        }
    }
    list_free(&elements);
    if (token && !match->replaced.last) {
        match->replaced.last = token - 1;
    }
    return token != NULL;
}

void add_code(const Match *match, Expression code, Text *out)
{
    text_append(out, match->source + code.first->span.start,
                code.last->span.end - code.first->span.start);
}

void pattern_fill(const char *form, const Match *match, Text *out)
{
    const char *line = match->source + match->replaced.first->span.start;
    while (line > match->source && line[-1] != '\n') {
        line--;
    }
    for (; *form; form++) {
        if (*form != '$') {
            text_append(out, form, 1);
            text_append(out, line, *form == '\n' ? strspn(line, " \t") : 0);
        } else if (*++form == 'x') {
            pattern_fill(text_string(&match->made), match, out);
        } else {
            add_code(match, match->parts[*form - 'a'], out);
        }
    }
}
