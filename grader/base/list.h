/* A growing list of strings. It owns them, starts as {0}, and ends in NULL like an argv. */
#ifndef SIMLAB_BASE_LIST_H
#define SIMLAB_BASE_LIST_H

#include "base/text.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char **items;
    size_t count;
} StringList;

void list_add(StringList *list, const char *item);

/* Also returns the new item, which lasts until the list is freed. */
const char *list_format(StringList *list, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void list_add_all(StringList *list, const StringList *more);

/* Adds the pieces of `text` between any of the separators, leaving out empty ones. */
void list_split(StringList *list, const char *text, const char *separators);

/* The first place of the word, from 0, or the count if it is not there. */
size_t place_among(const char *word, const char *const *words, size_t count);
size_t list_place(const StringList *list, const char *item);

bool list_contains(const StringList *list, const char *item);

/* Whether `word` is among `words`, which are separated by spaces or commas. */
bool has_word(const char *words, const char *word);

void list_join(const StringList *list, const char *separator, Text *out);

/* By bytes, whatever the locale. */
void list_sort(StringList *list);

void list_free(StringList *list);

#endif
