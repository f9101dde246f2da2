/* Mistakes in which something is written wrongly: a number, a unit, a frame, an edge or a copy. */
#include "authoring/mistakes/mistake_rules.h"

#include <ctype.h>
#include <string.h>

static const MistakeKind INTEGERS = {"integer division", false};
static const MistakeKind DEGREES = {"degrees", false};
static const MistakeKind FRAME = {"wrong frame", false};
static const MistakeKind BOUNDARY = {"boundary case", true};
static const MistakeKind THRESHOLD = {"threshold", true};
static const MistakeKind COPY = {"copy and paste", false};
static const MistakeKind SIGN = {"lost minus", false};
static const MistakeKind BRACKETS = {"lost brackets", false};

/* Adds a number such as 6.0 as 6. Returns false if the number has a fraction. */
static bool add_as_integer(const Token *number, Text *out)
{
    text_append(out, number->text, strcspn(number->text, "."));
    return ends_with(number->text, ".0");
}

static bool drop_the_point(Match *match)
{
    return add_as_integer(match->parts[0].first, &match->made) &&
           !find_word(match->parts[1], ". -> * /") && !is_of_class(match->parts[1].first, "real") &&
           !token_is(match->parts[1].first, "h dt");
}

/* `x / 6.0` becomes `1 / 6 * x`, and `2.0 * x / 3.0` becomes `2 / 3 * x`. */
static bool lead_with_fraction(Match *match)
{
    const Token *above = match->parts[1].first;
    text_add(&match->made, above ? "" : "1");
    const bool whole = !above || add_as_integer(above, &match->made);
    text_add(&match->made, " / ");
    return whole && add_as_integer(match->parts[2].first, &match->made) &&
           match->parts[0].first->kind != TOKEN_NUMBER;
}

static bool take_other_function(Match *match)
{
    text_add(&match->made, token_is(match->replaced.first, "sin") ? "cos" : "sin");
    return !token_is(match->replaced.first, "tan");
}

/* The function is atan2, or it takes two values of one struct, as a cross product does. */
static bool order_matters(Match *match)
{
    const Token *callee = function_named(match->tokens, match->parts[2].first);
    const bool nested = token_is(match->parts[0].first, match->parts[2].first->text);
    return callee
               ? !nested && is_of_class(callee + 2, "name") && token_is(callee + 5, callee[2].text)
               : token_is(match->parts[2].first, "atan2");
}

/* Writes a21 in place of a12. */
static bool exchange_digits(Match *match)
{
    const Token *field = match->replaced.last + 1;
    const size_t stem = strcspn(field->text, "0123456789");
    const char *digits = field->text + stem;
    if (strlen(digits) != 2 || !isdigit((unsigned char)digits[1]) || digits[0] == digits[1]) {
        return false;
    }
    match->replaced = (Expression){field, field};
    text_format(&match->made, "%.*s%c%c", (int)stem, field->text, digits[1], digits[0]);
    return true;
}

/* Only in a square array do exchanged indices stay inside it. */
static bool is_square(Match *match)
{
    const Token *name = declaration_of(match->parts[0].first->owner, match->parts[0].first);
    const Token *rows = name ? name + 1 : NULL;
    return rows && token_is(rows, "[") &&
           same_tokens((Expression){rows, rows->partner},
                       (Expression){rows->partner + 1, rows->partner[1].partner});
}

static Expression loop_body(const Match *match)
{
    const Token *brace = match->replaced.first->enclosed->partner + 1;
    return (Expression){brace, brace->partner};
}

/* Whether the loop can skip a pass without leaving a variable uninitialised. */
static bool may_skip_a_pass(Match *match)
{
    const Expression body = loop_body(match);
    for (const Token *use = body.first; use < body.last; use++) {
        if (starts_unset(use)) {
            return false;
        }
    }
    return true;
}

/* Whether the loop can make one more pass without going past the end of an array. */
static bool may_add_a_pass(Match *match)
{
    const Expression body = loop_body(match);
    for (const Token *use = body.first; use < body.last; use++) {
        if (token_is(use, match->parts[0].first->text) && token_is(use->enclosed, "[")) {
            return false;
        }
    }
    return true;
}

