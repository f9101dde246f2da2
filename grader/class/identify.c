/* Works out who sent each upload. An upload's name can be read in one or more ways, and the known
 * students decide which reading is right. If they cannot, or if the name and the id disagree, the
 * upload is set aside. */
#include "class/placing.h"

#include "class/titles.h"

#include <string.h>

/* Uploads are placed in rounds, the clearest first. Each round adds members, who help the next
 * round to decide. */
typedef enum {
    ROUND_SURE,
    ROUND_ONE_READING,
    ROUND_SEVERAL,
    ROUND_COUNT,
} Round;

/* Canvas gives the attachments of one assignment numbers that are close together. */
static bool is_usual_attempt(const Sorting *sorting, uint64_t attempt)
{
    const uint64_t least = sorting->least_attempt, most = sorting->most_attempt;
    const uint64_t slack = most - least > most / 10 ? most - least : most / 10;
    return most > 0 && attempt + slack >= least && attempt <= most + slack;
}

/* Returns a rank that is higher for a more likely reading. A sure match with a known student ranks
 * highest. A likely match counts only for the first reading. Otherwise, what counts is whether the
 * attachment's number is a usual one. */
static uint64_t rank_of(const Sorting *sorting, const Upload *upload, const NameReading *reading)
{
    if (*reading->title) {
        return title_rank(sorting->titles, upload, reading);
    }
    const Fit fit = claim_of(sorting, upload, reading).fit;
    const bool first = reading == upload->readings.items;
    if (fit == FIT_SURE || (fit == FIT_LIKELY && first)) {
        return fit;
    }
    return reading->anonymous ? FIT_LIKELY : is_usual_attempt(sorting, reading->attempt);
}

static void settle_tie(Sorting *sorting, Upload *upload, const NameReading *guess, uint64_t rank)
{
    static const char why[] = "its name can be read as several people's";
    const NameReadings *readings = &upload->readings;
    Member *stand_in = NULL;
    upload->reading = guess;
    for (const NameReading *each = readings->items; each < readings->items + readings->count;
         each++) {
        const Claim claim = claim_of(sorting, upload, each);
        const bool vouched = claim.fit > FIT_UNKNOWN && (match_at(claim.people, 0)->listed ||
                                                         match_at(claim.people, 0)->from_key);
        if (vouched && rank_of(sorting, upload, each) == rank) {
            stand_in = stand_in ? stand_in : set_aside(sorting, upload, why);
            doubt_claimants(upload, claim, why, stand_in);
        }
    }
    if (stand_in) {
        return;
    }
    place_upload(sorting, upload, guess);
    if (*guess->title) {
        sorting->unclear = upload;
    } else if (sorting->members->sheet == LAYOUT_COUNT) {
        member_note(upload->owners[0],
                    "the name %s can be read with another id too; GRADEBOOK= "
                    "decides between them",
                    upload->label);
    }
}

/* If nothing else decides, a folder of format 1 keeps the ids that it already has. */
static bool was_read_so(const Sorting *sorting, const NameReading *reading)
{
    return sorting->former_title && strcmp(reading->title, sorting->former_title) == 0;
}

static void choose_reading(Sorting *sorting, Upload *upload)
{
    const NameReadings *readings = &upload->readings;
    const NameReading *best = readings->items;
    uint64_t best_rank = rank_of(sorting, upload, best);
    bool tied = false;
    for (const NameReading *each = best + 1; each < readings->items + readings->count; each++) {
        const uint64_t rank = rank_of(sorting, upload, each);
        tied = rank == best_rank || (tied && rank < best_rank);
        if (rank > best_rank || (rank == best_rank && was_read_so(sorting, each))) {
            best = each;
            best_rank = rank;
        }
    }
    if (tied) {
        settle_tie(sorting, upload, best, best_rank);
    } else {
        place_upload(sorting, upload, best);
    }
}

static bool is_due(const Sorting *sorting, const Upload *upload, Round round)
{
    const NameReading *first = upload->readings.items;
    if (upload->reading || first->anonymous) {
        return false;
    }
    return round == ROUND_SEVERAL ||
           (upload->readings.count == 1 &&
            (round == ROUND_ONE_READING || claim_of(sorting, upload, first).fit == FIT_SURE));
}

/* When anonymous marking ends, the same attachments come again under the students' names. This
 * links each anonymous id to the student who sent that attachment. */
