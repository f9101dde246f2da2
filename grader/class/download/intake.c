#include "class/download/intake.h"

#include "base/memory.h"
#include "class/download/walk.h"
#include "sandbox/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ENTRIES = 100000,
    MOST_DEPTH = 3, /* archives, one inside the other, in what a student sent */
    MOST_CANDIDATES = 16,
    MOST_LISTED = 5,
};

typedef struct {
    const GradingFolder *grades;
    Members *members;
    Survey survey;
    size_t senders;
    size_t strays;
    bool failed; /* the fault is the machine's, not an archive's */
} Intake;

/* Where an entry lies in what one student sent. */
typedef struct {
    Intake *intake;
    Member *member;
    uint64_t attempt;
    const char *shown; /* the archives around it, for messages */
    int depth;
} Place;

static bool is_outranked(const Candidate *one, const Candidate *other)
{
    return one->match != other->match ? one->match < other->match : one->attempt < other->attempt;
}

/* Where the candidate belongs, or NULL if there are enough that are as good. */
static Candidate *make_room(Candidates *list, const Candidate *candidate)
{
    Candidate *worst = NULL;
    for (Candidate *each = list->items; each && each < list->items + list->count; each++) {
        if (candidate->match == MATCH_ANY_C && each->match > MATCH_ANY_C) {
            return NULL;
        }
        worst = !worst || is_outranked(each, worst) ? each : worst;
    }
    if (!worst || list->count < MOST_CANDIDATES) {
        list->items = grow_by_one(list->items, list->count, sizeof(Candidate));
        return &list->items[list->count++];
    }
    return is_outranked(worst, candidate) ? worst : NULL;
}

static bool take_candidate(const Place *place, Entry *entry, Match match, Candidates *list,
                           Error *error)
{
    Candidate candidate = {.match = match, .attempt = place->attempt};
    Text content = {0};
    const bool readable = entry->size > SOURCE_LIMIT || entry_read(entry, SOURCE_LIMIT, &content);
    candidate.too_large = entry->size > SOURCE_LIMIT || content.length > SOURCE_LIMIT;
    Candidate *room = readable ? make_room(list, &candidate) : NULL;
    if (room) {
        place->intake->failed =
            !candidate.too_large &&
            !grading_folder_keep_source(place->intake->grades, &content, &candidate.digest, error);
        free(room->path);
        *room = candidate;
        room->path = string_format("%s%s", place->shown, entry->path);
    }
    text_free(&content);
    return !place->intake->failed;
}

static bool take(const Place *place, Entry *entry, const char *path, Error *error);

static bool pass_limit(Member *member, const char *limit)
{
    member->limit = member->limit ? member->limit : limit;
    return false;
}

static bool charge(Member *member, int64_t size)
{
    if (size > 0) {
        member->room -= (uint64_t)size < member->room ? (uint64_t)size : member->room;
    }
    return member->room > 0 || pass_limit(member, "4 GiB unpacked");
}

static bool has_room(Member *member)
{
    return charge(member, 0) &&
           (member->entries <= MOST_ENTRIES || pass_limit(member, "100,000 entries"));
}

static bool visit_inner(Entry *entry, void *context, Error *error)
{
    const Place *place = context;
    if (!charge(place->member, entry->size) || !take(place, entry, entry->path, error)) {
        return false;
    }
    /* Where no size is declared, only reading tells. */
    if (entry->size < 0 && !entry->trouble) {
        entry_read(entry, 0, NULL);
    }
    return has_room(place->member);
}

static bool take_archive(const Place *place, Entry *entry, Error *error)
{
    Member *member = place->member;
    if (place->depth == MOST_DEPTH) {
        pass_limit(member, "archives 3 deep");
        return true;
    }
    if (place->depth == 0 && !charge(member, entry->size)) {
        return true;
    }
    char *shown = string_format("%s%s/", place->shown, entry->path);
    Place inside = *place;
    inside.shown = shown;
    inside.depth++;
    const bool whole = walk_inside(entry, visit_inner, &inside, error);
    free(shown);
    if (place->intake->failed) {
        return false;
    }
    if (!whole && has_room(member) && !entry->trouble && member->notes.count < MOST_LISTED) {
        list_add(&member->notes, error->message);
    }
    return true;
}

/* What cannot be read in the download itself is not the student's doing. */
static void note_trouble(const Place *place, const Entry *entry, const char *trouble)
{
    Member *member = place->member;
    char *note = string_format("%s%s cannot be read (%s)", place->shown, entry->path, trouble);
    if (place->depth == 0 && entry->trouble && has_room(member)) {
        member_fault(member, "%s", note);
    } else if (member->notes.count < MOST_LISTED) {
        list_add(&member->notes, note);
    }
    free(note);
}

