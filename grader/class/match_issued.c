#include "class/match_issued.h"

#include "base/memory.h"
#include "class/gradebook.h"
#include "class/names.h"
#include "defects/catalogue.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEVERAL = -1,
};

/* Returns the string under which the value is indexed. The caller frees it. */
static char *index_key(const char *kind, const char *value)
{
    char *plain = strcmp(kind, "name") == 0 ? name_key(value, NAME_ANY_WORDS) : id_canonical(value);
    char *key = string_format("%s %s", kind, plain);
    free(plain);
    return key;
}

static void index_add(json_t *index, const char *kind, const char *value, size_t place)
{
    char *key = index_key(kind, value);
    const bool taken = json_object_get(index, key) != NULL;
    /* A group shares a token, and its first student stands for it. */
    if (!ends_with(key, " ") && (!taken || strcmp(kind, "token") != 0)) {
        json_object_set_new_nocheck(index, key, json_integer(taken ? SEVERAL : (json_int_t)place));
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
    /* Moodle's numbers are valid for one assignment only. If the key has this number under another
     * name, that entry is not this student's. */
    const KeyEntry *own = look_up(issued_files, "id", member->student.id);
    if (own && layout_rules(member->layout)->ids_vary &&
        !same_name(own->student.name, member->student.name, NAME_ANY_WORDS)) {
        own = NULL;
    }
    if (!own && member->row && !layout_rules(member->layout)->ids_vary) {
        own = look_up(issued_files, "id", member->row->aliases[ALIAS_ID]);
    }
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
    IdToken token;
    return issued_files->index && token_find(source, &token)
               ? look_up(issued_files, "token", token.text)
               : NULL;
}

static bool share_a_token(const KeyEntry *one, const KeyEntry *other)
{
    return one && other && strcmp(one->token.text, other->token.text) == 0;
}

const KeyEntry *issued_for_work(const Member *member, const Work *work)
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

/* Whether the file's token was issued to somebody else. A team may hand in the file of any of its
 * members. */
static bool is_foreign(const Member *member, const KeyEntry *variant, long surplus)
{
    const Upload *upload = member->work.upload;
    bool known = true;
    for (size_t i = 0; i < upload->owner_count; i++) {
        if (share_a_token(upload->owners[i]->own, variant)) {
            return false;
        }
        known = known && upload->owners[i]->own;
    }
    /* Unless marking is blind, Moodle gives full names, so another name is another student. */
    return known || surplus > 0 ||
           (member->layout == LAYOUT_MOODLE && upload->owner_count == 1 &&
            strchr(member->student.name, ' ') && *variant->student.name &&
            !*variant->student.group &&
            !same_name(member->student.name, variant->student.name, NAME_ANY_WORDS));
}

void note_wrong_tokens(const IssuedFiles *issued_files, const Members *members)
{
    const Key *key = &issued_files->key;
    if (key->count == 0) {
        return;
    }
    /* For each token: the number of files that carry it, minus the students who were issued it. */
    long *surplus = allocate(key->count, sizeof(long));
    for (size_t i = 0; i < key->count; i++) {
        surplus[look_up(issued_files, "token", key->entries[i].token.text) - key->entries]--;
    }
    for (size_t i = 0; i < members->count; i++) {
        const Work *work = &members->items[i]->work;
        if (work->variant && work->upload->owners[0] == members->items[i]) {
            surplus[work->variant - key->entries]++;
        }
    }
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        const KeyEntry *variant = member->work.variant;
        if (member->work.file && !variant) {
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
