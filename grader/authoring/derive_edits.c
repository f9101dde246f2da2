#include "authoring/derive_edits.h"

#include "authoring/restyle.h"
#include "base/list.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A shorter old text would be hard to read, and would soon stop being unique. */
static const size_t FEWEST_TOKENS = 3;

static const char NOT_A_COPY[] = "it must be a copy of the reference, with the same functions";

typedef struct {
    const char *reference;
    Restyled copy;
    Tokens old;
    Tokens new;
} Derivation;

typedef struct {
    const char *name;
    Span span;
} Function;

/* Adds an item for each declaration and directive outside the functions, and an empty item for each
 * function. Returns how many functions there are. */
static size_t outline(const Tokens *tokens, StringList *items)
{
    size_t functions = 0;
    Text item = {0};
    for (const Token *token = tokens->first; token < tokens->end; token++) {
        text_format(&item, "%s%s", item.length ? " " : "", token->text);
        if (token->enclosed) {
            continue;
        }
        const bool ends_function =
            token_is(token, "}") && token->owner && token_is(token->owner + 1, "(");
        if (ends_function || token_is(token, ";") || *token->text == '#' ||
            token + 1 == tokens->end) {
            list_add(items, ends_function ? "" : text_string(&item));
            text_truncate(&item, 0);
        }
        functions += ends_function;
    }
    text_free(&item);
    return functions;
}

static bool refuse_outside(const char *code, Error *error)
{
    return FAILURE(error,
                   "it differs from the reference outside a function, near '%.60s'; a defect "
                   "edits only the inside of functions",
                   code);
}

static const char *item_at(const StringList *items, size_t index)
{
    return index < items->count ? items->items[index] : "";
}

/* The hunks alone cannot show this. A new declaration that starts with the same word as the next
 * function looks like an insertion into that function's first line. */
static bool only_functions_differ(const Derivation *work, Error *error)
{
    StringList old = {0};
    StringList new = {0};
    bool ok = outline(&work->old, &old) == outline(&work->new, &new);
    if (!ok) {
        error_format(error, "%s", NOT_A_COPY);
    }
    for (size_t i = 0; ok && (i < old.count || i < new.count); i++) {
        const char *before = item_at(&old, i);
        const char *after = item_at(&new, i);
        if (strcmp(before, after) != 0) {
            ok = refuse_outside(*after ? after : before, error);
        }
    }
    list_free(&old);
    list_free(&new);
    return ok;
}

static bool holds(const Function *function, const Token *token)
{
    return token->span.start >= function->span.start && token->span.end <= function->span.end &&
           *token->text;
}

static bool find_function(const Derivation *work, Hunk hunk, Function *function, Error *error)
{
    const Token *first = work->old.first + hunk.old_start;
    const Token *last = work->old.first + hunk.old_end - 1;
    const Token *inside = first;
    while (inside < work->old.end && !inside->owner) {
        inside++;
    }
    function->name = inside->owner ? inside->owner->text : NULL;
    if (function->name && function_span(work->reference, function->name, &function->span) &&
        holds(function, first) && holds(function, last)) {
        return true;
    }
    return refuse_outside(*first->text ? first->text : last->text, error);
}

/* Whether the same blanks come before the two tokens. */
static bool same_gap(const Derivation *work, size_t old_index, size_t new_index)
{
    const Token *old = work->old.first + old_index;
    const Token *new = work->new.first + new_index;
    if (old == work->old.end || new == work->new.end) {
        return true;
    }
    const size_t length = old->span.start - old[-1].span.end;
    const char *old_gap = work->reference + old[-1].span.end;
    const char *new_gap = work->copy.text.data + new[-1].span.end;
    const size_t new_length = (new->span.start) - new[-1].span.end;
    return length == new_length && memcmp(old_gap, new_gap, length) == 0;
}

static Span span_of(const Tokens *tokens, size_t start, size_t end)
{
    return (Span){tokens->first[start].span.start, tokens->first[end - 1].span.end};
}

static bool is_unique(const Derivation *work, const Function *function, Hunk hunk)
{
    const Span span = span_of(&work->old, hunk.old_start, hunk.old_end);
    const size_t length = span.end - span.start;
    size_t matches = 0;
    for (size_t at = function->span.start; at + length <= function->span.end; at++) {
        matches += memcmp(work->reference + at, work->reference + span.start, length) == 0;
    }
    return matches == 1;
}

