#include "class/download/intake.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "class/download/walk.h"
#include "sandbox/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ENTRIES = 100000,
    MOST_DEPTH = 3,  /* archives, one inside the other, in what a student sent */
    MOST_FILES = 16, /* of one role in one upload */
    MOST_LISTED = 5,
    MOST_SECONDS = 8, /* several times what an honest upload of MOST_ENTRIES takes */
    RECEIPT_LIMIT = 1 << 12,
};

/* An upload while it is being read. */
typedef struct {
    Upload *upload;
    size_t entries;
    Allowance allowance;
} Arrival;

typedef struct {
    const GradingFolder *grades;
    const Survey *survey;
    Uploads *uploads;
    StringList *notes;
    Arrival *arrivals; /* one for each upload */
    json_t *index;     /* of the uploads, by layout and label */
    size_t strays;
    bool failed; /* because of the machine, and not because of a bad archive */
} Intake;

/* Where an entry lies in one upload. */
typedef struct {
    Intake *intake;
    Arrival *arrival;
    const char *shown; /* the archives around it, for messages */
    int depth;
} Place;

/* Returns a slot for the file, which may be that of a worse match. Returns NULL if the upload
 * already has MOST_FILES of this role that match as well. */
static SentFile *make_room(Upload *upload, const SentFile *file)
{
    SentFile *worst = NULL;
    size_t count = 0;
    for (size_t i = 0; i < upload->file_count; i++) {
        SentFile *each = &upload->files[i];
        if (each->role == file->role) {
            worst = !worst || each->match < worst->match ? each : worst;
            count++;
        }
    }
    if (!worst || count < MOST_FILES) {
        upload_add_file(upload, &(SentFile){0});
        return &upload->files[upload->file_count - 1];
    }
    return worst->match < file->match ? worst : NULL;
}

static bool take_file(const Place *place, Entry *entry, SentFile file, Error *error)
{
    Text content = {0};
    const int64_t limit = file.role == SENT_REPORT ? REPORT_LIMIT : SOURCE_LIMIT;
    const bool readable = entry->size > limit || entry_read(entry, (size_t)limit, &content);
    const bool too_large = entry->size > limit || content.length > (size_t)limit;
    SentFile *room = readable ? make_room(place->arrival->upload, &file) : NULL;
    if (room) {
        free(room->path);
        *room = file;
        room->path = string_format("%s%s", place->shown, entry->path);
        place->intake->failed =
            !too_large && !grading_folder_keep(place->intake->grades, &content, room, error);
    }
    text_free(&content);
    return !place->intake->failed;
}

static bool take(const Place *place, Entry *entry, const char *path, Error *error);

static void pass_limit(Arrival *arrival, const char *limit)
{
    if (!*arrival->upload->limit) {
        replace_string(&arrival->upload->limit, limit);
    }
}

static bool has_room(Arrival *arrival)
{
    const Allowance *left = &arrival->allowance;
    const char *limit = left->bytes == 0                  ? "4 GiB unpacked"
                        : arrival->entries > MOST_ENTRIES ? "100,000 entries"
                        : left->seconds <= 0.0            ? "8 s of unpacking"
                                                          : NULL;
    if (limit) {
        pass_limit(arrival, limit);
    }
    return !limit;
}

static bool pay_for(Arrival *arrival, const Entry *entry)
{
    allowance_spend(&arrival->allowance, entry->size > 0 ? (uint64_t)entry->size : 0);
    return has_room(arrival);
}

static bool visit_inner(Entry *entry, void *context, Error *error)
{
    const Place *place = context;
    if (!pay_for(place->arrival, entry) || !take(place, entry, entry->path, error)) {
        return false;
    }
    if (!entry->trouble) {
        entry_pass(entry);
    }
    return has_room(place->arrival);
}

static void note_trouble(Upload *upload, const char *trouble)
{
    if (upload->troubles.count < MOST_LISTED) {
        list_format(&upload->troubles,
                    "%s; unpack it with another program, such as 7-Zip, and grade the file as "
                    "<id>.c",
                    trouble);
    }
}

static bool take_archive(const Place *place, Entry *entry, const char *path, Error *error)
{
    Arrival *arrival = place->arrival;
    if (place->depth == MOST_DEPTH) {
        pass_limit(arrival, "archives 3 deep");
        return true;
    }
    if (place->depth == 0 && !pay_for(arrival, entry)) {
        return true;
    }
    char *shown = string_format("%s%s/", place->shown, entry->path);
    Place inside = *place;
    inside.shown = shown;
    inside.depth++;
    const bool whole = walk_inside(entry, path_name(path), visit_inner, &inside, error);
    free(shown);
    if (!whole && !place->intake->failed && has_room(arrival) && !entry->trouble) {
        note_trouble(arrival->upload, error->message);
    }
    return !place->intake->failed;
}

/* An unreadable entry of the download itself is a grader error, and not the student's fault. */
static void note_unreadable(const Place *place, const Entry *entry)
{
    char *note =
        string_format("%s%s cannot be read (%s)", place->shown, entry->path, entry->trouble);
    if (place->depth == 0 && has_room(place->arrival)) {
        free(place->arrival->upload->fault);
        place->arrival->upload->fault =
            string_format("%s; download it again, or unpack it and grade the folder", note);
    } else if (has_room(place->arrival)) {
        note_trouble(place->arrival->upload, note);
    }
    free(note);
}

static SentFile classify(const char *path, const char *lab)
{
    const Match matches[FILE_ROLE_COUNT] = {match_source(path, lab), match_tests(path, lab),
                                            match_header(path, lab), match_report(path, lab)};
    FileRole role = SENT_WORK;
    while (role + 1 < FILE_ROLE_COUNT && matches[role] == MATCH_NONE) {
        role++;
    }
    return (SentFile){.role = role, .match = matches[role]};
}

