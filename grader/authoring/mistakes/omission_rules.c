/* Mistakes in which something is left out. */
#include "authoring/mistakes/mistake_rules.h"

#include <string.h>

static const MistakeKind TERM = {"lost term", true};
static const MistakeKind FACTOR = {"lost factor", true};
static const MistakeKind STATEMENT = {"lost statement", true};
static const MistakeKind CALL = {"lost call", true};

static bool is_one_name(Expression code)
{
    return code.first == code.last && is_of_class(code.first, "name");
}

/* Without one of its terms, a sum that starts with a pointer would point outside the array. */
static bool adds_numbers(Match *match)
{
    const Token *first = match->parts[1].first;
    const Token *declared = declaration_of(first->owner, first);
    return !is_one_name(match->parts[1]) || !declared || !token_is(declared - 1, "*");
}

/* In a sum of two terms, people forget a term that is a named variable or that has a constant of
 * the model. They do not forget one side of a difference or of a distance, or the step in an
 * update. */
static bool is_an_extra_term(Match *match)
{
    const Expression a = match->parts[0];
    const Expression b = match->parts[1];
    const bool alike = a.last - a.first == b.last - b.first && token_is(a.first - 1, "-");
    const Token *declared = declaration_of(a.first->owner, a.first);
    const bool named = is_one_name(a) && declared && initial_value(declared).first &&
                       !token_is(a.first - 1, "-") == is_one_name(b);
    const bool is_distance = token_is(a.first->enclosed - 1, "fabs");
    return adds_numbers(match) && !alike && !is_distance && !is_of_class(a.last, "step") &&
           (b.first->kind != TOKEN_NUMBER || b.last > b.first) &&
           (named || (find_word(a, "->") && !find_word(a, "[")));
}

static bool is_a_start(Match *match)
{
    const Token *name = match->parts[0].last;
    return strstr(name->text, "start") || token_is(name, "t0");
}

/* Nobody writes `half = h`, or leaves a number alone where a quantity belongs. */
static bool leaves_a_formula(Match *match)
{
    const Expression lost = match->replaced;
    const bool leads = token_is(lost.last, "*");
    const Token *kept = leads ? lost.last + 1 : lost.first - 1;
    const Token *before = leads ? lost.first - 1 : kept - 1;
    const bool alone = !is_of_class(before, "times") && !token_is(before, ". ->") &&
                       !is_of_class(leads ? kept + 1 : lost.last + 1, "times");
    const bool renamed = token_is(before, "=") && token_is((leads ? kept : lost.last) + 1, ";");
    return !(alone && (kept->kind == TOKEN_NUMBER || renamed));
}

/* Whether the factor is a step, a mass, a constant of the model, or a name in capitals. */
static bool is_a_coefficient(Match *match)
{
    const Expression a = match->parts[0];
    const bool capitals = a.last->text[1] && !strpbrk(a.last->text, "abcdefghijklmnopqrstuvwxyz");
    const Token *kept = match->replaced.first - 1;
    const bool leaves_a_step = is_of_class(kept, "step") && is_of_class(kept - 1, "plus");
    return leaves_a_formula(match) && !leaves_a_step && !token_is(a.last, "step") &&
           (is_of_class(a.last, "step") || token_is(a.last, "m mass") ||
            token_is(a.last - 1, "->") || capitals);
}

/* A square that stands alone in a sum of squares is hard to get wrong. */
static bool is_in_a_product(Match *match)
{
    const Expression square = match->replaced;
    return token_is(square.first - 1, "*") || token_is(square.last + 1, "*") ||
           token_is(square.first - 2, "/");
}

/* The statement keeps a record up to date, beside others that do the main work. */
static bool is_bookkeeping(Match *match)
{
    const Expression value = match->parts[2];
    const Token *block = match->replaced.first->enclosed;
    const bool alone = match->replaced.first == block + 1 && value.last + 2 == block->partner;
    const bool copies = operand_end(value.first - 1, 1, ". ->") == value.last;
    return !alone && !find_word(value, match->parts[0].first->text) &&
           (!token_is(value.first - 1, "=") || (copies && !token_is(value.last, ")")));
}

/* An `if` that only leaves early. A return from inside a loop is the loop's purpose. */
static bool is_a_guard(Match *match)
{
    const Expression block = {match->replaced.last, match->replaced.last->partner};
    match->replaced.last = block.last;
    return !token_is(block.last + 1, "else") && !token_is(block.last - 2, ")") &&
           find_word(block, is_in_a_loop(match->replaced.first) ? "break" : "return");
}

