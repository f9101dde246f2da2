#include "authoring/mistakes/mistakes.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_LINE = 100,
    MOST_NAMES_IN_A_PART = 4,
};

static bool is_unused(Match *match)
{
    const Token *name = match->parts[0].first;
    return count_uses(name->owner, name->text) == 1;
}

/* Needless brackets and unused variables that an edit can leave. A person would not write them. */
static const MistakeRule LEFTOVERS[] = {
    {.pattern = ":operator << ( a:operand ) >> :follower", .replacement = "$a"},
    {.pattern = ":start << ( a:sum ) >> :end", .replacement = "$a"},
    {.pattern = ":start << ( a:sum ) >> :plus", .replacement = "$a"},
    {.pattern = ":before << ( a:product ) >> :after", .replacement = "$a"},
    {.pattern = ":line << const :word a:name = :any ; >>", .fits = is_unused, .replacement = ""},
    {0},
};

static bool rule_fits(const MistakeRule *rule, const Token *token, Match *match)
{
    text_free(&match->made);
    *match = (Match){.source = match->source, .tokens = match->tokens};
    return pattern_match(rule->pattern, token, match) && (!rule->fits || rule->fits(match));
}

/* Adds the source from `done` up to the match, and the replacement. Returns how far that got. */
static size_t add_replaced(const MistakeRule *rule, const Match *match, size_t done, Text *out)
{
    const Expression old = match->replaced;
    text_append(out, match->source + done, old.first->span.start - done);
    pattern_fill(rule->replacement, match, out);
    if (*rule->replacement) {
        return old.last->span.end;
    }
    /* What is removed takes the blanks on one of its sides with it. */
    if (!is_of_class(old.last + 1, "end")) {
        return old.last[1].span.start;
    }
    text_truncate(out, out->length - (old.first->span.start - old.first[-1].span.end));
    return old.last->span.end;
}

static Text rewrite(const MistakeRule *rule, const Match *match)
{
    const Token *function = match->replaced.first->owner;
    Match each = {.source = match->source, .tokens = match->tokens};
    Text source = {0};
    size_t done = rule->throughout ? 0 : add_replaced(rule, match, 0, &source);
    for (const Token *token = function_body(function); rule->throughout && token->owner; token++) {
        if (token->span.start >= done && rule_fits(rule, token, &each) &&
            same_tokens(each.parts[0], match->parts[0])) {
            done = add_replaced(rule, &each, done, &source);
        }
    }
    text_add(&source, match->source + done);
    text_free(&each.made);
    return source;
}

/* Removes one leftover from the function, if it has any. The reference's own brackets stay. */
static bool tidy(const char *reference, const char *function, Text *source)
{
    Tokens tokens = tokens_read(source->data);
    Match match = {.source = source->data, .tokens = &tokens};
    Text tidied = {0};
    for (const Token *token = tokens.first; !tidied.data && token < tokens.end; token++) {
        const bool inside = token->owner && token_is(token->owner, function);
        for (const MistakeRule *rule = LEFTOVERS; inside && !tidied.data && rule->pattern; rule++) {
            if (rule_fits(rule, token, &match) &&
                (rule->fits ||
                 !memmem(reference, strlen(reference), source->data + token->span.start,
                         match.replaced.last[1].span.end - token->span.start))) {
                tidied = rewrite(rule, &match);
            }
        }
    }
    tokens_free(&tokens);
    if (tidied.data) {
        text_free(source);
        *source = tidied;
    }
    return tidied.data != NULL;
}

static size_t widest_line(const char *source)
{
    size_t widest = 0;
    for (size_t width = 0; *source; source++) {
        width = *source == '\n' ? 0 : width + 1;
        widest = width > widest ? width : widest;
    }
    return widest;
}

/* Adds the first few names in the code, without its indices and the pointers that lead to fields.
 */
static void add_words(Expression code, Text *out)
{
    StringList words = {0};
    for (const Token *token = code.first; token <= code.last; token++) {
        token = token_is(token, "[") ? token->partner : token;
        const bool holder =
            token_is(token + 1, "->") || (token_is(token - 1, ".") && token_is(token + 1, "["));
        if (token->kind == TOKEN_NAME && !holder && words.count < MOST_NAMES_IN_A_PART) {
            list_add(&words, token->text);
        }
    }
    list_join(&words, "-", out);
    text_add(out, words.count ? "" : token_is(code.last, "0.5") ? "half" : code.last->text);
    list_free(&words);
}

static char *new_name(const MistakeRule *rule, const Match *match, StringList *names)
{
    Text raw = {0};
    for (const char *form = rule->name; *form; form++) {
        if (*form != '$') {
            text_append(&raw, form, 1);
        } else if (*++form == 'x') {
            text_add(&raw, text_string(&match->made));
        } else {
            add_words(match->parts[*form - 'a'], &raw);
        }
    }
    text_format(&raw, "-in-%s", match->replaced.first->owner->text);
    text_replace(&raw, ".0", "");
    for (char *letter = raw.data; *letter; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? tolower((unsigned char)*letter) : '-');
    }
    const size_t length = raw.length;
    for (int number = 2; list_contains(names, raw.data); number++) {
        text_truncate(&raw, length);
        text_format(&raw, "-%d", number);
    }
    list_add(names, raw.data);
    return raw.data;
}

/* A line that is wider than the rest would stand out, so such a mistake is left out. */
static void add_mistake(const MistakeRule *rule, const Match *match, StringList *names,
                        Mistakes *mistakes)
{
    const char *function = match->replaced.first->owner->text;
    Text source = rewrite(rule, match);
    while (tidy(match->source, function, &source)) {
    }
    const size_t width = widest_line(source.data);
    bool wanted = width <= WIDEST_LINE || width <= widest_line(match->source);
    for (size_t i = 0; wanted && i < mistakes->count; i++) {
        const Mistake *other = &mistakes->items[i];
        wanted = strcmp(other->function, function) != 0 || !same_code(other->source, source.data);
    }
    if (!wanted) {
        text_free(&source);
        return;
    }
    Text explanation = {0};
    text_format(&explanation, "In `%s`, ", function);
    pattern_fill(rule->explanation, match, &explanation);
    mistakes->items = grow_by_one(mistakes->items, mistakes->count, sizeof(Mistake));
    mistakes->items[mistakes->count++] = (Mistake){
        rule, copy_string(function), new_name(rule, match, names), explanation.data, source.data};
}

Mistakes mistakes_make(const char *reference, StringList *names)
{
    /* Where two rules make the same code, the earlier one names it. */
    static const MistakeRule *const tables[] = {STALE_RULES, OMISSION_RULES, SLIP_RULES};
    Tokens tokens = tokens_read(reference);
    Match match = {.source = reference, .tokens = &tokens};
    Mistakes mistakes = {0};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const MistakeRule *rule = tables[i]; rule->kind; rule++) {
            for (const Token *token = tokens.first; token < tokens.end; token++) {
                if (token->owner && token_is(token->owner + 1, "(") &&
                    rule_fits(rule, token, &match)) {
                    add_mistake(rule, &match, names, &mistakes);
                }
            }
        }
    }
    text_free(&match.made);
    tokens_free(&tokens);
    return mistakes;
}

void mistakes_free(Mistakes *mistakes)
{
    for (size_t i = 0; i < mistakes->count; i++) {
        free(mistakes->items[i].function);
        free(mistakes->items[i].name);
        free(mistakes->items[i].explanation);
        free(mistakes->items[i].source);
    }
    free(mistakes->items);
    *mistakes = (Mistakes){0};
}
