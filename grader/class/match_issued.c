#include "class/match_issued.h"

#include "base/memory.h"
#include "class/gradebook.h"
#include "defects/catalogue.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEVERAL = -1,
};

/* "Doe, Jane" and "jane doe" are one name. */
static void add_sorted_words(const char *name, Text *out)
{
    StringList words = {0};
    list_split(&words, name, " ,");
    list_sort(&words);
    list_join(&words, " ", out);
    list_free(&words);
}

/* The one spelling of an id, an address, a name or a token. The caller frees it. */
static char *index_key(const char *kind, const char *value)
{
    Text key = {0};
    char *canonical = id_canonical(value);
    text_format(&key, "%s ", kind);
    if (strcmp(kind, "name") == 0) {
        add_sorted_words(canonical, &key);
    } else {
        text_add(&key, canonical);
    }
    free(canonical);
    return key.data;
}

static bool same_name(const char *one, const char *other)
{
    char *first = index_key("name", one);
    char *second = index_key("name", other);
    const bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

static void index_add(json_t *index, const char *kind, const char *value, size_t place)
{
    char *key = index_key(kind, value);
    const bool taken = json_object_get(index, key) != NULL;
    /* A group shares a token, and its first student stands for it. */
    if (value[strspn(value, " ,")] && (!taken || strcmp(kind, "token") != 0)) {
        json_object_set_new(index, key, json_integer(taken ? SEVERAL : (json_int_t)place));
    }
    free(key);
}

static const KeyEntry *look_up(const IssuedFiles *issued_files, const char *kind, const char *value)
{
    char *key = index_key(kind, value);
    const json_t *place = json_object_get(issued_files->index, key);
    free(key);
    return place && json_integer_value(place) != SEVERAL
               ? &issued_files->key.entries[json_integer_value(place)]
               : NULL;
}

static bool open_key(const Judge *judge, const char *issued, IssuedFiles *issued_files,
                     Error *error)
{
    if (!key_read(issued, &issued_files->key, error)) {
        return false;
    }
    if (strcmp(issued_files->key.lab, judge->lab.name) != 0) {
        return FAILURE(error, "%s holds variants of the lab %s, not of %s", issued,
                       issued_files->key.lab, judge->lab.name);
    }
    issued_files->index = json_object();
    for (size_t i = 0; i < issued_files->key.count; i++) {
        const KeyEntry *entry = &issued_files->key.entries[i];
        index_add(issued_files->index, "id", entry->student.id, i);
        index_add(issued_files->index, "email", entry->student.email, i);
        index_add(issued_files->index, "name", entry->student.name, i);
        index_add(issued_files->index, "token", entry->token.text, i);
    }
    return true;
}

bool issued_files_open(const Judge *judge, const char *issued, IssuedFiles *issued_files,
                       Error *error)
{
    *issued_files = (IssuedFiles){0};
    if (!practice_file(&judge->lab, judge->suite, &issued_files->practice, error)) {
        return false;
    }
    return issued ? open_key(judge, issued, issued_files, error) : true;
}

void issued_files_free(IssuedFiles *issued_files)
{
    text_free(&issued_files->practice);
    key_free(&issued_files->key);
    json_decref(issued_files->index);
    issued_files->index = NULL;
}

const KeyEntry *issued_to_member(const IssuedFiles *issued_files, const Member *member)
{
    if (!issued_files->index) {
        return NULL;
    }
    /* Moodle numbers its participants afresh for each assignment. */
    const KeyEntry *own =
        member->layout == LAYOUT_MOODLE ? NULL : look_up(issued_files, "id", member->student.id);
    for (Alias alias = ALIAS_SIS; !own && member->row && alias < ALIAS_ID; alias++) {
        own = look_up(issued_files, "id", member->row->aliases[alias]);
    }
    if (!own) {
        own = look_up(issued_files, "email",
                      member->row ? member->row->aliases[ALIAS_EMAIL] : member->student.id);
    }
    return own ? own : look_up(issued_files, "name", member->student.name);
}

const KeyEntry *issued_by_token(const IssuedFiles *issued_files, const Text *source)
{
    Token token;
    return issued_files->index && token_find(source, &token)
               ? look_up(issued_files, "token", token.text)
               : NULL;
}

static bool share_a_token(const KeyEntry *one, const KeyEntry *other)
{
    return one && other && strcmp(one->token.text, other->token.text) == 0;
}

const KeyEntry *issued_for_work(const Member *member, const Candidate *work)
{
    return !work->variant || share_a_token(member->own, work->variant) ? member->own
                                                                       : work->variant;
}

bool issued_source(const IssuedFiles *issued_files, const KeyEntry *variant, Text *out,
                   Error *error)
{
    if (!variant) {
        text_append(out, issued_files->practice.data, issued_files->practice.length);
        return true;
    }
    return file_read(key_issued_path(&issued_files->key, variant).text, SOURCE_LIMIT, out, error);
}

static bool is_foreign(const Member *member, const KeyEntry *variant, long surplus)
{
    if (member->own) {
        return !share_a_token(member->own, variant);
    }
    /* Moodle gives full names unless marking is blind, so another name is not the holder's. */
    return surplus > 0 || (member->layout == LAYOUT_MOODLE && strchr(member->student.name, ' ') &&
                           *variant->student.name && !*variant->student.group &&
                           !same_name(member->student.name, variant->student.name));
}

void note_wrong_tokens(const IssuedFiles *issued_files, const Members *members)
{
    const Key *key = &issued_files->key;
    if (key->count == 0) {
        return;
    }
    /* For each token, how many more files carry it than students were issued it. */
    long *surplus = allocate(key->count, sizeof(long));
    for (size_t i = 0; i < key->count; i++) {
        surplus[look_up(issued_files, "token", key->entries[i].token.text) - key->entries]--;
    }
    for (size_t i = 0; i < members->count; i++) {
        const Candidate *work = members->items[i]->work;
        if (work && work->variant) {
            surplus[work->variant - key->entries]++;
        }
    }
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        const KeyEntry *variant = member->work ? member->work->variant : NULL;
        if (member->work && !variant) {
            list_add(&member->notes, "the file carries no token of this key");
        } else if (variant && is_foreign(member, variant, surplus[variant - key->entries])) {
            list_format(&member->notes, "the file carries the token issued to %s%s%s%s",
                        variant->student.id, *variant->student.name ? ", " : "",
                        variant->student.name,
                        surplus[variant - key->entries] > 0 ? ", as does another file" : "");
        }
    }
    free(surplus);
}