static bool is_in_a_condition(Match *match)
{
    return token_is(match->replaced.first->enclosed - 1, "if while for");
}

/* Drops fmin or fmax, and keeps the value that was limited. That is the second argument if the
 * first is a running minimum or maximum, or a negative limit. A call inside an initialiser list
 * sorts values and does not limit them, so it is left alone. */
static bool keep_the_value(Match *match)
{
    const Expression call = match->replaced;
    if (token_is(match->parts[0].first, "-") || token_is(call.first - 2, call.first[2].text)) {
        const Expression limit = match->parts[0];
        match->parts[0] = match->parts[1];
        match->parts[1] = limit;
    }
    text_add(&match->made, find_word(match->parts[0], "+ -") ? "($a)" : "$a");
    return !token_is(call.first - 1, "{ ,") || !token_is(call.first->enclosed, "{");
}

static bool reverses_or_scales(Match *match)
{
    const char *name = match->parts[0].first->text;
    return strstr(name, "conjugate") || strstr(name, "transpose") || strstr(name, "inverse") ||
           strstr(name, "normali");
}

#define TERM_LOST "", "$a-term-lost", "the term `$a` is left out of the sum.", false
#define START_LOST "", "$a-taken-as-zero", "`$a` is left out, as if it were always zero.", false
#define FACTOR_LOST "", "factor-$a-lost", "the factor `$a` is left out of the product.", false
#define DIVISOR_LOST "", "divisor-$a-lost", "the division by `$a` is left out.", false

const MistakeRule OMISSION_RULES[] = {
    {&TERM, ":start b:product << :plus a:product >> :plus", adds_numbers, TERM_LOST},
    {&TERM, ":start b:product :plus :product << :plus a:product >>", adds_numbers, TERM_LOST},
    {&TERM, ":start :product :plus :product :plus b:product << :plus a:product >>", NULL,
     TERM_LOST},
    {&TERM, ":start << a:value + >>", is_a_start, START_LOST},
    {&TERM, "<< - a:value >> :end", is_a_start, START_LOST},
    {&TERM, ":start b:product << :plus a:product >> :end", is_an_extra_term, TERM_LOST},
    {&FACTOR, ":before << a:value * $a >>", is_in_a_product, "$a", "$a-square-lost",
     "one of the factors `$a` is left out, so its power is too low.", false},
    {&FACTOR, ":before << a:real * >>", leaves_a_formula, FACTOR_LOST},
    {&FACTOR, ":before << a:value * >>", is_a_coefficient, FACTOR_LOST},
    {&FACTOR, "* a:value", is_a_coefficient, FACTOR_LOST},
    {&FACTOR, "/ a:value", is_a_coefficient, DIVISOR_LOST},
    {&FACTOR, "/ 2.0", leaves_a_formula, "", "half-lost", "the division by 2 is left out.", false},
    {&STATEMENT, ":line << a:value :update c:any ; >>", is_bookkeeping, "", "$a-not-updated",
     "a statement that updates `$a` is left out, so it keeps its earlier value.", false},
    {&STATEMENT, ":line << a:value ++ ; >> :name", NULL, "", "$a-not-counted",
     "the statement that adds one to `$a` is left out.", false},
    {&STATEMENT, ":line << if ( a:any ) { >>", is_a_guard, "", "$a-guard-lost",
     "the special case `$a` is not handled.", false},
    {&STATEMENT, ":and a:test", is_in_a_condition, "", "$a-test-lost",
     "the test `$a` is left out of the condition.", false},
    {&CALL, "fabs ( a:sum )", NULL, "($a)", "$a-keeps-sign",
     "the absolute value of `$a` is not taken, so it keeps its sign.", false},
    {&CALL, "sqrt ( a:sum )", NULL, "($a)", "root-lost", "the square root of `$a` is not taken.",
     false},
    {&CALL, "c:clamp ( a:any , b:any )", keep_the_value, "$x", "$c-with-$b-lost",
     "`$a` is used as it is, without being compared with `$b`.", false},
    {&CALL, "a:name ( b:operand )", reverses_or_scales, "$b", "$a-lost",
     "`$b` is used without the call of `$a`.", false},
    {0},
};