/* `path` is the entry's path within what the student sent. */
static bool take(const Place *place, Entry *entry, const char *path, Error *error)
{
    Upload *upload = place->arrival->upload;
    const char *lab = place->intake->survey->lab;
    place->arrival->entries++;
    entry->allowance = &place->arrival->allowance;
    if (!has_room(place->arrival) || is_clutter(path, lab)) {
        return true;
    }
    bool ok = true;
    if (entry->kind != ENTRY_FOLDER && !entry->trouble) {
        const SentFile file = classify(path, lab);
        const bool wanted = (file.role == SENT_WORK && file.match) || is_archive_name(path);
        if (upload->others.count < MOST_LISTED) {
            list_format(&upload->others, "%s%s", place->shown, entry->path);
        }
        if (entry->kind == ENTRY_LINK && wanted && upload->troubles.count < MOST_LISTED) {
            list_format(&upload->troubles, "%s%s is a link, and links are not followed",
                        place->shown, entry->path);
        } else if (entry->kind == ENTRY_FILE && file.match != MATCH_NONE) {
            ok = take_file(place, entry, file, error);
        } else if (entry->kind == ENTRY_FILE && wanted) {
            ok = take_archive(place, entry, path, error);
        }
    }
    if (entry->trouble) {
        note_unreadable(place, entry);
    }
    return ok;
}

static Arrival *find_arrival(Intake *intake, Layout layout, const Sender *sender)
{
    char *key = string_format("%d %s", layout, text_string(&sender->label));
    const json_t *known = json_object_get(intake->index, key);
    const size_t place = known ? (size_t)json_integer_value(known) : intake->uploads->count;
    if (!known) {
        json_object_set_new_nocheck(intake->index, key, json_integer((json_int_t)place));
        intake->arrivals = grow_by_one(intake->arrivals, place, sizeof(Arrival));
        intake->arrivals[place] = (Arrival){
            .upload = uploads_add(intake->uploads, layout, text_string(&sender->label)),
            .allowance = {.bytes = UINT64_C(4) << 30, .seconds = MOST_SECONDS},
        };
        intake->arrivals[place].upload->guessed = intake->survey->guessed;
        replace_string(&intake->arrivals[place].upload->login, text_string(&sender->login));
    }
    free(key);
    return &intake->arrivals[place];
}

static void take_receipt(Upload *upload, Entry *entry)
{
    Text saved = {0};
    Text text = {0};
    Text login = {0};
    if (entry->kind == ENTRY_FILE && entry_read(entry, RECEIPT_LIMIT, &saved)) {
        decode_text(text_string(&saved), saved.length, &text);
        layout_rules(upload->layout)->read_receipt(text_string(&text), &login);
        replace_string(&upload->login, text_string(&login));
    }
    text_free(&login);
    text_free(&text);
    text_free(&saved);
}

static bool take_from_sender(Intake *intake, Layout layout, const Sender *sender, Entry *entry,
                             Error *error)
{
    Arrival *arrival = find_arrival(intake, layout, sender);
    const LayoutRules *rules = layout_rules(layout);
    const char *path = text_string(&sender->path);
    if (intake->uploads->count > MOST_ENTRIES) {
        return FAILURE(error, "the download exceeds the limit of 100,000 uploads; split it");
    }
    if (rules->order == ORDER_BY_DOWNLOAD && entry->kind == ENTRY_FILE &&
        entry->time > (int64_t)arrival->upload->packed_at) {
        arrival->upload->packed_at = (uint64_t)entry->time;
    }
    /* A student's own file would have an underscore before its name. */
    if (rules->receipt && strcmp(path, rules->receipt) == 0) {
        take_receipt(arrival->upload, entry);
        return true;
    }
    allowance_resume(&arrival->allowance);
    return take(&(Place){intake, arrival, "", 0}, entry, path, error);
}

static bool visit_outer(Entry *entry, void *context, Error *error)
{
    Intake *intake = context;
    Sender sender;
    Layout layout = LAYOUT_PLAIN;
    const Sending sending = survey_read(intake->survey, entry->path, &layout, &sender);
    if (sending == SENT_ASTRAY && intake->strays++ < MOST_LISTED) {
        list_format(intake->notes, "%s points outside the download and was left out", entry->path);
    }
    bool ok = true;
    if (sending == SENT_BY_STUDENT) {
        ok = take_from_sender(intake, layout, &sender, entry, error);
    }
    sender_free(&sender);
    return ok;
}

static bool visit_name(Entry *entry, void *context, Error *error)
{
    (void)error;
    if (entry->kind != ENTRY_FOLDER) {
        survey_add(context, entry->path);
    }
    return true;
}

bool intake_download(const char *path, const GradingFolder *grades, Survey *survey,
                     Uploads *uploads, StringList *notes, Error *error)
{
    Intake intake = {grades, survey, uploads, notes, .index = json_object()};
    bool ok = false;
    if (!walk_download(path, grades->folder.text, visit_name, survey, error)) {
        goto done;
    }
    survey_close(survey);
    if (!walk_download(path, grades->folder.text, visit_outer, &intake, error)) {
        goto done;
    }
    if (intake.strays > MOST_LISTED) {
        list_format(notes, "%zu more entries point outside the download",
                    intake.strays - MOST_LISTED);
    }
    if (uploads->count == 0) {
        error_format(error, "%s holds no submission", path);
        goto done;
    }
    ok = true;
done:
    free(intake.arrivals);
    json_decref(intake.index);
    return ok;
}
