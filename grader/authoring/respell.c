#include "authoring/respell.h"

#include "authoring/declarations.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_LINE = 100,
};

/* One token, and what it is to become. */
typedef struct {
    const char *text;
    const char *function; /* the reference's name for the function it is in, or empty */
    bool may_change;      /* it is a name, and not a field's */
    size_t column;        /* in the source */
    size_t new_column;    /* when it was last written */
} Word;

typedef struct {
    const char *source;
    Tokens tokens;
    Word *words; /* one for each token */
    size_t count;
} Draft;

static const char *name_in_reference(const Spellings *spellings, const char *function)
{
    for (const Spelling *line = spellings->items; line < spellings->items + spellings->count;
         line++) {
        for (size_t choice = 0; !*line->functions && choice < line->count; choice++) {
            const size_t place = list_place(&line->choices[choice], function);
            if (place < line->choices[choice].count) {
                return line->choices[0].items[place];
            }
        }
    }
    return function;
}

static Draft draft_open(const Spellings *spellings, const char *source)
{
    Draft draft = {.source = source, .tokens = tokens_read(source)};
    draft.count = (size_t)(draft.tokens.end - draft.tokens.first);
    draft.words = allocate(draft.count + 1, sizeof(Word));
    /* Going backwards, we meet a function's body before its parameters. */
    const Token *owner = NULL;
    const char *function = "";
    for (size_t i = draft.count; i-- > 0;) {
        const Token *token = &draft.tokens.first[i];
        if (token->owner && token->owner != owner) {
            owner = token->owner;
            function = name_in_reference(spellings, owner->text);
        }
        draft.words[i] =
            (Word){.text = token->text,
                   .function = owner && token > owner ? function : "",
                   .may_change = token->kind == TOKEN_NAME && !token_is(token - 1, ". ->") &&
                                 !is_in_a_struct(token)};
    }
    return draft;
}

static void draft_close(Draft *draft)
{
    tokens_free(&draft->tokens);
    free(draft->words);
}

static bool applies_to(const Spelling *line, const Word *word)
{
    return word->may_change && (!*line->functions || has_word(line->functions, word->function));
}

/* Returns false if one of the new names was in use already. */
static bool draft_rename(Draft *draft, const Spelling *line, size_t choice)
{
    const StringList *old = &line->choices[0], *new = &line->choices[choice];
    bool free_to_use = true;
    for (size_t i = 0; i < draft->count; i++) {
        Word *word = &draft->words[i];
        if (applies_to(line, word)) {
            const size_t place = list_place(old, draft->tokens.first[i].text);
            word->text = place < old->count ? new->items[place] : word->text;
            free_to_use &= place < old->count || !list_contains(new, word->text);
        }
    }
    return free_to_use;
}

static size_t column_at(const char *text, size_t offset)
{
    const char *line_end = memrchr(text, '\n', offset);
    return line_end ? (size_t)(text + offset - line_end) - 1 : offset;
}

/* A line that starts just inside an open bracket moves along with that bracket. */
static void draft_write(Draft *draft, Text *out)
{
    size_t done = 0;
    for (size_t i = 0; i < draft->count; i++) {
        const Token *token = &draft->tokens.first[i];
        Word *word = &draft->words[i];
        const Word *open =
            token->enclosed ? &draft->words[token->enclosed - draft->tokens.first] : NULL;
        word->column = column_at(draft->source, token->span.start);
        const bool aligned =
            open && word->column == open->column + 1 && word->column < token->span.start - done;
        text_append(out, draft->source + done,
                    token->span.start - done - (aligned ? word->column : 0));
        if (aligned) {
            text_format(out, "%*s", (int)open->new_column + 1, "");
        }
        word->new_column = column_at(text_string(out), out->length);
        text_add(out, word->text);
        done = token->span.end;
    }
    text_add(out, draft->source + done);
}

/* A line that was too long already may not grow. */
static bool draft_is_narrow(Draft *draft)
{
    Text written = {0};
    draft_write(draft, &written);
    text_free(&written);
    for (size_t i = 0; i < draft->count; i++) {
        const Word *word = &draft->words[i];
        const size_t end = word->new_column + strlen(word->text);
        if (end > WIDEST_LINE && end > word->column + strlen(draft->tokens.first[i].text)) {
            return false;
        }
    }
    return true;
}

/* Applies the first choice that works in every draft, and returns its letter. It tries them in turn
 * from `start`, and wraps round. */
static char choose(Draft *drafts, size_t count, const Spelling *line, size_t start)
{
    const size_t others = line->count - 1;
    for (size_t tried = 0; tried < others; tried++) {
        const size_t choice = 1 + (start + tried) % others;
        bool suits = true;
        for (size_t i = 0; suits && i < count; i++) {
            suits = draft_rename(&drafts[i], line, choice) && draft_is_narrow(&drafts[i]);
        }
        if (suits) {
            return (char)(REFERENCE_CHOICE + choice);
        }
    }
    for (size_t i = 0; i < count; i++) {
        draft_rename(&drafts[i], line, 0);
    }
    return REFERENCE_CHOICE;
}

char *choices_draw(const Spellings *spellings, Random *random, const char *variant,
                   const char *reference)
{
    Draft drafts[] = {draft_open(spellings, variant), draft_open(spellings, reference)};
    char *letters = allocate(spellings->count + 1, 1);
    for (size_t i = 0; i < spellings->count; i++) {
        const Spelling *line = &spellings->items[i];
        letters[i] = choose(drafts, COUNT_OF(drafts), line, random_index(random, line->count - 1));
    }
    for (size_t i = 0; i < COUNT_OF(drafts); i++) {
        draft_close(&drafts[i]);
    }
    return letters;
}

void respell(const Spellings *spellings, const char *letters, const char *source, Text *out)
{
    Draft draft = draft_open(spellings, source);
    for (size_t i = 0; letters[i]; i++) {
        draft_rename(&draft, &spellings->items[i], (size_t)(letters[i] - REFERENCE_CHOICE));
    }
    draft_write(&draft, out);
    draft_close(&draft);
}

void respell_in_turn(const Spellings *spellings, size_t nth, const char *reference, Text *out)
{
    Draft draft = draft_open(spellings, reference);
    for (size_t i = 0; i < spellings->count; i++) {
        choose(&draft, 1, &spellings->items[i], nth - 1);
    }
    draft_write(&draft, out);
    draft_close(&draft);
}

ChoiceSet *choices_found(const Spellings *spellings, const char *source)
{
    ChoiceSet *found = allocate(spellings->count + 1, sizeof(ChoiceSet));
    Draft draft = draft_open(spellings, source);
    for (size_t i = 0; i < spellings->count; i++) {
        const Spelling *line = &spellings->items[i];
        for (const Word *word = draft.words; word < draft.words + draft.count; word++) {
            const size_t count = applies_to(line, word) ? line->count : 0;
            for (size_t choice = 0; choice < count; choice++) {
                found[i] |= (ChoiceSet)list_contains(&line->choices[choice], word->text) << choice;
            }
        }
    }
    draft_close(&draft);
    return found;
}

bool has_choice(ChoiceSet set, char letter)
{
    return set >> (letter - REFERENCE_CHOICE) & 1;
}

const char *choice_name(const Spelling *spelling, char letter)
{
    return spelling->choices[letter - REFERENCE_CHOICE].items[0];
}
