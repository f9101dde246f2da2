#include "class/members.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"
#include "class/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ID_DIGEST_DIGITS = 12,
};

/* Appends a digest of `whole` to the id. The id is shortened first if it would become too long. */
static void add_digest(Text *id, const Text *whole)
{
    const Digest digest = digest_of(whole);
    text_truncate(id, utf8_cut(id->data, LONGEST_ID - ID_DIGEST_DIGITS - 1));
    text_format(id, "-%.*s", ID_DIGEST_DIGITS, digest.text);
}

/* An id is used as a file name, so a very long one is shortened. */
void member_set_id(Member *member, const char *id)
{
    Text safe = {0};
    escape_line(&safe, *id ? id : "_");
    if (safe.length > LONGEST_ID) {
        add_digest(&safe, &safe);
    }
    free(member->student.id);
    member->student.id = safe.data;
}

/* Returns the string under which the value is indexed, or NULL if that would be empty. The caller
 * frees it. */
static char *index_key(Lookup lookup, const char *value)
{
    char *plain = lookup == BY_LABEL     ? copy_string(value)
                  : lookup == BY_NAME    ? name_key(value, NAME_ANY_WORDS)
                  : lookup == BY_LETTERS ? name_key(value, NAME_ANY_ORDER)
                  : lookup >= BY_TEAM    ? name_key(value, NAME_IN_ORDER)
                                         : id_canonical(value);
    /* A team's name may consist only of symbols. */
    const bool symbols = !*plain && (lookup == BY_TEAM || lookup == BY_GROUP);
    const char *spelling = symbols ? value : plain;
    char *key = *spelling ? string_format("%d %s", lookup, spelling) : NULL;
    free(plain);
    return key;
}

void members_index(Members *members, const Member *member, Lookup lookup, const char *value)
{
    char *key = index_key(lookup, value);
    if (!key) {
        return;
    }
    members->index = members->index ? members->index : json_object();
    if (!json_object_get(members->index, key)) {
        json_object_set_new_nocheck(members->index, key, json_array());
    }
    json_t *places = json_object_get(members->index, key);
    free(key);
    for (size_t i = 0; i < json_array_size(places); i++) {
        if ((size_t)json_integer_value(json_array_get(places, i)) == member->place) {
            return;
        }
    }
    json_array_append_new(places, json_integer((json_int_t)member->place));
}

Matches members_find(const Members *members, Lookup lookup, const char *value)
{
    char *key = index_key(lookup, value);
    const json_t *places = key ? json_object_get(members->index, key) : NULL;
    free(key);
    return (Matches){members, places, json_array_size(places)};
}

Member *match_at(Matches matches, size_t index)
{
    return matches.members->items[json_integer_value(json_array_get(matches.places, index))];
}

static Member *append(Members *members, const char *id, const char *name)
{
    Member *member = allocate(1, sizeof(Member));
    *member = (Member){
        .student = student_make("", name, "", ""),
        .place = members->count,
        .layout = LAYOUT_PLAIN,
        .override.score = NAN,
        .status = STATUS_MISSING,
        .mark = NAN,
        .code = NAN,
        .earned = NAN,
        .score = NAN,
    };
    member_set_id(member, id);
    members->items = grow_by_one(members->items, members->count, sizeof(Member *));
    members->items[members->count++] = member;
    return member;
}

Member *members_add(Members *members, const char *id, const char *name)
{
    Member *member = append(members, id, name);
    members_index(members, member, BY_ID, id);
    members_index(members, member, BY_ALIAS, id);
    members_index(members, member, BY_NAME, name);
    members_index(members, member, BY_LETTERS, name);
    return member;
}

void members_index_address(Members *members, const Member *member, const char *address)
{
    char *mailbox = copy_bytes(address, strcspn(address, "@"));
    members_index(members, member, BY_ALIAS, address);
    members_index(members, member, BY_ALIAS, mailbox);
    free(mailbox);
}

