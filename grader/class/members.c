#include "class/members.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    ID_DIGEST_DIGITS = 12,
};

Digest digest_of(const Text *content)
{
    unsigned char bytes[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(bytes, (const unsigned char *)text_string(content), content->length);
    Digest digest;
    sodium_bin2hex(digest.text, sizeof digest.text, bytes, sizeof bytes);
    return digest;
}

void replace_string(char **string, const char *text)
{
    char *copy = copy_string(text);
    free(*string);
    *string = copy;
}

/* An id names files, so a very long one is cut, and a digest keeps it apart from others. The
 * caller frees it. */
static char *usable_id(const char *id)
{
    Text safe = {0};
    text_add(&safe, "");
    escape_line(&safe, id);
    if (safe.length > LONGEST_ID) {
        const Digest digest = digest_of(&safe);
        text_truncate(&safe, utf8_cut(safe.data, LONGEST_ID - ID_DIGEST_DIGITS - 1));
        text_format(&safe, "-%.*s", ID_DIGEST_DIGITS, digest.text);
    }
    return safe.data;
}

Member *members_find(const Members *members, const char *id)
{
    char *usable = usable_id(id);
    char *key = id_canonical(usable);
    const json_t *place = json_object_get(members->index, key);
    free(key);
    free(usable);
    return place ? members->items[json_integer_value(place)] : NULL;
}

Member *members_add(Members *members, const char *id)
{
    Member *member = members_find(members, id);
    if (member) {
        return member;
    }
    member = allocate(1, sizeof(Member));
    char *usable = usable_id(id);
    char *key = id_canonical(usable);
    member->student = student_make(usable, "", "", "");
    member->layout = LAYOUT_PLAIN;
    member->status = STATUS_MISSING;
    member->score = NAN;
    members->index = members->index ? members->index : json_object();
    json_object_set_new(members->index, key, json_integer((json_int_t)members->count));
    free(key);
    free(usable);
    members->items = grow_by_one(members->items, members->count, sizeof(Member *));
    members->items[members->count++] = member;
    return member;
}

static int by_id(const void *one, const void *other)
{
    return strverscmp((*(Member *const *)one)->student.id, (*(Member *const *)other)->student.id);
}

void members_sort(Members *members)
{
    json_decref(members->index);
    members->index = NULL;
    if (members->count > 1) {
        qsort(members->items, members->count, sizeof(Member *), by_id);
    }
}

static void candidates_free(Candidates *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].path);
    }
    free(list->items);
}

void members_free(Members *members)
{
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        student_free(&member->student);
        list_free(&member->notes);
        list_free(&member->others);
        candidates_free(&member->sources);
        candidates_free(&member->suites);
        free(member->reply);
        free(member->reason);
        free(member);
    }
    free(members->items);
    json_decref(members->index);
    list_free(&members->notes);
    *members = (Members){0};
}

void member_fault(Member *member, const char *format, ...)
{
    if (member->faulted) {
        return;
    }
    Text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&cause, format, arguments);
    va_end(arguments);
    list_format(&member->notes, "grader error: %s", text_string(&cause));
    text_free(&cause);
    member->faulted = true;
}

void member_label(const Member *member, Text *out)
{
    escape_line(out, member->student.id);
    if (*member->student.name) {
        text_add(out, " (");
        escape_line(out, member->student.name);
        text_add(out, ")");
    }
}

const char *status_name(Status status)
{
    static const char *const names[STATUS_COUNT] = {
        "graded",    "compile_error", "unchanged",    "no_source",
        "ambiguous", "refused",       "grader_error", "missing",
    };
    return names[status];
}

Status status_named(const char *name)
{
    Status status = STATUS_GRADED;
    while (status < STATUS_COUNT && strcmp(name, status_name(status)) != 0) {
        status++;
    }
    return status;
}
