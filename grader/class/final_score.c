/* Settles each student's status and score from their record, the late penalty and the overrides. */
#include "class/steps.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Returns the part of the score that does not come from the report. */
static double recorded_score(const ClassRun *run, const json_t *record)
{
    const json_t *score = json_object_get(record, "score");
    const json_t *tests = json_object_get(json_object_get(record, "tests"), "score");
    const double weight = (double)run->options->tests_weight;
    const bool lacks_tests = weight > 0 && json_object_get(record, "result") && !tests;
    if (!json_is_number(score) || lacks_tests) {
        return NAN;
    }
    const double rest = 100 - weight - (double)run->options->report_weight;
    return (json_number_value(score) * rest + json_number_value(tests) * weight) / 100;
}

static double to_hundredths(double points)
{
    return round(100 * points) / 100;
}

double work_out_score(const ClassRun *run, const Member *member, const Override *override,
                      Text *steps)
{
    const uint64_t percent = run->options->late_penalty;
    const bool late = member->late == LATE_YES;
    const bool penalised = late && percent > 0 && !override->waived;
    if (override->excused || !isnan(override->score) || isnan(member->earned)) {
        text_add(steps, late ? "The platform marks it as late.\n" : "");
        return override->score;
    }
    const double penalty = penalised ? to_hundredths(member->earned * (double)percent / 100) : 0.0;
    const double sum = member->earned - penalty + override->adjust;
    if (late && !penalised) {
        text_format(steps, "The platform marks it as late. %s\n",
                    percent > 0 ? "The course staff have waived the penalty."
                                : "This score has no penalty for that.");
    }
    if (penalised || override->adjust != 0.0) {
        text_format(steps, "  %7g  earned by the work\n", member->earned);
    }
    if (penalised) {
        text_format(steps, "  %7g  for being late, which costs %" PRIu64 "%% of that\n",
                    0.0 - penalty, percent);
    }
    if (override->adjust != 0.0) {
        text_format(steps, "  %+7g  by the course staff\n", override->adjust);
    }
    if (sum < 0.0 || sum > FULL_MARKS) {
        text_format(steps, "That makes %g, but a score stays between 0 and %d.\n", sum, FULL_MARKS);
    }
    return fmin(fmax(sum, 0.0), FULL_MARKS);
}

static void note_standing(const ClassRun *run, Member *member, const json_t *record)
{
    const json_t *result = json_object_get(record, "result");
    const GradebookRow *row = member->row;
    const bool decided = !isnan(member->override.score) || member->override.excused;
    if (member->status == STATUS_MISSING && !(row && row_is_excused(row)) && !decided &&
        !member->disputed && !run->anonymous) {
        member_note(member, "is %s and sent nothing", row ? "in the gradebook" : "listed");
    } else if (member->faulted && member->status != STATUS_GRADER_ERROR) {
        member_note(member, "the result of the earlier run is kept");
    } else if (member->status == STATUS_REFUSED && result) {
        member_note(member, "%s", record_text(result, "message"));
    }
    if (row && row->draft && member->work.file) {
        member_note(member, "the platform has this work as a draft that was never submitted");
    }
    if (row && member->override.excused && !run->book.excused) {
        member_note(member,
                    "is excused, but import.csv cannot say so; excuse them on the platform");
    }
    if (run->options->report_weight > 0 && !isnan(member->mark) && isnan(member->code) &&
        !decided) {
        member_note(member, "the report is marked, but without a graded file there is no score; "
                            "give one in overrides.csv");
    }
    if (member->override.adjust != 0.0 && isnan(member->code)) {
        member_note(member, "has no score, so the adjustment in overrides.csv does nothing");
    }
}

void settle_score(const ClassRun *run, Member *member, const json_t *record)
{
    const double weight = (double)run->options->report_weight;
    member->code = recorded_score(run, record);
    member->earned =
        weight > 0 ? to_hundredths(member->code + member->mark * weight / 100) : member->code;
    member->status = member->faulted && isnan(member->code) ? STATUS_GRADER_ERROR
                     : record ? status_named(record_text(record, "status"))
                              : STATUS_MISSING;
    Text steps = {0};
    member->score = work_out_score(run, member, &member->override, &steps);
    text_free(&steps);
    const json_t *work_score = json_object_get(record, "score");
    if (json_integer_value(work_score) < FULL_MARKS) {
        list_add_all(&member->advice, &member->ignored);
    }
    if (member->message && !member->faulted) {
        member_note(member, "%s", member->message);
    }
    for (size_t i = 0; i < member->advice.count; i++) {
        member_note(member, "%s", member->advice.items[i]);
    }
    note_standing(run, member, record);
    member->status = member->override.excused ? STATUS_EXCUSED : member->status;
}