Member *members_list(Members *members, const char *id, const char *table, size_t line)
{
    Matches people = members_find(members, BY_ID, id);
    people = people.count > 0 ? people : members_find(members, BY_ALIAS, id);
    people = people.count > 0 || !strchr(id, ' ') ? people : members_find(members, BY_NAME, id);
    if (people.count > 1 || (people.count == 0 && members->sheet != LAYOUT_COUNT)) {
        list_format(&members->notes, "%s, line %zu: %s the id %s", table, line,
                    people.count > 1 ? "several people have" : "nobody in the gradebook has", id);
        return NULL;
    }
    Member *member = people.count == 1 ? match_at(people, 0) : members_add(members, id, "");
    member->listed = true;
    return member;
}

Member *members_add_unplaced(Members *members, const char *id)
{
    Member *member = append(members, id, "");
    member->unplaced = true;
    members_index(members, member, BY_LABEL, id);
    return member;
}

static void member_free(Member *member)
{
    student_free(&member->student);
    list_free(&member->notes);
    list_free(&member->advice);
    list_free(&member->ignored);
    list_free(&member->override.reasons);
    text_free(&member->comment);
    free(member->reports);
    free(member->uploads);
    free(member->message);
    free(member);
}

void members_settle_ids(Members *members)
{
    json_t *taken = json_object();
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        char *key = id_canonical(member->student.id);
        if (member->upload_count > 0 && json_object_get(taken, key)) {
            Text id = {0};
            Text whole = {0};
            text_add(&id, member->student.id);
            text_format(&whole, "%s %s", member->student.id, member->student.name);
            add_digest(&id, &whole);
            member_set_id(member, id.data);
            text_free(&whole);
            text_free(&id);
        }
        if (member->listed || member->upload_count > 0) {
            json_object_set_new_nocheck(taken, key, json_true());
            members_index(members, member, BY_OUTPUT_ID, member->student.id);
        }
        free(key);
    }
    json_decref(taken);
}

static int by_id(const void *one, const void *other)
{
    return strverscmp((*(Member *const *)one)->student.id, (*(Member *const *)other)->student.id);
}

void members_close(Members *members)
{
    json_decref(members->index);
    members->index = NULL;
    size_t left = 0;
    for (size_t i = 0; i < members->count; i++) {
        if (members->items[i]->listed || members->items[i]->upload_count > 0) {
            members->items[left++] = members->items[i];
        } else {
            member_free(members->items[i]);
        }
    }
    members->count = left;
    if (members->count > 1) {
        qsort(members->items, members->count, sizeof(Member *), by_id);
    }
}

void members_free(Members *members)
{
    for (size_t i = 0; i < members->count; i++) {
        member_free(members->items[i]);
    }
    free(members->items);
    json_decref(members->index);
    list_free(&members->notes);
    *members = (Members){.sheet = LAYOUT_COUNT};
}

bool awaits_mark(const Member *member)
{
    return !isnan(member->code) && isnan(member->mark) && isnan(member->override.score) &&
           !member->override.excused;
}

static __attribute__((format(printf, 3, 0))) void add_note(Member *member, const char *start,
                                                           const char *format, va_list arguments)
{
    Text note = {0};
    text_add(&note, start);
    text_vformat(&note, format, arguments);
    if (!list_contains(&member->notes, note.data)) {
        list_add(&member->notes, note.data);
    }
    text_free(&note);
}

void member_note(Member *member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(member, "", format, arguments);
    va_end(arguments);
}

void member_fault(Member *member, const char *format, ...)
{
    if (member->faulted) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    add_note(member, "grader error: ", format, arguments);
    va_end(arguments);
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

static const char *const STATUS_NAMES[STATUS_COUNT] = {
    "graded",  "compile_error", "unchanged", "no_source", "ambiguous",
    "refused", "grader_error",  "missing",   "excused",
};

const char *status_name(Status status)
{
    return STATUS_NAMES[status];
}

Status status_named(const char *name)
{
    return (Status)place_among(name, STATUS_NAMES, STATUS_COUNT);
}
