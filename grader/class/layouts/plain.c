/* No platform: an entry is <id>/..., <id>.zip or <id>.c. */
#include "class/members.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_WORDS = 2, /* in a likely id, such as jane_doe */
};

/* A final -2 may be part of an id, so it is kept, but a final (1) is removed. For <id>.c, the
 * sender's path is only ".c", because the file has no name apart from the id. */
static bool split(const char *around, const char *path, Sender *sender)
{
    (void)around;
    add_between(&sender->label, path, part_end(path));
    if (*part_end(path)) {
        text_add(&sender->path, part_end(path) + 1);
        return true;
    }
    char *id = sender->label.data;
    bool is_c = false;
    for (char *dot; (dot = strrchr(id, '.')) && dot > id;) {
        const bool c = strcasecmp(dot, ".c") == 0;
        const bool last = strlen(id) == strlen(path);
        if (!last && !c && strcasecmp(dot, ".tar") != 0) {
            break; /* an earlier dot that belongs to the id: j.doe.c */
        }
        is_c = is_c || c;
        text_truncate(&sender->label, (size_t)(dot - id));
    }
    text_add(&sender->path, is_c ? path + strlen(id) : path);
    char *bracket = strstr(id, " (");
    if (bracket && bracket > id && strcmp(bracket + 2 + strspn(bracket + 2, DIGITS), ")") == 0) {
        text_truncate(&sender->label, (size_t)(bracket - id));
    }
    return true;
}

static void read_label(const char *label, NameReadings *readings)
{
    add_reading(readings, label, label + strlen(label));
}

/* Staff may also name the work after the student's full name. */
static Claim claim(const Members *members, const NameReading *reading)
{
    const Claim by_login = claim_by_login(members, reading);
    const Matches named = members_find(members, BY_NAME, reading->id);
    if (by_login.fit != FIT_UNKNOWN || !strchr(reading->id, ' ') || named.count == 0) {
        return by_login;
    }
    return (Claim){named.count == 1 ? FIT_SURE : FIT_CONFLICT, named,
                   .remark = named.count == 1 ? NULL : "several people have that name"};
}

/* The id up to its last separator. The caller frees it. */
static char *stem_of(const char *id)
{
    size_t length = strlen(id);
    while (length > 0 && !strchr("_- ", id[length - 1])) {
        length--;
    }
    return copy_bytes(id, length > 0 ? length - 1 : strlen(id));
}

static size_t word_count(const char *id)
{
    StringList words = {0};
    list_split(&words, id, "_- ");
    const size_t count = words.count;
    list_free(&words);
    return count;
}

/* The ids ann, ann_1 and ann_final may be one student's files. But if all the ids have the same
 * stem, as s_101 and s_102 do, they are taken to be real ids. */
void plain_find_odd(const StringList *ids, const char *lab, StringList *odd)
{
    json_t *stems = json_object();
    for (size_t i = 0; i < ids->count; i++) {
        char *stem = stem_of(ids->items[i]);
        json_object_set_new_nocheck(
            stems, stem, json_integer(json_integer_value(json_object_get(stems, stem)) + 1));
        free(stem);
    }
    for (size_t i = 0; i < ids->count; i++) {
        const char *id = ids->items[i];
        char *stem = stem_of(id);
        const bool repeats = json_integer_value(json_object_get(stems, stem)) > 1 &&
                             (json_object_size(stems) > 1 || list_contains(ids, stem));
        if (repeats || word_count(id) > MOST_WORDS || strcasestr(id, lab)) {
            list_add(odd, id);
        }
        free(stem);
    }
    json_decref(stems);
}

const LayoutRules plain_rules = {
    .name = "plain",
    .order = ORDER_BY_RUN,
    .split = split,
    .read = read_label,
    .claim = claim,
};
