#include "authoring/spellings.h"

#include "authoring/respell.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_identifier(const char *word)
{
    const char *end = word;
    while (isalnum((unsigned char)*end) || *end == '_') {
        end++;
    }
    return !*end && !isdigit((unsigned char)*word);
}

static bool read_choice(const char *text, Spelling *spelling, Error *error)
{
    if (spelling->count == MOST_CHOICES) {
        return FAILURE(error, "a line may have %d choices at most", MOST_CHOICES);
    }
    StringList *names = &spelling->choices[spelling->count++];
    list_split(names, text, " \t");
    for (size_t i = 0; i < names->count; i++) {
        if (!is_identifier(names->items[i])) {
            return FAILURE(error, "'%s' is not a name in C", names->items[i]);
        }
    }
    if (names->count != spelling->choices[0].count || names->count == 0) {
        return FAILURE(error, "each choice must have as many names as the first");
    }
    return true;
}

static bool read_spelling(const char *line, Spelling *spelling, Error *error)
{
    const char *colon = strchr(line, ':');
    StringList functions = {0};
    StringList choices = {0};
    Text joined = {0};
    text_append(&joined, line, colon ? (size_t)(colon - line) : 0);
    list_split(&functions, text_string(&joined), " \t,");
    text_truncate(&joined, 0);
    list_join(&functions, " ", &joined);
    spelling->functions = copy_string(text_string(&joined));
    list_split(&choices, colon ? colon + 1 : line, ",");
    bool ok = true;
    for (size_t i = 0; ok && i < choices.count; i++) {
        ok = read_choice(choices.items[i], spelling, error);
    }
    text_free(&joined);
    list_free(&choices);
    list_free(&functions);
    if (ok && spelling->count < 2) {
        return FAILURE(error, "a line needs two choices or more, with commas between them");
    }
    return ok;
}

static bool read_format(const char *line, Error *error)
{
    StringList words = {0};
    list_split(&words, line, " \t:");
    const bool known = words.count == 2 && strcmp(words.items[0], "format") == 0 &&
                       strcmp(words.items[1], "1") == 0;
    list_free(&words);
    if (!known) {
        return FAILURE(error, "this simlab reads spellings that start with the line 'format: 1'");
    }
    return true;
}

static bool add_spelling(const char *line, size_t number, Spellings *spellings, Error *error)
{
    spellings->items = grow_by_one(spellings->items, spellings->count, sizeof(Spelling));
    Spelling *spelling = &spellings->items[spellings->count++];
    spelling->line = number;
    const bool ok = read_spelling(line, spelling, error);
    if (spelling->count > spellings->most_choices) {
        spellings->most_choices = spelling->count;
    }
    return ok;
}

bool spellings_read(const char *path, Spellings *spellings, Error *error)
{
    *spellings = (Spellings){0};
    if (is_file(path) && !answer_read(path, &spellings->saved, error)) {
        return false;
    }
    const char *rest = text_string(&spellings->saved);
    if (strlen(rest) != spellings->saved.length) {
        return FAILURE(error, "%s is not a text file", path);
    }
    bool has_format = false;
    for (size_t number = 1; *rest; number++) {
        rest += strspn(rest, " \t");
        size_t length = strcspn(rest, "#\n");
        while (length > 0 && strchr(" \t", rest[length - 1])) {
            length--;
        }
        char *line = copy_bytes(rest, length);
        const bool ok = length == 0 || (has_format ? add_spelling(line, number, spellings, error)
                                                   : read_format(line, error));
        has_format = has_format || length > 0;
        free(line);
        if (!ok) {
            return FAILURE(error, "%s:%zu: %s", path, number, error->message);
        }
        rest += strcspn(rest, "\n");
        rest += *rest == '\n';
    }
    return true;
}

bool spellings_of_lab(const Lab *lab, const Catalogue *catalogue, Spellings *spellings,
                      Error *error)
{
    const Path path = path_format("%s/" SPELLINGS_FILE, lab_path(lab, LAB_ANSWERS).text);
    if (!spellings_read(path.text, spellings, error)) {
        return false;
    }
    ChoiceSet *found = choices_found(spellings, text_string(&catalogue->reference));
    size_t i = 0;
    while (i < spellings->count && has_choice(found[i], REFERENCE_CHOICE)) {
        i++;
    }
    free(found);
    if (i < spellings->count) {
        const Spelling *stale = &spellings->items[i];
        return FAILURE(error, "%s:%zu is stale: the reference has no name %s%s%s", path.text,
                       stale->line, stale->choices[0].items[0], *stale->functions ? " in " : "",
                       stale->functions);
    }
    return true;
}

bool spellings_allow(const Spellings *spellings, const char *letters)
{
    bool allowed = strlen(letters) == spellings->count;
    for (size_t i = 0; allowed && i < spellings->count; i++) {
        allowed = (size_t)(letters[i] - REFERENCE_CHOICE) < spellings->items[i].count;
    }
    return allowed;
}

void spellings_free(Spellings *spellings)
{
    for (size_t i = 0; i < spellings->count; i++) {
        free(spellings->items[i].functions);
        for (size_t k = 0; k < spellings->items[i].count; k++) {
            list_free(&spellings->items[i].choices[k]);
        }
    }
    free(spellings->items);
    text_free(&spellings->saved);
    *spellings = (Spellings){0};
}