/* Changes <= to <, or < to <=, and the same for >. A test is not made wider if an index could then
 * go out of range, or a loop might never end. */
static bool move_the_edge(Match *match)
{
    const Token *sign = match->replaced.first;
    const bool strict = token_is(sign, "< >");
    for (const Token *later = sign; strict && later->owner; later++) {
        if (token_is(later, "]") &&
            (is_of_class(later - 2, "plus") || token_is(later - 1, sign[-1].text))) {
            return false;
        }
    }
    text_format(&match->made, "%c%s", sign->text[0], strict ? "=" : "");
    return token_is(sign, "<= >=") || (strict && !token_is(sign->enclosed - 1, "for while"));
}

/* A test in brackets of its own is one of a pair, which a person would change together. */
static bool stands_alone(Match *match)
{
    const Token *open = match->replaced.first->enclosed;
    return token_is(open, "{") || token_is(open - 1, "if while");
}

static bool is_a_computed_size(Match *match)
{
    const Token *use = match->parts[0].first;
    const Token *declared = declaration_of(use->owner, use);
    return declared && is_double(declared) && !is_of_class(use, "step") &&
           depends_on_inputs(use->owner, initial_value(declared));
}

/* Names such as vx and vz, or y1 and y2. */
static bool are_siblings(const Token *one, const Token *other)
{
    const size_t stem = strlen(one->text) - 1;
    return one->kind == TOKEN_NAME && strlen(other->text) == stem + 1 &&
           strncmp(one->text, other->text, stem) == 0 && one->text[stem] != other->text[stem];
}

/* The name is in a line or a component with the same shape as the one before it. The first name
 * that differs between the two was changed after copying, and this later one was not. */
static bool leave_as_copied(Match *match)
{
    const Token *name = match->replaced.first;
    for (const Token *gap = name; gap->owner;
         gap = (token_is(gap - 1, ") ]") ? gap[-1].partner : gap - 1)) {
        if (!token_is(gap, ", ;") || !gap->enclosed || !token_is(gap->enclosed, "{")) {
            continue;
        }
        const Token *start = gap - 1;
        while (start > gap->enclosed &&
               !(token_is(start, ", ;") && start->enclosed == gap->enclosed)) {
            start--;
        }
        const ptrdiff_t length = gap - start;
        bool changed = false;
        for (const Token *own = gap + 1; own < gap + length; own++) {
            const bool same = token_is(own, own[-length].text);
            if (own >= match->tokens->end || (!same && own->kind != TOKEN_NAME)) {
                return false;
            }
            changed |= own < name && !same;
        }
        text_add(&match->made, name[-length].text);
        return changed && name < gap + length && are_siblings(name, name - length);
    }
    return false;
}

static bool subtracts_a_product(Match *match)
{
    return find_word(match->parts[0], "*") && !is_of_class(match->replaced.first - 1, "start");
}

#define BY_INTEGERS "the fraction `$x` is worked out in integers, so it loses its remainder.", false
#define BRACKETS_LOST                                                                              \
    "$a", "brackets-lost", "the brackets around `$a` are left out, so it is split up.", false

