#include "authoring/subtle_mutants.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* People often write this number for "nearly zero". It is far above the rounding error of values
 * near 1, so only a check that tries small values will notice it. */
static const char THRESHOLD[] = "1e-9";

/* The functions of <math.h> that have a version for float, whose name ends in f. */
static const char MATH_FUNCTIONS[] =
    "sqrt cbrt hypot pow exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan atan2 "
    "sinh cosh tanh asinh acosh atanh erf erfc fabs fmin fmax fmod remainder copysign fma";

/* The caller frees the result. */
static char *text_of(const Mutator *mutator, Expression code)
{
    return copy_bytes(mutator->source + code.first->span.start,
                      code.last->span.end - code.first->span.start);
}

/* Whether `name` declares a local variable whose value is worked out from the inputs. */
static bool is_computed_local(const Mutator *mutator, const Token *name)
{
    return is_declared_here(name) && token_is(name + 1, "=") &&
           depends_on_inputs(mutator->function, initial_value(name));
}

/* ---- precision ---- */

/* A function that is passed as a pointer must keep its type. */
static bool may_change_type(const Mutator *mutator)
{
    for (const Token *use = mutator->tokens.first; use < mutator->tokens.end; use++) {
        if (token_is(use, mutator->function->text) && !token_is(use - 1, ". ->") &&
            !token_is(use + 1, "(")) {
            return false;
        }
    }
    return function_is_static(mutator->function);
}

/* Whether the value is a literal that a float holds exactly, or a list of such literals. */
static bool fits_a_float(Expression value)
{
    for (const Token *token = value.first; token && token <= value.last; token++) {
        const double number = strtod(token->text, NULL);
        if (token->kind == TOKEN_NUMBER ? (double)(float)number != number
                                        : !token_is(token, "- { , }")) {
            return false;
        }
    }
    return value.first != NULL;
}

static void declare_as_float(Mutator *mutator, const Token *name)
{
    const Token *function = mutator->function;
    if (!is_double(name) || (name != function && is_pointed_at(function, name))) {
        return;
    }
    const bool in_signature = name < function_body(function);
    if (in_signature ? !token_is(name + 1, "[") && may_change_type(mutator)
                     : !fits_a_float(initial_value(name))) {
        mutator_add(mutator, "precision", name - 1, name - 1, "float");
    }
}

static void call_float_version(Mutator *mutator, const Token *name)
{
    if (token_is(name, MATH_FUNCTIONS) && token_is(name + 1, "(")) {
        mutator_add(mutator, "precision", name, name, "%sf", name->text);
    }
}

/* ---- threshold ---- */

/* A file that does not include <math.h> can still use the compiler's own fabs. */
static const char *fabs_name(const Mutator *mutator)
{
    return strstr(mutator->source, "<math.h>") ? "fabs" : "__builtin_fabs";
}

/* Returns code that gives `value`, or zero if that is small. The caller frees it. */
static char *guarded(const Mutator *mutator, const char *value)
{
    return string_format("%s(%s) < %s ? 0.0 : %s", fabs_name(mutator), value, THRESHOLD, value);
}

static bool may_have_side_effects(Expression value)
{
    for (const Token *token = value.first; token <= value.last; token++) {
        if (token_is(token, "++ --") ||
            (is_name(token) && token_is(token + 1, "(") && !token_is(token, MATH_FUNCTIONS))) {
            return true;
        }
    }
    return false;
}

static void guard_local(Mutator *mutator, const Token *name)
{
    if (!is_double(name) || !is_computed_local(mutator, name)) {
        return;
    }
    const Expression value = initial_value(name);
    char *formula = text_of(mutator, value);
    char *raw = string_format("raw_%s", name->text);
    /* A check that counts calls would kill a mutant that calls twice, for the wrong reason. */
    const bool only_once = may_have_side_effects(value);
    char *guard = guarded(mutator, only_once ? raw : formula);
    if (only_once) {
        mutator_add(mutator, "threshold", name, value.last, "%s = %s, %s = %s", raw, formula,
                    name->text, guard);
    } else {
        mutator_add(mutator, "threshold", value.first, value.last, "%s", guard);
    }
    free(guard);
    free(raw);
    free(formula);
}

