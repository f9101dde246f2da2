#include "issue/variety.h"

#include "issue/variant_pool.h"

#include <string.h>

static size_t count_distinct(StringList *list)
{
    list_sort(list);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += i == 0 || strcmp(list->items[i], list->items[i - 1]) != 0;
    }
    return count;
}

/* The students of a group are meant to share a variant, so a group counts once. */
void describe_variety(const Key *key, Text *report)
{
    StringList defects = {0};
    StringList tokens = {0};
    for (size_t i = 0; i < key->count; i++) {
        list_add(&defects, key->entries[i].defects);
        list_add(&tokens, key->entries[i].token.text);
    }
    const size_t distinct = count_distinct(&defects);
    text_format(report, "The class has %zu distinct variant%s.\n", distinct,
                distinct == 1 ? "" : "s");
    if (distinct < ENOUGH_VARIANTS && count_distinct(&tokens) >= 2 * distinct) {
        text_add(report, "Warning: that is few, so many students have the same defects. For "
                         "more, add defects\nwith `make defect`, or leave out DEFECTS= or "
                         "DRAW=, and issue into a new folder.\n");
    }
    list_free(&tokens);
    list_free(&defects);
}
