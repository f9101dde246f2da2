/* simlab grade: the verdict on one file, or a line for each lab. */
#include "cli/student/commands.h"

#include "base/memory.h"
#include "cli/edition.h"
#include "cli/subject.h"
#include "report/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Result *results;
    size_t count;
    bool all_labs;
    bool falls_short;
    size_t next_index; /* of the course's first lab below full marks, or else of any */
    Text next;         /* the variables that name that lab */
} Grades;

static int by_place(const void *left, const void *right)
{
    const Result *a = left;
    const Result *b = right;
    const int place_a = a->suite->place > 0 ? a->suite->place : INT_MAX;
    const int place_b = b->suite->place > 0 ? b->suite->place : INT_MAX;
    return place_a != place_b ? place_a - place_b : strcmp(a->lab, b->lab);
}

/* NULL stands for text. */
static bool choose_format(const Call *call, const Format **format, Error *error)
{
    const char *name = call_value(call, "format");
    *format = NULL;
    if (!name || strcasecmp(name, "text") == 0) {
        return true;
    }
    Text known = {0};
    for (const Format *each = edition.formats; each->name; each++) {
        *format = strcasecmp(each->name, name) == 0 ? each : *format;
        text_format(&known, ", %s", each->name);
    }
    error_format(error, "there is no format '%s' here; choose from text%s", name,
                 text_string(&known));
    text_free(&known);
    return *format != NULL;
}

static bool grade_lab(const Call *call, const Lab *lab, Grades *grades, Error *error)
{
    grades->results = grow_by_one(grades->results, grades->count, sizeof(Result));
    Result *result = &grades->results[grades->count++];
    Subject subject;
    const bool ok = subject_open_lab(call, lab, &subject, error) &&
                    judge_source(&subject.judge, &subject.source, &subject.options, result, error);
    const bool falls_short = ok && result_score(result) < FULL_MARKS;
    if (ok && (!grades->falls_short ||
               (falls_short && by_place(result, &grades->results[grades->next_index]) < 0))) {
        grades->falls_short = falls_short;
        grades->next_index = grades->count - 1;
        text_truncate(&grades->next, 0);
        text_add(&grades->next, text_string(&subject.variables));
    }
    subject_free(&subject);
    return ok;
}

static bool grade_labs(const Call *call, Grades *grades, Error *error)
{
    StringList names = {0};
    if (!call_value(call, "lab") && !call_value(call, "src")) {
        kit_labs(&call->kit, &names);
    }
    grades->all_labs = names.count > 1;
    Lab lab;
    bool ok = true;
    if (!grades->all_labs) {
        ok = call_lab(call, &lab, error) && grade_lab(call, &lab, grades, error);
    }
    for (size_t i = 0; ok && grades->all_labs && i < names.count; i++) {
        ok = lab_find(&call->kit, names.items[i], &lab, error) &&
             grade_lab(call, &lab, grades, error);
    }
    if (ok) {
        qsort(grades->results, grades->count, sizeof(Result), by_place);
    }
    list_free(&names);
    return ok;
}

static void write_text(const Grades *grades, Text *out)
{
    const TextStyle style = {terminal_wants_colour(), text_string(&grades->next)};
    for (size_t i = 0; i < grades->count; i++) {
        (grades->all_labs ? report_line : report_text)(&grades->results[i], &style, out);
    }
    if (grades->all_labs && grades->falls_short) {
        report_next(&style, "grade", NULL, out);
    }
}

static ExitStatus grade(const Call *call, Error *error)
{
    const Format *format = NULL;
    Grades grades = {0};
    ExitStatus status = EXIT_FAULT;
    if (choose_format(call, &format, error) && grade_labs(call, &grades, error)) {
        Text out = {0};
        if (format) {
            format->write(grades.results, grades.count, grades.all_labs, &out);
        } else {
            write_text(&grades, &out);
        }
        fputs(text_string(&out), stdout);
        text_free(&out);
        status = call_switch(call, "strict") && grades.falls_short ? EXIT_NOT_MET : EXIT_DONE;
    }
    for (size_t i = 0; i < grades.count; i++) {
        result_free(&grades.results[i]);
    }
    free(grades.results);
    text_free(&grades.next);
    return status;
}

const Command grade_command = {
    .name = "grade",
    .summary = "give the verdict on one file, or a line for each lab",
    .operands = "src",
    .run = grade,
    .options =
        {
            LAB_OPTION,
            SRC_OPTION,
            SEED_OPTION,
            {"format", "NAME", "text (the default), json, tap or junit"},
            {"strict", NULL, "exit with 1 below full marks"},
            COURSE_OPTION,
            CC_OPTION,
        },
};
