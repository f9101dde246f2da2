/* Summarises a run, as summary.html and as a few lines for the terminal. */
#include "class/steps.h"

#include "base/escape.h"
#include "base/memory.h"
#include "class/diagnosis/reports.h"
#include "report/web_page.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    BAND_WIDTH = 10,
    BAND_COUNT = FULL_MARKS / BAND_WIDTH + 1,
    MOST_MOVES_SHOWN = 20,
};

typedef struct {
    size_t statuses[STATUS_COUNT];
    size_t bands[BAND_COUNT];
    size_t scored;
    size_t late;
    size_t unmarked;
    size_t attention;
    double mean;
    double median;
} Tally;

typedef struct {
    const char *defect;
    const char *stage;
    int tried;
    int fixed;
} Fix;

static int by_size(const void *one, const void *other)
{
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static Tally tally_members(const ClassRun *run)
{
    const Members *members = &run->members;
    Tally tally = {.attention = members->notes.count};
    double *scores = allocate(members->count, sizeof(double));
    for (size_t i = 0; i < members->count; i++) {
        const Member *member = members->items[i];
        tally.statuses[member->status]++;
        tally.late += member->late == LATE_YES;
        tally.unmarked += awaits_mark(member);
        tally.attention +=
            member->notes.count > 0 || (run->options->report_weight > 0 && awaits_mark(member));
        if (member->score >= 0 && member->score <= FULL_MARKS) {
            tally.bands[(size_t)member->score / BAND_WIDTH]++;
            tally.mean += member->score;
            scores[tally.scored++] = member->score;
        }
    }
    if (tally.scored > 0) {
        qsort(scores, tally.scored, sizeof(double), by_size);
        tally.mean /= (double)tally.scored;
        tally.median = (scores[(tally.scored - 1) / 2] + scores[tally.scored / 2]) / 2;
    }
    free(scores);
    return tally;
}

static bool stage_ran(const json_t *result, const char *stage)
{
    const json_t *checks = json_object_get(result, "checks");
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *check = json_array_get(checks, i);
        if (strcmp(record_text(check, "stage"), stage) == 0 &&
            strcmp(record_text(check, "status"), "skip") != 0) {
            return true;
        }
    }
    return false;
}

void tally_fixes(ClassRun *run, const json_t *record)
{
    const json_t *result = json_object_get(record, "result");
    StringList defects = {0};
    list_split(&defects, run->options->issued ? record_text(record, "defects") : "", " ");
    for (size_t i = 0; i < defects.count; i++) {
        const json_t *stage = json_array_get(json_object_get(result, "stages"), i);
        if (stage_ran(result, record_text(stage, "name"))) {
            const json_t *so_far = json_object_get(run->fixes, defects.items[i]);
            const bool fixed = json_integer_value(json_object_get(stage, "points")) > 0;
            json_object_set_new(run->fixes, defects.items[i],
                                json_pack("[sII]", record_text(stage, "name"),
                                          json_integer_value(json_array_get(so_far, 1)) + 1,
                                          json_integer_value(json_array_get(so_far, 2)) + fixed));
        }
    }
    list_free(&defects);
}

static void add_bar(double fraction, Text *out)
{
    text_format(out, "<td class=\"bar\"><span style=\"width: %.1f%%\"></span></td></tr>\n",
                100 * fraction);
}

static void add_spread(const Tally *tally, Text *out)
{
    size_t tallest = 1;
    for (size_t band = 0; band < BAND_COUNT; band++) {
        tallest = tally->bands[band] > tallest ? tally->bands[band] : tallest;
    }
    for (size_t band = BAND_COUNT; band-- > 0;) {
        text_format(out, "<tr><th>%zu", band * BAND_WIDTH);
        if (band + 1 < BAND_COUNT) {
            text_format(out, " to under %zu", (band + 1) * BAND_WIDTH);
        }
        text_format(out, "</th><td>%zu</td>", tally->bands[band]);
        add_bar((double)tally->bands[band] / (double)tallest, out);
    }
}

static void add_statuses(const Tally *tally, Text *out)
{
    for (Status status = STATUS_GRADED; status < STATUS_COUNT; status++) {
        text_format(out, "<tr><th>%s</th><td>%zu</td></tr>\n", status_name(status),
                    tally->statuses[status]);
    }
}

static int hardest_first(const void *one, const void *other)
{
    const Fix *a = one;
    const Fix *b = other;
    const int64_t order = (int64_t)a->fixed * b->tried - (int64_t)b->fixed * a->tried;
    return order ? (order > 0) - (order < 0) : strcmp(a->defect, b->defect);
}

