/* Reads overrides.csv, in which staff change single students' scores. simlab never rewrites it. */
#include "class/steps.h"

#include "class/hand_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool says(const char *cell, const char *words)
{
    char *lower = id_canonical(cell);
    const bool found = *lower && has_word(words, lower);
    free(lower);
    return found;
}

/* A spreadsheet may put an apostrophe before a sign, or use the Unicode minus sign. */
static double signed_number(const char *cell)
{
    cell += *cell == '\'';
    const size_t minus = *cell == '-' ? 1 : starts_with(cell, "\u2212") ? strlen("\u2212") : 0;
    return (minus ? -1.0 : 1.0) * decimal_read(cell + (minus ? minus : *cell == '+'), true);
}

static bool read_change(const char *score, const char *adjust, Override *change, Error *error)
{
    static const char excuses[] = "ex excuse excused";
    if (*score && *adjust) {
        return FAILURE(error, "it has both a score and an adjustment; leave one of them empty");
    }
    change->excused = says(score, excuses) || says(adjust, excuses);
    change->waived = says(adjust, "waive waived");
    if (change->excused || change->waived) {
        return true;
    }
    if (*adjust) {
        change->adjust = signed_number(adjust);
        if (!(fabs(change->adjust) <= FULL_MARKS)) {
            return FAILURE(error,
                           "the adjustment '%s' is not a number from -100 to 100, excuse or waive",
                           adjust);
        }
        return true;
    }
    change->score = decimal_read(score, true);
    if (!(change->score <= FULL_MARKS)) {
        return FAILURE(error, "the score '%s' is not a number from 0 to 100", score);
    }
    return true;
}

/* Returns false if the student already has an override that conflicts with this one. Only a waiver
 * and an adjustment can be combined. */
static bool add_change(Override *all, const Override *change)
{
    const bool final =
        !isnan(all->score) || all->excused || !isnan(change->score) || change->excused;
    if (all->reasons.count > 1 ||
        (all->reasons.count == 1 && (final || all->waived == change->waived))) {
        return false;
    }
    all->score = change->score;
    all->adjust += change->adjust;
    all->excused = change->excused;
    all->waived = all->waived || change->waived;
    return true;
}

static bool apply_row(Members *members, const CsvRow *header, const CsvRow *row, Error *error)
{
    const size_t score = csv_column(header, "score"), adjust = csv_column(header, "adjust");
    const char *id = csv_cell(row, csv_column(header, "id"));
    const size_t reason = csv_column(header, "reason");
    Override change = {.score = NAN};
    if (!read_change(csv_cell(row, score), csv_cell(row, adjust), &change, error)) {
        return false;
    }
    if (!*id || !*csv_cell(row, reason)) {
        return FAILURE(error, "an override needs an id and a reason");
    }
    if (!check_unsplit(header, row, reason, error)) {
        return false;
    }
    Member *member = member_of_row(members, "overrides.csv", row, id);
    if (!member) {
        return true;
    }
    member->listed = true;
    if (!add_change(&member->override, &change)) {
        return FAILURE(error, "%s has an override already; keep one", id);
    }
    Text whole = {0};
    add_whole_cell(header, row, reason, &whole);
    list_add(&member->override.reasons, whole.data);
    text_free(&whole);
    return true;
}

bool overrides_apply(ClassRun *run, Error *error)
{
    const Path path = grading_folder_path(&run->grades, "overrides.csv");
    if (!is_file(path.text)) {
        Text heading = {0};
        text_add(&heading, "id,score,reason\n");
        const bool ok = file_write(path.text, &heading, error);
        text_free(&heading);
        return ok;
    }
    const HandTable kind = {"id,score,reason", .may_be_empty = true, .read_row = apply_row};
    return hand_table_read(path.text, &kind, &run->members, error);
}
