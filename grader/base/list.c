#include "base/list.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void add_bytes(StringList *list, const char *bytes, size_t length)
{
    if (list->count == 0) {
        list->items = grow_by_one(list->items, 0, sizeof *list->items);
    }
    list->items = grow_by_one(list->items, list->count + 1, sizeof *list->items);
    list->items[list->count++] = copy_bytes(bytes, length);
}

void list_add(StringList *list, const char *item)
{
    add_bytes(list, item, strlen(item));
}

const char *list_format(StringList *list, const char *format, ...)
{
    Text item = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&item, format, arguments);
    va_end(arguments);
    list_add(list, text_string(&item));
    text_free(&item);
    return list->items[list->count - 1];
}

void list_add_all(StringList *list, const StringList *more)
{
    for (size_t i = 0; i < more->count; i++) {
        list_add(list, more->items[i]);
    }
}

void list_split(StringList *list, const char *text, const char *separators)
{
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        const size_t length = strcspn(text, separators);
        add_bytes(list, text, length);
        text += length;
    }
}

size_t place_among(const char *word, const char *const *words, size_t count)
{
    size_t place = 0;
    while (place < count && strcmp(word, words[place]) != 0) {
        place++;
    }
    return place;
}

size_t list_place(const StringList *list, const char *item)
{
    return place_among(item, (const char *const *)list->items, list->count);
}

bool list_contains(const StringList *list, const char *item)
{
    return list_place(list, item) < list->count;
}

bool has_word(const char *words, const char *word)
{
    StringList list = {0};
    list_split(&list, words, ", ");
    const bool found = list_contains(&list, word);
    list_free(&list);
    return found;
}

void list_join(const StringList *list, const char *separator, Text *out)
{
    for (size_t i = 0; i < list->count; i++) {
        text_format(out, "%s%s", i ? separator : "", list->items[i]);
    }
}

static int compare_items(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void list_sort(StringList *list)
{
    if (list->count > 1) {
        qsort(list->items, list->count, sizeof *list->items, compare_items);
    }
}

void list_free(StringList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (StringList){0};
}
