#include "authoring/mutants.h"

#include "authoring/mutator.h"
#include "authoring/subtle_mutants.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *kind;
    const char *from;
    const char *to;
} EXCHANGES[] = {
    {"operator", "+", "-"},        {"operator", "-", "+"},        {"operator", "*", "/"},
    {"operator", "/", "*"},        {"operator", "%", "/"},        {"operator", "+=", "-="},
    {"operator", "+=", "="},       {"operator", "-=", "+="},      {"operator", "*=", "/="},
    {"operator", "/=", "*="},      {"operator", "&&", "||"},      {"operator", "||", "&&"},
    {"operator", "++", "--"},      {"operator", "--", "++"},      {"comparison", "<", "<="},
    {"comparison", "<", ">"},      {"comparison", "<=", "<"},     {"comparison", "<=", ">="},
    {"comparison", ">", ">="},     {"comparison", ">", "<"},      {"comparison", ">=", ">"},
    {"comparison", ">=", "<="},    {"comparison", "==", "!="},    {"comparison", "!=", "=="},
    {"function", "sin", "cos"},    {"function", "cos", "sin"},    {"function", "fmin", "fmax"},
    {"function", "fmax", "fmin"},  {"function", "ceil", "floor"}, {"function", "ceil", "round"},
    {"function", "floor", "ceil"}, {"function", "fabs", ""},      {"function", "sqrt", ""},
    {"constant", "true", "false"}, {"constant", "false", "true"},
};

/* The relative change that a nudge makes to a constant. A tolerance that misses it is too wide. */
static const double NUDGE = 1e-3;

static bool ends_operand(const Token *token)
{
    return is_name(token) ? !token_is(token - 1, "const")
                          : token->kind == TOKEN_NUMBER || token_is(token, ") ]");
}

static void exchange(Mutator *mutator, const Token *token)
{
    if (token_is(token, "+ - *") && !ends_operand(token - 1)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(EXCHANGES); i++) {
        if (token_is(token, EXCHANGES[i].from)) {
            mutator_add(mutator, EXCHANGES[i].kind, token, token, "%s", EXCHANGES[i].to);
        }
    }
}

static void flip_sign(Mutator *mutator, const Token *token)
{
    if (token_is(token, "!") || (token_is(token, "-") && !ends_operand(token - 1))) {
        mutator_add(mutator, "sign", token, token, "%s", "");
    } else if (token_is(token - 1, "= return") &&
               (token->kind == TOKEN_NUMBER ? strtod(token->text, NULL) != 0.0
                : token_is(token, "(")      ? !token_is(token->partner + 1, "{")
                                            : is_name(token) && !token_is(token, "true false"))) {
        mutator_add(mutator, "sign", token, token, "-%s", token->text);
    }
}

static void add_number(Mutator *mutator, const char *kind, const Token *token, double value,
                       bool real)
{
    char *number = string_format("%.15g", value);
    mutator_add(mutator, kind, token, token, "%s%s", number,
                real && !strpbrk(number, ".e") ? ".0" : "");
    free(number);
}

static void change_constant(Mutator *mutator, const Token *token)
{
    const bool array_size = token_is(token - 1, "[") && is_declared_here(token - 2);
    if (token->kind != TOKEN_NUMBER || array_size) {
        return;
    }
    const double value = strtod(token->text, NULL);
    const bool real = strpbrk(token->text, ".eE") != NULL;
    add_number(mutator, "constant", token, real && value != 0.0 ? 2.0 * value : value + 1.0, real);
    if (value != 0.0) {
        add_number(mutator, real ? "nudge" : "constant", token,
                   real ? value * (1.0 + NUDGE) : value - 1.0, real);
    }
}

static bool is_field(const Token *token)
{
    return is_name(token) && token_is(token + 1, "; , [") && is_in_a_struct(token);
}

/* Finds the field after `name` in a struct. If several structs have that name, it takes the
 * smallest, because larger ones often reuse the same names. */
static void next_field(const Tokens *tokens, const char *name, const Token **best)
{
    for (const Token *field = tokens->first; field < tokens->end; field++) {
        if (!is_field(field) || strcmp(field->text, name) != 0) {
            continue;
        }
        const Token *open = field->enclosed;
        const Token *next = field;
        do {
            next = next < open->partner ? next + 1 : open;
        } while (open->partner > open && !is_field(next));
        const Token *rival = *best ? (*best)->enclosed : NULL;
        if (is_field(next) && (!rival || open->partner - open < rival->partner - rival)) {
            *best = next;
        }
    }
}

static void swap_field(Mutator *mutator, const Token *token)
{
    const Token *other = NULL;
    if (is_name(token) && token_is(token - 1, ". ->") && ends_operand(token - 2)) {
        next_field(&mutator->header, token->text, &other);
        next_field(&mutator->tokens, token->text, &other);
    }
    if (other) {
        mutator_add(mutator, "field", token, token, "%s", other->text);
    }
}

/* Whether the declaration is in scope at `use`. The scope of a parameter or of a loop's counter is
 * the block after its brackets. */
static bool is_visible(const Token *declared, const Token *use)
{
    const Token *open = declared->enclosed;
    if (!is_declared_here(declared) || !open) {
        return false;
    }
    const Token *scope = token_is(open, "(") ? open->partner + 1 : open;
    const Token *done = declared;
    while (done < use && done < open->partner && !token_is(done, ";")) {
        done++;
    }
    return done < use && (use < scope->partner || use < open->partner);
}