/* The mutant includes the signature, because a brace alone would tell the reader nothing. */
static void guard_parameter(Mutator *mutator, const Token *name)
{
    const Token *function = mutator->function;
    if (!is_parameter(function, name) || !is_double(name) || token_is(name + 1, "[") ||
        function_is_static(function)) {
        return;
    }
    const Token *body = function_body(function);
    const Token *type = name - 1;
    const Token *with_const = token_is(type - 1, "const") ? type - 1 : type;
    char *start = copy_bytes(mutator->source + function->span.start,
                             with_const->span.start - function->span.start);
    char *rest = text_of(mutator, (Expression){type, body});
    char *guard = guarded(mutator, name->text);
    mutator_add(mutator, "threshold", function, body, "%s%s %s = %s;", start, rest, name->text,
                guard);
    free(guard);
    free(rest);
    free(start);
}

/* Each new test treats a small value, of either sign, as the old test treats zero. */
static void widen_zero(Mutator *mutator, const Token *comparison)
{
    const Token *zero = comparison + 1;
    if (!token_is(comparison, "== != < <= > >=") || !token_is(zero, "0.0 0. .0") ||
        token_is(zero + 1, "+ - * /")) {
        return;
    }
    if (token_is(comparison, "== !=")) {
        const Expression left = {operand_end(comparison, -1, ". -> + - * /"), comparison - 1};
        char *value = text_of(mutator, left);
        mutator_add(mutator, "threshold", left.first, zero, "%s(%s) %s %s", fabs_name(mutator),
                    value, token_is(comparison, "==") ? "<" : ">=", THRESHOLD);
        free(value);
    } else {
        mutator_add(mutator, "threshold", zero, zero, "%s%s",
                    token_is(comparison, "< >=") ? "-" : "", THRESHOLD);
    }
}

/* ---- cached ---- */

/* Returns the first pointer parameter that the value uses. If it uses none, returns the function's
 * first pointer parameter, or NULL. */
static const Token *pointer_to_watch(const Token *function, Expression value)
{
    const Token *first = NULL;
    for (const Token *name = function; name < function_body(function); name++) {
        if (!is_parameter(function, name) ||
            !(token_is(name - 1, "* const restrict") || token_is(name + 1, "["))) {
            continue;
        }
        for (const Token *use = value.first; use <= value.last; use++) {
            if (token_is(use, name->text) && !token_is(use - 1, ". ->")) {
                return name;
            }
        }
        first = first ? first : name;
    }
    return first;
}

/* The variable starts as a copy of the cache, so that later changes to it are not kept. A value in
 * a loop is left alone: nobody would expect it to stay the same. */
static void cache_local(Mutator *mutator, const Token *name)
{
    const Token *type = name - 1;
    if (!is_computed_local(mutator, name) || is_in_a_loop(name) ||
        !(is_double(name) || defines_struct(&mutator->header, type) ||
          defines_struct(&mutator->tokens, type))) {
        return;
    }
    const Expression value = initial_value(name);
    const Expression whole = {token_is(type - 1, "const") ? type - 1 : type, value.last};
    if (!token_is(whole.first - 1, "; { }")) {
        return;
    }
    char *declaration = text_of(mutator, (Expression){whole.first, name});
    char *written = text_of(mutator, value);
    char *formula = token_is(value.first, "{") ? string_format("(%s)%s", type->text, written)
                                               : copy_string(written);
    mutator_add(mutator, "cached", whole.first, whole.last,
                "static %s cache; static int cache_set; "
                "if (!cache_set) { cache = %s; cache_set = 1; } %s = cache",
                type->text, formula, declaration);
    const Token *pointer = pointer_to_watch(mutator->function, value);
    if (pointer) {
        mutator_add(mutator, "cached", whole.first, whole.last,
                    "static %s cache; static const void *cache_key = &cache; "
                    "if (cache_key != %s) { cache = %s; cache_key = %s; } %s = cache",
                    type->text, pointer->text, formula, pointer->text, declaration);
    }
    free(formula);
    free(written);
    free(declaration);
}

void add_subtle_mutants(Mutator *mutator)
{
    static void (*const mutations[])(Mutator *, const Token *) = {
        declare_as_float, call_float_version, guard_local, guard_parameter, widen_zero, cache_local,
    };
    for (const Token *body = mutator->tokens.first; body < mutator->tokens.end; body++) {
        if (!body->owner || !token_is(body->owner + 1, "(") || body != function_body(body->owner)) {
            continue;
        }
        mutator->function = body->owner;
        for (const Token *token = body->owner; token < body->partner; token++) {
            for (size_t i = 0; i < COUNT_OF(mutations); i++) {
                mutations[i](mutator, token);
            }
        }
    }
}