static bool on_one_line(const Derivation *work, const Token *token)
{
    return !memchr(work->reference + token->span.end, '\n', token[1].span.start - token->span.end);
}

/* Returns -1 if the hunk must grow to the left, 1 if to the right, and 0 if it is large enough. */
static int way_to_grow(const Derivation *work, const Function *function, Hunk hunk)
{
    const Token *before = work->old.first + hunk.old_start - 1;
    const Token *after = work->old.first + hunk.old_end;
    const bool left = holds(function, before);
    const bool right = holds(function, after);
    if (left && (!same_gap(work, hunk.old_start, hunk.new_start) || token_is(before + 1, ". ->"))) {
        return -1;
    }
    if (right && (!same_gap(work, hunk.old_end, hunk.new_end) || token_is(after - 1, ". ->"))) {
        return 1;
    }
    const size_t size = hunk.old_end - hunk.old_start;
    if (size >= FEWEST_TOKENS && hunk.new_end > hunk.new_start && is_unique(work, function, hunk)) {
        return 0;
    }
    const bool near_left = left && on_one_line(work, before);
    const bool near_right = right && on_one_line(work, after - 1);
    if (near_left || near_right) {
        return near_left && (!near_right || size % 2) ? -1 : 1;
    }
    return left ? -1 : right;
}

static void merge_with_next(Restyled *copy, size_t index)
{
    Hunk *hunk = &copy->hunks[index];
    hunk->old_end = hunk[1].old_end;
    hunk->new_end = hunk[1].new_end;
    memmove(hunk + 1, hunk + 2, (--copy->count - index - 1) * sizeof *hunk);
}

static bool grow_hunks(Derivation *work, Error *error)
{
    Restyled *copy = &work->copy;
    for (size_t i = 0; i < copy->count;) {
        Hunk *hunk = &copy->hunks[i];
        Function function;
        if (!find_function(work, *hunk, &function, error)) {
            return false;
        }
        const int way = way_to_grow(work, &function, *hunk);
        if (i > 0 && hunk[-1].old_end == hunk->old_start) {
            merge_with_next(copy, --i);
        } else if (i + 1 < copy->count && hunk[1].old_start == hunk->old_end) {
            merge_with_next(copy, i);
        } else if (way < 0) {
            hunk->old_start--;
            hunk->new_start--;
        } else if (way > 0) {
            hunk->old_end++;
            hunk->new_end++;
        } else {
            i++;
        }
    }
    return true;
}

static bool add_edit(const Derivation *work, Hunk hunk, Defect *defect, Error *error)
{
    Function function;
    if (!find_function(work, hunk, &function, error)) {
        return false;
    }
    const Span old = span_of(&work->old, hunk.old_start, hunk.old_end);
    const Span new = span_of(&work->new, hunk.new_start, hunk.new_end);
    defect->edits = grow_by_one(defect->edits, defect->edit_count, sizeof(Edit));
    defect->edits[defect->edit_count++] = (Edit){
        copy_string(function.name),
        copy_bytes(work->reference + old.start, old.end - old.start),
        copy_bytes(work->copy.text.data + new.start, new.end > new.start ? new.end - new.start : 0),
    };
    return true;
}

static bool derive(Derivation *work, const char *edited, Defect *defect, Error *error)
{
    if (work->copy.count == 0) {
        return FAILURE(error, "its code is the same as the reference's");
    }
    if (!same_code(edited, work->copy.text.data)) {
        return FAILURE(error, "%s", NOT_A_COPY);
    }
    if (!only_functions_differ(work, error) || !grow_hunks(work, error)) {
        return false;
    }
    for (size_t i = 0; i < work->copy.count; i++) {
        if (!add_edit(work, work->copy.hunks[i], defect, error)) {
            return false;
        }
    }
    return true;
}

bool derive_edits(const char *reference, const char *edited, Defect *defect, Error *error)
{
    Derivation work = {.reference = reference};
    bool ok = restyle(reference, edited, &work.copy, error);
    if (ok) {
        work.old = tokens_read(reference);
        work.new = tokens_read(text_string(&work.copy.text));
        ok = derive(&work, edited, defect, error);
        tokens_free(&work.old);
        tokens_free(&work.new);
    }
    text_free(&work.copy.text);
    free(work.copy.hunks);
    return ok;
}
