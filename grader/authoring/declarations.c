#include "authoring/declarations.h"

static const char KEYWORDS[] = "return else do case goto break continue if for while switch sizeof";
static const char TYPES[] = "const double float int long unsigned char void bool size_t";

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

const Token *function_body(const Token *function)
{
    return function[1].partner + 1;
}

bool function_is_static(const Token *function)
{
    const Token *word = function - 1;
    while (!token_is(word, "static") && (word->kind == TOKEN_NAME || token_is(word, "*"))) {
        word--;
    }
    return token_is(word, "static");
}

bool is_parameter(const Token *function, const Token *name)
{
    return name->enclosed == function + 1 && is_name(name) && token_is(name + 1, ", ) [");
}

bool is_double(const Token *name)
{
    return is_name(name) && token_is(name - 1, "double") && !token_is(name - 2, "long");
}

static const Token *after_indices(const Token *name, size_t *count)
{
    const Token *next = name + 1;
    for (*count = 0; token_is(next, "["); ++*count) {
        next = next->partner + 1;
    }
    return next;
}

Expression initial_value(const Token *name)
{
    size_t indices = 0;
    const Token *equals = after_indices(name, &indices);
    if (!name->enclosed || !token_is(equals, "=")) {
        return (Expression){0};
    }
    const Token *end = equals + 1;
    while (end < name->enclosed->partner && !token_is(end, ", ;")) {
        end = (end->partner > end ? end->partner : end) + 1;
    }
    return (Expression){equals + 1, end - 1};
}

const Token *declaration_of(const Token *function, const Token *use)
{
    for (const Token *name = use - 1; name > function; name--) {
        const bool pointer = token_is(name - 1, "*") && token_is(name + 1, "=");
        if (token_is(name, use->text) &&
            (is_parameter(function, name) || is_declared_here(name) || pointer)) {
            return name;
        }
    }
    return NULL;
}

bool starts_unset(const Token *use)
{
    const bool variable = is_name(use) && !token_is(use - 1, ". ->");
    const Token *name = variable ? declaration_of(use->owner, use) : NULL;
    return name && !is_parameter(use->owner, name) && !initial_value(name).first;
}

bool depends_on_inputs(const Token *function, Expression value)
{
    for (const Token *use = value.first; use && use <= value.last; use++) {
        const bool variable = is_name(use) && !token_is(use - 1, ". ->");
        const Token *name = variable ? declaration_of(function, use) : NULL;
        if (!name) {
            continue;
        }
        const Expression own = initial_value(name);
        const bool fixed = token_is(name - 2, "const") && own.first && own.last < use;
        if (!fixed || depends_on_inputs(function, own)) {
            return true;
        }
    }
    return false;
}

bool is_pointed_at(const Token *function, const Token *name)
{
    size_t dimensions = 0;
    after_indices(name, &dimensions);
    for (const Token *use = name + 1; use < function_body(function)->partner; use++) {
        size_t indices = 0;
        after_indices(use, &indices);
        if (token_is(use, name->text) && !token_is(use - 1, ". ->") &&
            (token_is(use - 1, "&") || indices < dimensions)) {
            return true;
        }
    }
    return false;
}

bool is_in_a_loop(const Token *token)
{
    for (const Token *block = token->enclosed; block; block = block->enclosed) {
        if (token_is(block - 1, "do") || token_is(block[-1].partner - 1, "for while")) {
            return true;
        }
    }
    return false;
}

size_t count_uses(const Token *function, const char *name)
{
    size_t count = 0;
    for (const Token *use = function + 1; use < function_body(function)->partner; use++) {
        count += token_is(use, name) && !token_is(use - 1, ". ->");
    }
    return count;
}

const Token *function_named(const Tokens *tokens, const Token *name)
{
    for (const Token *token = tokens->first; token < tokens->end; token++) {
        if (token->owner && token_is(token->owner, name->text)) {
            return token->owner;
        }
    }
    return NULL;
}

bool find_word(Expression code, const char *words)
{
    while (code.first <= code.last && !token_is(code.first, words)) {
        code.first++;
    }
    return code.first <= code.last;
}

bool same_tokens(Expression one, Expression other)
{
    while (one.first < one.last && other.first < other.last &&
           token_is(one.first, other.first->text)) {
        one.first++;
        other.first++;
    }
    return one.first == one.last && other.first == other.last &&
           token_is(one.first, other.first->text);
}

bool is_in_a_struct(const Token *token)
{
    const Token *open = token->enclosed;
    return open && token_is(open, "{") &&
           (token_is(open - 1, "struct") || token_is(open - 2, "struct"));
}

bool defines_struct(const Tokens *tokens, const Token *type)
{
    for (const Token *word = tokens->first; word < tokens->end; word++) {
        if (token_is(word, "typedef") && token_is(word + 1, "struct")) {
            const Token *after_tag = is_name(word + 2) ? word + 3 : word + 2;
            const Token *name = token_is(after_tag, "{") ? after_tag->partner + 1 : after_tag;
            if (token_is(name, type->text)) {
                return true;
            }
        }
    }
    return false;
}