static void lift_anonymity(const Sorting *sorting)
{
    const Uploads *uploads = &sorting->run->uploads;
    for (size_t i = 0; i < uploads->count; i++) {
        const NameReading *hidden = uploads->items[i]->readings.items;
        for (size_t k = 0; hidden->anonymous && k < uploads->count; k++) {
            const Upload *named = uploads->items[k];
            if (named->sender && named->layout == uploads->items[i]->layout &&
                named->reading->attempt == hidden->attempt && hidden->attempt > 0) {
                members_index(sorting->members, named->sender, BY_LABEL, hidden->id);
            }
        }
    }
}

static void sort_layout(Sorting *sorting, Layout layout)
{
    const Uploads *uploads = &sorting->run->uploads;
    for (Round round = ROUND_SURE; round < ROUND_COUNT; round++) {
        for (size_t i = 0; i < uploads->count; i++) {
            Upload *upload = uploads->items[i];
            if (upload->layout == layout && is_due(sorting, upload, round)) {
                choose_reading(sorting, upload);
            }
        }
    }
}

static void read_labels(Sorting *sorting)
{
    const Uploads *uploads = &sorting->run->uploads;
    for (size_t i = 0; i < uploads->count; i++) {
        Upload *upload = uploads->items[i];
        layout_rules(upload->layout)->read(upload->label, &upload->readings);
        if (upload->readings.count == 0) {
            plain_rules.read(upload->label, &upload->readings);
        }
        for (size_t k = 0; k < upload->readings.count; k++) {
            const NameReading *each = &upload->readings.items[k];
            if (*each->title && strcmp(each->id, upload->former_id) == 0) {
                sorting->former_title = each->title;
            }
        }
        const uint64_t attempt = upload->readings.count == 1 ? upload->readings.items->attempt : 0;
        if (attempt > 0 && (!sorting->least_attempt || attempt < sorting->least_attempt)) {
            sorting->least_attempt = attempt;
        }
        sorting->most_attempt = attempt > sorting->most_attempt ? attempt : sorting->most_attempt;
        sorting->from_platform = sorting->from_platform || upload->layout != LAYOUT_PLAIN;
    }
}

/* If the worksheet is from another assignment, two students with the same name could have each
 * other's numbers, and nothing would show it. */
static void doubt_namesakes(const Members *members)
{
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        if (member->row && members_find(members, BY_NAME, member->student.name).count > 1) {
            member->disputed = true;
            member_note(member, "shares a name, and the worksheet's numbers cannot be trusted");
        }
    }
}

static void note_odd_names(const Sorting *sorting)
{
    StringList odd = {0};
    Text named = {0};
    plain_find_odd(&sorting->plain_ids, sorting->run->judge->lab.name, &odd);
    for (size_t i = 0; i < odd.count && i < MOST_NAMED; i++) {
        text_format(&named, "%s%s", i ? ", " : "", odd.items[i]);
    }
    if (odd.count > 0) {
        list_format(&sorting->members->notes,
                    "%zu of the names fit no known layout, and each was taken for one student: "
                    "%s%s. If that is right, say so with LAYOUT=plain; if not, put each student's "
                    "files in a folder named by their id",
                    odd.count, named.data, odd.count > MOST_NAMED ? " and more" : "");
    }
    text_free(&named);
    list_free(&odd);
}

static void note_doubts(const Sorting *sorting)
{
    StringList *notes = &sorting->members->notes;
    if (sorting->unclear) {
        list_format(notes,
                    "the names do not show where the assignment's title ends, so %s was read as "
                    "the student %s; GRADEBOOK=, ROSTER= or the receipts would decide that",
                    sorting->unclear->label, sorting->unclear->reading->id);
    }
    if (sorting->run->anonymous && sorting->members->sheet != LAYOUT_COUNT) {
        list_add(notes, "the download is anonymous, so its grades cannot go into the gradebook. "
                        "Upload feedback.zip, post the assignment, and grade a new download");
    }
    note_odd_names(sorting);
}

void identify_senders(ClassRun *run)
{
    Sorting sorting = {.run = run, .members = &run->members};
    read_labels(&sorting);
    sorting.titles = titles_tally(&run->uploads, &run->members, text_string(&run->book.title));
    for (Layout layout = LAYOUT_MOODLE; layout < LAYOUT_COUNT; layout++) {
        sort_layout(&sorting, layout);
    }
    lift_anonymity(&sorting);
    for (size_t i = 0; i < run->uploads.count; i++) {
        if (!run->uploads.items[i]->reading) {
            choose_reading(&sorting, run->uploads.items[i]);
        }
    }
    if (sorting.numbers_disagree) {
        doubt_namesakes(&run->members);
    }
    note_doubts(&sorting);
    members_settle_ids(&run->members);
    json_decref(sorting.titles);
    list_free(&sorting.plain_ids);
}