/* `path` is the entry's within what the student sent. */
static bool take(const Place *place, Entry *entry, const char *path, Error *error)
{
    Member *member = place->member;
    const char *lab = place->intake->survey.lab;
    member->entries++;
    entry->room = &member->room;
    if (!has_room(member) || is_clutter(path, lab)) {
        return true;
    }
    bool ok = true;
    if (entry->kind != ENTRY_FOLDER && !entry->trouble) {
        const Match source = match_source(path, lab);
        const Match tests = match_tests(path, lab);
        if (member->others.count < MOST_LISTED) {
            list_format(&member->others, "%s%s", place->shown, entry->path);
        }
        if (entry->kind == ENTRY_LINK) {
            if (source != MATCH_NONE || is_archive_name(path)) {
                note_trouble(place, entry, "it is a link, and links are not followed");
            }
        } else if (source != MATCH_NONE) {
            ok = take_candidate(place, entry, source, &member->sources, error);
        } else if (tests != MATCH_NONE) {
            ok = take_candidate(place, entry, tests, &member->suites, error);
        } else if (is_archive_name(path)) {
            ok = take_archive(place, entry, error);
        }
    }
    if (entry->trouble) {
        note_trouble(place, entry, entry->trouble);
    }
    return ok;
}

static void take_platform_name(Member *member, const Sender *sender)
{
    /* Any two numbers in a name pass for Canvas's, so a second name for one id is suspect. */
    if (sender->layout == LAYOUT_CANVAS && member->reply && member->notes.count == 0 &&
        strcmp(member->student.name, text_string(&sender->name)) != 0) {
        list_add(&member->notes, "these files may be from several students; if Canvas did not "
                                 "name them, use LAYOUT=plain");
    }
    if (!member->reply || sender->attempt > member->attempt) {
        member->layout = sender->layout;
        member->attempt = sender->attempt;
        replace_string(&member->student.name, text_string(&sender->name));
        replace_string(&member->reply, text_string(&sender->reply));
    }
    if (sender->layout == LAYOUT_CANVAS && member->late != LATE_YES) {
        member->late = sender->late ? LATE_YES : LATE_NO;
    }
}

static Member *add_sender(Intake *intake, const Sender *sender)
{
    Member *member = members_add(intake->members, text_string(&sender->id));
    if (!member->sent) {
        intake->senders++;
        member->sent = true;
        member->room = UINT64_C(4) << 30;
    }
    if (sender->layout != LAYOUT_PLAIN) {
        take_platform_name(member, sender);
    }
    return member;
}

static bool take_from_sender(Intake *intake, const Sender *sender, Entry *entry, Error *error)
{
    /* What staff put among a platform's files came after them. */
    const uint64_t attempt = sender->layout == LAYOUT_PLAIN ? UINT64_MAX : sender->attempt;
    const Place place = {intake, add_sender(intake, sender), attempt, "", 0};
    if (intake->senders > MOST_ENTRIES) {
        return FAILURE(error, "the download passes the limit of 100,000 entries; split it");
    }
    return take(&place, entry, text_string(&sender->path), error);
}

static bool visit_outer(Entry *entry, void *context, Error *error)
{
    Intake *intake = context;
    Sender sender;
    const Sending sending = sender_read(&intake->survey, entry->path, &sender);
    if (sending == SENT_ASTRAY && intake->strays++ < MOST_LISTED) {
        list_format(&intake->members->notes, "%s points outside the download and was left out",
                    entry->path);
    }
    bool ok = true;
    if (sending == SENT_BY_STUDENT) {
        ok = take_from_sender(intake, &sender, entry, error);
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

bool intake_download(const char *path, const GradingFolder *grades, Layout *layout,
                     Members *members, Error *error)
{
    Intake intake = {grades, members, .survey = survey_begin(grades->lab, *layout)};
    bool ok = false;
    if (!walk_download(path, grades->folder.text, visit_name, &intake.survey, error)) {
        goto done;
    }
    survey_close(&intake.survey);
    *layout = intake.survey.layout;
    if (!walk_download(path, grades->folder.text, visit_outer, &intake, error)) {
        goto done;
    }
    if (intake.strays > MOST_LISTED) {
        list_format(&members->notes, "%zu more entries point outside the download",
                    intake.strays - MOST_LISTED);
    }
    if (intake.senders == 0) {
        error_format(error, "%s holds no submission", path);
        goto done;
    }
    ok = true;
done:
    survey_free(&intake.survey);
    return ok;
}
