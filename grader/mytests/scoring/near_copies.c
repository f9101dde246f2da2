#include "mytests/scoring/near_copies.h"

#include "defects/equivalents.h"
#include "defects/tokens.h"

#include <string.h>

enum {
    MOST_COPIES = 3,
};

typedef struct {
    const char *reference;
    Tokens tokens;
    StringList functions; /* those that a copy changes already */
    StringList *sources;
} Copying;

static void add_copy(Copying *work, const char *function, Span old, const char *replacement)
{
    list_add(&work->functions, function);
    list_format(work->sources, "%.*s%s%s", (int)old.start, work->reference, replacement,
                work->reference + old.end);
}

/* The variable goes in the last public function, where a suite is sure to find it. */
static void add_unused_variable(Copying *work)
{
    const Token *body = NULL;
    bool is_static = false;
    for (const Token *token = work->tokens.first; token < work->tokens.end; token++) {
        if (token->enclosed) {
            continue;
        }
        if (!is_static && token_is(token, "{") && token->owner && token_is(token->owner + 1, "(")) {
            body = token;
        }
        is_static = token_is(token, "static") || (is_static && !token_is(token, "; }"));
    }
    if (body) {
        add_copy(work, body->owner->text, body->span,
                 "{ volatile int simlab_unused = 0; (void)simlab_unused;");
    }
}

static void add_sorted_tokens(const char *code, Text *out)
{
    Tokens tokens = tokens_read(code);
    StringList words = {0};
    for (const Token *token = tokens.first; token < tokens.end; token++) {
        if (!token_is(token, "-")) {
            list_add(&words, token->text);
        }
    }
    list_sort(&words);
    list_join(&words, " ", out);
    list_free(&words);
    tokens_free(&tokens);
}

/* Other mutants, such as a nudged number or a float, may use up all the error that the header
 * allows. A fair test could then reject them by a hair. */
static bool changes_only_signs_and_order(const Equivalent *entry)
{
    Text before = {0};
    Text after = {0};
    add_sorted_tokens(entry->before, &before);
    add_sorted_tokens(entry->after, &after);
    const bool same = before.length > 0 && text_equal(&before, &after);
    text_free(&before);
    text_free(&after);
    return same;
}

/* False unless the entry's function has its `-` line exactly once. */
static bool find_line(const Copying *work, const Equivalent *entry, Span *span)
{
    Tokens line = tokens_read(entry->before);
    const ptrdiff_t length = line.end - line.first;
    size_t matches = 0;
    for (const Token *first = work->tokens.first; work->tokens.end - first >= length; first++) {
        ptrdiff_t same = 0;
        while (same < length && strcmp(first[same].text, line.first[same].text) == 0) {
            same++;
        }
        if (same == length && first->owner && strcmp(first->owner->text, entry->function) == 0) {
            *span = (Span){first->span.start, first[length - 1].span.end};
            matches++;
        }
    }
    tokens_free(&line);
    return matches == 1;
}

void near_copies_make(const Lab *lab, const char *reference, StringList *sources)
{
    Copying work = {.reference = reference, .tokens = tokens_read(reference), .sources = sources};
    add_unused_variable(&work);

    /* `make audit` reports a damaged file. It must not stop a suite from being scored. */
    Equivalents equivalents;
    Error ignored;
    equivalents_read(equivalents_path(lab).text, &equivalents, &ignored);
    for (size_t i = 0; i < equivalents.count && work.functions.count < MOST_COPIES; i++) {
        const Equivalent *entry = &equivalents.items[i];
        Span line = {0};
        if (!list_contains(&work.functions, entry->function) &&
            changes_only_signs_and_order(entry) && find_line(&work, entry, &line)) {
            add_copy(&work, entry->function, line, entry->after);
        }
    }
    equivalents_free(&equivalents);
    list_free(&work.functions);
    tokens_free(&work.tokens);
}
