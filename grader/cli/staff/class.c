/* simlab grade --submissions: grades a whole class. */
#include "cli/staff/commands.h"

#include "class/class.h"
#include "cli/subject.h"

#include <stdio.h>

static bool read_options(const Call *call, ClassOptions *options, Error *error)
{
    const char *layout = call_value(call, "layout");
    *options = (ClassOptions){
        .lab = call_value(call, "lab"),
        .course = call_value(call, "course"),
        .teams = call_value(call, "teams"),
        .roster = call_value(call, "roster"),
        .gradebook = call_value(call, "gradebook"),
        .column = call_value(call, "column"),
        .issued = call_value(call, "issued"),
        .secret = call_value(call, "secret"),
        .layout = layout ? layout_named(layout) : LAYOUT_COUNT,
        .seed = NO_SEED,
        .tests_weight = NOT_GIVEN,
        .report_weight = NOT_GIVEN,
        .late_penalty = NOT_GIVEN,
        .unguarded = call_switch(call, "unguarded"),
    };
    if (layout && options->layout == LAYOUT_COUNT) {
        return FAILURE(
            error,
            "%s takes canvas, moodle, blackboard, brightspace, github, autolab or plain, not '%s'",
            call_spelling(call, "layout").text, layout);
    }
    return call_require(call, "submissions", &options->submissions, error) &&
           call_require(call, "out", &options->out, error) &&
           call_number(call, "seed", 0, MOST_SEED, &options->seed, error) &&
           call_number(call, "jobs", 1, 256, &options->jobs, error) &&
           call_number(call, "tests-weight", 0, 100, &options->tests_weight, error) &&
           call_number(call, "report-weight", 0, 100, &options->report_weight, error) &&
           call_number(call, "late-penalty", 0, 100, &options->late_penalty, error);
}

/* The lab and the course may come from the grading folder instead of the command line. */
static bool open_judge(const Call *call, const ClassOptions *options, Kit *kit, Judge *judge,
                       Error *error)
{
    Lab lab;
    if (!options->lab) {
        return call_judge(call, judge, error);
    }
    return kit_locate(options->course, kit, error) && lab_find(kit, options->lab, &lab, error) &&
           judge_open(&lab, call_value(call, "cc"), judge, error);
}

static ExitStatus grade_class(const Call *call, Error *error)
{
    ClassOptions options;
    Kit kit;
    Judge judge;
    Text report = {0};
    size_t faults = 0;
    const bool ok = read_options(call, &options, error) && options_recall(&options, error) &&
                    open_judge(call, &options, &kit, &judge, error) &&
                    class_grade(&judge, &options, &report, &faults, error);
    fputs(text_string(&report), stdout);
    text_free(&report);
    options_free(&options);
    if (ok && faults > 0) {
        error_format(error,
                     "the grader failed on %zu of the submissions, whose grades were left as they "
                     "were; %s/attention.txt says why. Fix the cause, and run this again",
                     faults, options.out);
        return EXIT_FAULT;
    }
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command class_command = {
    .name = "grade",
    .summary = "with --submissions: grade a whole class from its download",
    .run = grade_class,
    .options =
        {
            LAB_OPTION,
            {"submissions", "PATH", "the download, or a folder"},
            {"out", "DIR", "where the grades are kept; use the same one to resume"},
            {"gradebook", "FILE", "the gradebook that the platform exported"},
            {"column", "NAME", "the assignment's title in the gradebook"},
            {"issued", "DIR", "the folder that `make variants` wrote"},
            {"tests-weight", "N",
             "the percentage for students' own tests (default: as before, or 0)"},
            {"report-weight", "N", "the percentage for the report, as marked in marks.csv"},
            {"late-penalty", "N", "the percentage of its score that late work loses"},
            {"teams", "FILE", "a table with the columns id,team"},
            {"roster", "FILE", "GitHub Classroom's roster"},
            JOBS_OPTION,
            {"layout", "NAME", "the platform, or plain (default: detected from the file names)"},
            {"seed", "N", "the seed of a new folder (default: a random one)"},
            {"secret", "FILE", "a file to close to other users where there is no Landlock"},
            {"unguarded", NULL, "grade even if submissions could read private files"},
            COURSE_OPTION,
            CC_OPTION,
        },
};
