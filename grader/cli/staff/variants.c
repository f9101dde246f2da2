/* simlab variants: a proven variant and a bundle for each student of a roster. */
#include "cli/staff/commands.h"

#include "cli/subject.h"
#include "issue/issue.h"
#include "roster/roster.h"

#include <stdio.h>
#include <string.h>

static bool read_roster(const Call *call, const char *path, Roster *roster, Error *error)
{
    const RosterColumns columns = {call_value(call, "id"), call_value(call, "by")};
    CsvTable table;
    const bool ok = csv_table_read(path, &table, error) &&
                    roster_from_table(path, &table, &columns, roster, error);
    csv_table_free(&table);
    if (ok) {
        const char *heading = text_string(&roster->id_heading);
        fprintf(stderr, "Students: %zu, from line %zu on%s%s.\n", roster->count, roster->first_line,
                *heading ? ", by the column " : "", heading);
    }
    return ok;
}

static ExitStatus issue_class(const Call *call, Error *error)
{
    Judge judge;
    const char *defects = call_value(call, "defects");
    Issue issue = {.judge = &judge, .defects = defects ? defects : ""};
    const char *draw = call_value(call, "draw");
    if (draw && !(strcmp(draw, "all") == 0 || strcmp(draw, "course") == 0)) {
        error_format(error, "%s takes all or course, not '%s'", call_spelling(call, "draw").text,
                     draw);
        return EXIT_FAULT;
    }
    issue.from = draw && strcmp(draw, "course") == 0 ? DRAW_COURSE : DRAW_ALL;
    const char *path = NULL;
    uint64_t jobs = 0;
    if (!call_judge(call, &judge, error) || !call_require(call, "roster", &path, error) ||
        !call_require(call, "secret", &issue.secret, error) ||
        !call_require(call, "out", &issue.out, error) ||
        !call_number(call, "jobs", 1, 1024, &jobs, error)) {
        return EXIT_FAULT;
    }
    Roster roster = {0};
    Text report = {0};
    bool ok = read_roster(call, path, &roster, error);
    if (ok) {
        issue.students = roster.students;
        issue.count = roster.count;
        issue.jobs = jobs;
        ok = issue_variants(&issue, &report, error);
    }
    fputs(ok ? text_string(&report) : "", stdout);
    text_free(&report);
    roster_free(&roster);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command variants_command = {
    .name = "variants",
    .summary = "write a proven variant and a bundle for each student, and the key",
    .run = issue_class,
    .options =
        {
            LAB_OPTION,
            {"roster", "FILE", "the class, as CSV or as one id per line"},
            {"secret", "FILE", "the course secret, which is made if it is missing"},
            {"out", "DIR", "where the bundles and the key go"},
            {"defects", "A,B,C", "give everybody these; the other stages are still drawn"},
            {"draw", "course", "draw only the course's defects, in each stage that has some"},
            {"by", "COLUMN", "one variant for each value of this column, such as Section"},
            {"id", "COLUMN", "the column of ids, if it is not found or not the one you want"},
            JOBS_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