static void add_fixes(json_t *counts, Text *out)
{
    Fix *fixes = allocate(json_object_size(counts) + 1, sizeof(Fix));
    size_t count = 0;
    for (void *at = json_object_iter(counts); at; at = json_object_iter_next(counts, at)) {
        Fix *fix = &fixes[count++];
        fix->defect = json_object_iter_key(at);
        json_unpack(json_object_iter_value(at), "[sii]", &fix->stage, &fix->tried, &fix->fixed);
    }
    qsort(fixes, count, sizeof(Fix), hardest_first);
    for (const Fix *fix = fixes; fix < fixes + count; fix++) {
        const double rate = (double)fix->fixed / fix->tried;
        text_add(out, "<tr><th>");
        escape_markup(out, fix->defect);
        text_add(out, "</th><th>");
        escape_markup(out, fix->stage);
        text_format(out, "</th><td>%d of %d</td><td>%.0f%%</td>", fix->fixed, fix->tried,
                    100 * rate);
        add_bar(rate, out);
    }
    free(fixes);
}

static bool fill_body(const ClassRun *run, Text *body, Error *error)
{
    const Tally tally = tally_members(run);
    Text overview = {0};
    Text spread = {0};
    Text statuses = {0};
    Text fixes = {0};
    text_format(&overview, "Students: %zu. With a score: %zu. Late: %zu.", run->members.count,
                tally.scored, tally.late);
    if (tally.scored > 0) {
        text_format(&overview, " Mean %.1f, median %g.", tally.mean, tally.median);
    }
    text_format(&overview, " <a href=\"attention.txt\">To look at: %zu</a>.", tally.attention);
    add_spread(&tally, &spread);
    add_statuses(&tally, &statuses);
    add_fixes(run->fixes, &fixes);
    const Blank blanks[] = {
        {"overview", text_string(&overview)}, {"spread", text_string(&spread)},
        {"statuses", text_string(&statuses)}, {"issued", run->options->issued ? "" : " hidden"},
        {"fixes", text_string(&fixes)},       {0},
    };
    const Path path = kit_template(run->judge->lab.kit, "class", "summary.html");
    const bool ok = template_fill(path.text, blanks, body, error);
    text_free(&fixes);
    text_free(&statuses);
    text_free(&spread);
    text_free(&overview);
    return ok;
}

bool write_summary(const ClassRun *run, Error *error)
{
    char *title = string_format("%s: class summary", run->judge->lab.name);
    char *settings = string_format("simlab %s, seed %" PRIu64 ", own tests weighted %" PRIu64
                                   "%%, reports weighted %" PRIu64 "%%.",
                                   SIMLAB_VERSION, run->grades.seed, run->options->tests_weight,
                                   run->options->report_weight);
    Text body = {0};
    Text page = {0};
    const bool ok = fill_body(run, &body, error) &&
                    web_page(run->judge->lab.kit, title, settings, &body, &page, error) &&
                    grading_folder_write(&run->grades, "summary.html", &page, error);
    text_free(&page);
    text_free(&body);
    free(settings);
    free(title);
    return ok;
}

void describe_run(const ClassRun *run, Text *out)
{
    const Tally tally = tally_members(run);
    const char *folder = run->grades.folder.text;
    Text raw = {0};
    text_format(&raw, "%s: %zu student%s, %s layout, seed %" PRIu64 ", %zu graded in this run\n",
                run->judge->lab.name, run->members.count, run->members.count == 1 ? "" : "s",
                layout_name(run->layout), run->grades.seed, run->graded_now);
    for (Status status = STATUS_GRADED; status < STATUS_COUNT; status++) {
        if (tally.statuses[status] > 0) {
            text_format(&raw, "  %6zu %s\n", tally.statuses[status], status_name(status));
        }
    }
    if (run->options->tests_weight > 0) {
        text_format(&raw, "Their own tests count for %" PRIu64 "%% of each score.\n",
                    run->options->tests_weight);
    }
    if (run->options->report_weight > 0) {
        text_format(&raw, "Their reports count for %" PRIu64 "%% of each score.\n",
                    run->options->report_weight);
    }
    if (run->options->late_penalty > 0) {
        text_format(&raw, "Late work loses %" PRIu64 "%% of its score.\n",
                    run->options->late_penalty);
    }
    if (run->options->recalled.length > 0) {
        text_format(&raw, "As in the last run:%s\n", run->options->recalled.data);
    }
    if (run->moved.count > 0) {
        Text moves = {0};
        list_join(&run->moved, "\n", &moves);
        text_add(&raw, "\nScores that moved since the last run\n");
        text_quote(&raw, moves.data, 2, MOST_MOVES_SHOWN);
        text_free(&moves);
    }
    text_format(&raw, "\nScores     %s/scores.csv\nSummary    %s/summary.html\n", folder, folder);
    text_format(&raw, "Feedback   %s/feedback.zip\n", folder);
    if (reports_are_in_use(run)) {
        text_format(&raw, "Reports    %s/marking.html: %zu without a mark in marks.csv\n", folder,
                    tally.unmarked);
    }
    if (run->options->gradebook) {
        text_format(&raw, "To import  %s/import.csv: %zu of %zu rows in \"%s\", out of %g\n",
                    folder, run->filled, run->book.count, text_string(&run->book.column),
                    run->book.maximum);
        text_format(&raw, "Gradebook  %s/gradebook.csv: the whole sheet, for your records\n",
                    folder);
    }
    text_format(&raw, "Attention  %s/attention.txt: %zu to look at\n", folder, tally.attention);
    escape_plain(out, raw.data, raw.length);
    text_free(&raw);
}