/* Replaces a variable with the one of the same type that was declared just before it, or with the
 * next one if there is none before. */
static void swap_variable(Mutator *mutator, const Token *token)
{
    if (!is_name(token) || is_declared_here(token) || token_is(token - 1, ". ->") ||
        token_is(token + 1, "(")) {
        return;
    }
    const Token *own = token;
    while (own > token->owner && !(token_is(own, token->text) && is_visible(own, token))) {
        own--;
    }
    const Token *other = NULL;
    for (const Token *rival = token->owner; own > token->owner && rival < token; rival++) {
        if (rival != own && (rival < own || !other) && is_visible(rival, token) &&
            token_is(rival - 1, own[-1].text) &&
            token_is(rival + 1, "[") == token_is(own + 1, "[")) {
            other = rival;
        }
    }
    const bool index = token->enclosed && token_is(token->enclosed, "[");
    if (other) {
        mutator_add(mutator, index ? "index" : "operand", token, token, "%s", other->text);
    }
    if (index && token_is(token - 1, "[") && token_is(token + 1, "]") && own > token->owner) {
        mutator_add(mutator, "index", token, token, "0");
    }
}

/* Exchanges what lies from `first` up to `gap` with what lies after `gap_end` up to `last`. */
static void add_swap(Mutator *mutator, const char *kind, const Token *first, const Token *gap,
                     const Token *gap_end, const Token *last)
{
    if (first >= gap || last <= gap_end) {
        return;
    }
    const size_t left_end = gap[-1].span.end;
    const size_t right_start = gap_end[1].span.start;
    Text swapped = {0};
    text_append(&swapped, mutator->source + right_start, last->span.end - right_start);
    text_append(&swapped, mutator->source + left_end, right_start - left_end);
    text_append(&swapped, mutator->source + first->span.start, left_end - first->span.start);
    mutator_add(mutator, kind, first, last, "%s", text_string(&swapped));
    text_free(&swapped);
}

static void swap_operands(Mutator *mutator, const Token *token)
{
    const Token *open = token->enclosed;
    if (token_is(token, "- /") && ends_operand(token - 1)) {
        const char *joiners = token_is(token, "-") ? ". -> * /" : ". ->";
        const Token *first = operand_end(token, -1, joiners);
        if (!token_is(first - 1, token->text)) { /* a - b - c is a - c - b */
            add_swap(mutator, "operand", first, token, token, operand_end(token, 1, joiners));
        }
    } else if (token_is(token, ",") && open && token_is(open, "(") && is_name(open - 1) &&
               !token_is(open - 1, "fmin fmax hypot")) {
        static const char joiners[] = ". -> * / + - &";
        add_swap(mutator, "operand", operand_end(token, -1, joiners), token, token,
                 operand_end(token, 1, joiners));
    } else if (token_is(token, "]") && token_is(token + 1, "[") &&
               !is_declared_here(token->partner - 1)) {
        add_swap(mutator, "index", token->partner + 1, token, token + 1, token[1].partner - 1);
    }
}

/* Drops an assignment, a call, a `break` or `continue`, or a whole `if` that has no `else`. */
static void drop_statement(Mutator *mutator, const Token *token)
{
    const Token *block = token->enclosed;
    if (!block || !token_is(block, "{") || !token_is(token - 1, "; { }")) {
        return;
    }
    const Token *last = token;
    if (token_is(token, "if") && token_is(token[1].partner + 1, "{")) {
        last = token[1].partner[1].partner;
    } else if (token_is(token, "if break continue * ++ --") ||
               (is_name(token) && token[1].kind == TOKEN_SYMBOL && !token_is(token + 1, "*"))) {
        while (last < block->partner && !token_is(last, ";")) {
            last = (last->partner > last ? last->partner : last) + 1;
        }
    }
    if (last > token && last < block->partner && !token_is(last + 1, "else")) {
        mutator_add(mutator, "statement", token, last, "%s", "");
    }
}

Mutants mutants_make(const char *reference, const char *header)
{
    static void (*const mutations[])(Mutator *, const Token *) = {
        drop_statement, exchange,      flip_sign,     change_constant,
        swap_field,     swap_variable, swap_operands,
    };
    Mutator mutator = {
        .source = reference, .tokens = tokens_read(reference), .header = tokens_read(header)};
    for (const Token *token = mutator.tokens.first; token < mutator.tokens.end; token++) {
        mutator.function = token->owner;
        for (size_t i = 0; token->owner && i < COUNT_OF(mutations); i++) {
            mutations[i](&mutator, token);
        }
    }
    add_subtle_mutants(&mutator);
    tokens_free(&mutator.tokens);
    tokens_free(&mutator.header);
    return mutator.mutants;
}

void mutants_free(Mutants *mutants)
{
    for (size_t i = 0; i < mutants->count; i++) {
        free(mutants->items[i].function);
        free(mutants->items[i].replacement);
        free(mutants->items[i].before);
        free(mutants->items[i].after);
    }
    free(mutants->items);
    *mutants = (Mutants){0};
}

void mutant_source(const Mutant *mutant, const char *reference, Text *out)
{
    text_append(out, reference, mutant->span.start);
    text_add(out, mutant->replacement);
    text_add(out, reference + mutant->span.end);
}