const MistakeRule SLIP_RULES[] = {
    {&INTEGERS, ":start << 0.5 >> *", NULL, "1 / 2", "integer-half",
     "a half is written as `1 / 2`, which is zero in integers.", false},
    {&INTEGERS, ":start << a:operand / c:real >> :end", lead_with_fraction, "$x * $a",
     "integer-fraction", BY_INTEGERS},
    {&INTEGERS, ":start << b:real * a:operand / c:real >> :end", lead_with_fraction, "$x * $a",
     "integer-fraction", BY_INTEGERS},
    {&INTEGERS, "<< a:real >> / b:operand :end", drop_the_point, "$x", "integer-$x-over-$b",
     "the fraction `$x / $b` is worked out in integers, so it loses its remainder.", false},
    {&DEGREES, ":trig ( << a:product >> )", NULL, "$a * M_PI / 180.0", "$a-taken-as-degrees",
     "`$a` is converted from degrees, although it is in radians already.", true},
    {&DEGREES, "<< a:arc >> (", NULL, "180.0 / M_PI * $a", "angle-given-in-degrees",
     "the angle from `$a` is converted to degrees, although radians are needed.", false},
    {&FRAME, "<< :trig >> ( a:sum )", take_other_function, "$x", "$a-from-wrong-axis",
     "sine and cosine are exchanged, as if `$a` were measured from the other axis.", true},
    {&FRAME, "c:name ( << a:sum , b:sum >> )", order_matters, "$b, $a", "$c-operands-exchanged",
     "`$a` and `$b` are given to `$c` in the wrong order.", false},
    {&FRAME, "a:name .", exchange_digits, "$x", "$a-transposed",
     "the rows and columns of `$a` are exchanged.", true},
    {&FRAME, "a:name << [ b:name ] [ c:name ] >>", is_square, "[$c][$b]", "$a-transposed",
     "the rows and columns of `$a` are exchanged.", true},
    {&BOUNDARY, "a:name = << 0 >> ; $a < b:value ;", may_skip_a_pass, "1", "$b-loop-starts-at-one",
     "the loop up to `$b` starts at 1, so it misses its first pass.", false},
    {&BOUNDARY, "; a:name < << b:value >> ;", may_skip_a_pass, "$b - 1", "$b-loop-one-short",
     "the loop up to `$b` stops one pass early.", false},
    {&BOUNDARY, "; a:name << < >> b:value ;", may_add_a_pass, "<=", "$b-loop-one-long",
     "the loop up to `$b` makes one pass too many.", false},
    {&BOUNDARY, ":edge a:sum << c:order >> b:sum", move_the_edge, "$x", "$a-edge-moved",
     "`$a $x $b` stands for `$a $c $b`, so the case in which they are equal goes wrong.", false},
    {&BOUNDARY, ":operator << ( a:operand b:plus :one ) >>", NULL, "$a", "$a-off-by-one",
     "`$a` is used where `$a $b 1` is needed.", false},
    {&BOUNDARY, "ceil", NULL, "floor", "count-rounded-down",
     "a count is rounded down, although it must be rounded up.", false},
    {&BOUNDARY, "ceil", NULL, "round", "count-rounded-to-nearest",
     "a count is rounded to the nearest whole number, although it must be rounded up.", false},
    {&THRESHOLD, "a:value == 0.0", NULL, "fabs($a) < 1e-9", "small-$a-taken-as-zero",
     "`$a` is treated as zero whenever its size is below 1e-9.", false},
    {&THRESHOLD, "a:value << > 0.0 >>", stands_alone, "> 1e-9", "small-$a-taken-as-zero",
     "a positive `$a` below 1e-9 is treated as zero.", false},
    {&THRESHOLD, "a:value << <= 0.0 >>", NULL, "< 1e-9", "small-$a-taken-as-zero",
     "a positive `$a` below 1e-9 is treated as zero.", false},
    {&THRESHOLD, "/ << a:name >> :after", is_a_computed_size, "($a + 1e-9)", "$a-padded",
     "1e-9 is added to `$a` to avoid a division by zero, which spoils small values.", true},
    {&COPY, "a:word", leave_as_copied, "$x", "$x-left-for-$a",
     "code was copied from the component before, and one `$x` was not changed to `$a`.", false},
    {&SIGN, ":start << - >> a:value", NULL, "", "$a-minus-lost",
     "the minus sign before `$a` is left out.", false},
    {&SIGN, ":start << - >> a:real * b:value", NULL, "", "$b-minus-lost",
     "the minus sign before `$a * $b` is left out.", false},
    {&SIGN, "<< - >> a:product", subtracts_a_product, "+", "$a-term-added",
     "the term `$a` is added, although it must be subtracted.", false},
    {&BRACKETS, "/ << ( a:product ) >>", NULL, BRACKETS_LOST},
    {&BRACKETS, ":start << ( a:sum ) >> / :real", NULL, BRACKETS_LOST},
    {&BRACKETS, ":real * << ( a:sum ) >> :end", NULL, BRACKETS_LOST},
    {0},
};
