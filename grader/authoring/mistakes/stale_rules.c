/* Mistakes in which a value is used at the wrong time: before its update, or after it. */
#include "authoring/mistakes/mistake_rules.h"

#include <string.h>

static const MistakeKind STALE = {"stale value", true};
static const MistakeKind IN_PLACE = {"update in place", true};

/* The declaration of the variable that is used at `use`, or NULL. */
static const Token *variable_at(const Token *use)
{
    return is_of_class(use, "name") && !token_is(use + 1, "=") ? declaration_of(use->owner, use)
                                                               : NULL;
}

static Expression value_of(const Token *use)
{
    const Token *declared = variable_at(use);
    return declared ? initial_value(declared) : (Expression){0};
}

/* Writes k2 in place of k3. If k3 were used only here, a person would notice that it is unused. */
static bool take_lower_number(Match *match)
{
    const Token *use = match->parts[0].first;
    if (!variable_at(use) || strlen(use->text) != 2 || !strchr("123456789", use->text[1])) {
        return false;
    }
    text_format(&match->made, "%c%c", use->text[0], use->text[1] - 1);
    return count_uses(use->owner, use->text) > 2 && count_uses(use->owner, match->made.data) > 0 &&
           !token_is(use - 2, match->made.data);
}

/* The variable came from a call that was given a step and an older value of the same type. */
static bool take_value_before_step(Match *match)
{
    const Token *declared = variable_at(match->parts[0].first);
    const Expression call = value_of(match->parts[0].first);
    const Token *older = NULL;
    bool steps = false;
    if (!call.first || !token_is(call.last, ")")) {
        return false;
    }
    for (const Token *word = call.last->partner + 1; word < call.last; word = word->partner + 1) {
        const Token *source = token_is(word - 1, "( ,") ? variable_at(word) : NULL;
        const bool first_is_field = token_is(word - 1, "(") && token_is(word + 1, ".");
        steps |= source && is_of_class(word, "step");
        if (!older && source && (first_is_field || token_is(source - 1, declared[-1].text))) {
            older = word;
        }
    }
    if (older) {
        add_code(match, (Expression){older, operand_end(older, 1, ". ->")}, &match->made);
    }
    return older && steps;
}

static bool loops(Match *match)
{
    return is_in_a_loop(match->replaced.first);
}

/* Of two assignments in a row, the second reads what the first writes. */
static bool second_needs_first(Match *match)
{
    const Expression a = match->parts[0];
    const Expression value = match->parts[3];
    for (const Token *use = value.first; use <= value.last; use++) {
        if (same_tokens(a, (Expression){use, operand_end(use, 1, ". ->")})) {
            return !same_tokens(a, match->parts[2]) && !starts_unset(use);
        }
    }
    return false;
}

/* The variable is a copy, which was saved because its source is assigned later. */
static bool take_source_of_copy(Match *match)
{
    const Expression source = value_of(match->parts[0].first);
    if (!source.first || !is_of_class(source.first, "value") ||
        operand_end(source.first, 1, ". ->") != source.last) {
        return false;
    }
    add_code(match, source, &match->made);
    for (const Token *later = source.last + 1; later->owner; later++) {
        if (token_is(later, source.first->text) && token_is(later + 1, "=")) {
            return token_is(variable_at(match->parts[0].first) - 2, "const");
        }
    }
    return false;
}

/* In `const T k = f(t, g(y, ...))`, the trial value from g is stored in the parameter y. */
static bool store_trial_value(Match *match)
{
    const Expression line = match->replaced;
    const Expression trial = {line.last[-1].partner - 1, line.last - 1};
    const Token *helper = function_named(match->tokens, trial.first);
    for (const Token *use = trial.first + 2; helper && use < trial.last; use++) {
        const Token *y = variable_at(use);
        if (y && is_parameter(use->owner, y) && token_is(y - 1, helper[-1].text)) {
            match->parts[0] = (Expression){use, use};
            match->parts[1] = trial;
            match->parts[2] = (Expression){line.first, trial.first - 1};
            return token_is(trial.first - 1, ",");
        }
    }
    return false;
}

/* `return (T){.x = ..., .y = ...}` becomes an assignment to each field of the first of two T. That
 * matters only if the function reads some field twice. */
static bool assign_each_field(Match *match)
{
    const Token *function = match->replaced.first->owner;
    const Token *brace = match->replaced.last;
    const Token *type = match->parts[1].first;
    const Token *target = function + 3;
    if (!token_is(target - 1, type->text) || !token_is(target + 2, type->text)) {
        return false;
    }
    match->parts[0] = (Expression){target, target};
    match->replaced.last = brace->partner;
    size_t fields = 0;
    for (const Token *dot = brace + 1; token_is(dot, ".") && token_is(dot + 2, "="); fields++) {
        const Token *last = operand_end(dot + 2, 1, ". -> * / + -");
        text_add(&match->made, target->text);
        add_code(match, (Expression){dot, last}, &match->made);
        text_add(&match->made, ";\n");
        dot = last + 2;
    }
    return fields > 0 && count_uses(function, target->text) > fields + 1;
}

const MistakeRule STALE_RULES[] = {
    {&STALE, "a:name", take_lower_number, "$x", "$a-stale",
     "the earlier `$x` is used where `$a` is needed.", false},
    {&STALE, ":argument << a:name >> :argument", take_value_before_step, "$x", "$a-stale",
     "the earlier `$x` is used where `$a` is needed.", false},
    {&STALE, ", a:clock << + b:product >> :argument", NULL, "", "time-not-advanced",
     "a call is given the time `$a`, and not the later time `$a + $b`.", false},
    {&STALE, ":clock = a:value << + b:product >> ;", loops, "", "clock-stopped",
     "the time stays at `$a` on every pass of the loop.", false},
    {&STALE, ":line << a:value = b:any ; c:value = d:any >> ;", second_needs_first,
     "$c = $d;\n$a = $b", "$a-updated-late",
     "`$a` is updated too late, so `$c` is worked out from its old value.", false},
    {&IN_PLACE, "a:name", take_source_of_copy, "$x", "$a-not-saved",
     "no copy of `$x` is saved, so its new value is used where the old one is needed.", true},
    {&IN_PLACE, "<< const :name :name = :operand >> ;", store_trial_value, "$a = $b;\n$c $a)",
     "$a-overwritten-by-stages",
     "each trial value is stored in `$a`, so later stages no longer start from the original.",
     true},
    {&IN_PLACE, "return ( b:name ) {", assign_each_field, "$xreturn $a", "$a-updated-in-place",
     "the result is built in `$a`, so later components use those that are already updated.", false},
    {0},
};
