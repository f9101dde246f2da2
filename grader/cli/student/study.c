/* simlab study: the tests of convergence and conservation, on a lab or on any program. */
#include "cli/student/commands.h"

#include "cli/edition.h"
#include "cli/student/page_file.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "student/simulator.h"
#include "student/study/studied.h"
#include "student/study/study_words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    USUAL_LEVELS = 5,
};

typedef struct {
    StudyPlan plan;
    double order; /* NaN if none is expected */
    bool json;
    Path page;    /* empty if none is wanted */
    Text subject; /* what is run, in words */
} Request;

/* Reads an option that is a number above 0. The value is NaN if the option was not given. */
static bool read_positive(const Call *call, const char *name, double *value, Error *error)
{
    const char *text = call_value(call, name);
    char *end = NULL;
    *value = text ? strtod(text, &end) : NAN;
    if (text && (*end || !isfinite(*value) || *value <= 0.0)) {
        return FAILURE(error, "%s takes a number above 0, not '%s'", call_spelling(call, name).text,
                       text);
    }
    return true;
}

/* A name may hold spaces, so commas separate the names. */
static void read_columns(const Call *call, const char *name, StringList *columns)
{
    Text names = {0};
    text_add(&names, call_value(call, name) ? call_value(call, name) : "");
    text_replace(&names, ", ", ",");
    list_split(columns, text_string(&names), ",");
    text_free(&names);
}

static bool read_format(const Call *call, bool *json, Error *error)
{
    const char *name = call_value(call, "format");
    *json = name && strcasecmp(name, "json") == 0 && edition.study_json;
    if (name && !*json && strcasecmp(name, "text") != 0) {
        return FAILURE(error, "there is no format '%s' here; choose from text%s", name,
                       edition.study_json ? ", json" : "");
    }
    return true;
}

static bool read_request(const Call *call, Request *request, Error *error)
{
    StudyPlan *plan = &request->plan;
    uint64_t levels = USUAL_LEVELS;
    uint64_t seconds = USUAL_RUN_SECONDS;
    if (!read_positive(call, "step", &plan->step, error) ||
        !read_positive(call, "order", &request->order, error) ||
        !call_number(call, "levels", FEWEST_LEVELS, MOST_LEVELS, &levels, error) ||
        !call_number(call, "timeout", 1, MOST_RUN_SECONDS, &seconds, error) ||
        !read_format(call, &request->json, error) ||
        !page_choose_path(call, &request->page, error)) {
        return false;
    }
    if (call_value(call, "run") &&
        (call_value(call, "lab") || call_value(call, "src") || call_value(call, "args"))) {
        return FAILURE(error,
                       "RUN is a whole command, so it takes no LAB, SRC or ARGS. Give either "
                       "RUN or those.");
    }
    plan->level_count = levels;
    plan->seconds = (double)seconds;
    read_columns(call, "conserved", &plan->conserved);
    read_columns(call, "ignore", &plan->ignored);
    return true;
}

static bool write_page(const Call *call, const Request *request, const Study *study,
                       const Conclusion *conclusion, Error *error)
{
    Text page = {0};
    const bool ok =
        study_page(&call->kit, text_string(&request->subject), study, conclusion, &page, error) &&
        page_write(call, &request->page, &page, error);
    text_free(&page);
    return ok;
}

/* Returns whether the study passes as a test. */
static bool print_outcome(const Call *call, const Request *request, const Study *study,
                          const Conclusion *conclusion)
{
    Text out = {0};
    Text shortfall = {0};
    study_shortfall(study, conclusion, request->order, &shortfall);
    const bool passes = shortfall.length == 0;
    if (request->json) {
        edition.study_json(study, conclusion, &out);
        fputs(text_string(&out), stdout);
    } else {
        study_text(study, conclusion, &out);
        if (call_switch(call, "strict") || !isnan(request->order)) {
            text_add(&out, passes ? "\nok    The study meets what was asked.\n" : "\nFAIL\n");
            text_wrap(&out, text_string(&shortfall), 2);
        }
        if (request->page.text[0]) {
            text_format(&out, "\nNext: open %s in a browser.\n", request->page.text);
        }
        say("%s\n\n%s", text_string(&request->subject), text_string(&out));
    }
    text_free(&shortfall);
    text_free(&out);
    return passes;
}

static ExitStatus carry_out(const Call *call, const Request *request, Error *error)
{
    Study study;
    Conclusion conclusion = {0};
    ExitStatus status = EXIT_FAULT;
    if (study_run(&request->plan, &study, error) &&
        conclude(&request->plan, &study, &conclusion, error) &&
        (!request->page.text[0] || write_page(call, request, &study, &conclusion, error))) {
        const bool passes = print_outcome(call, request, &study, &conclusion);
        status = passes || !call_switch(call, "strict") ? EXIT_DONE : EXIT_NOT_MET;
    }
    conclusion_free(&conclusion);
    study_free(&study);
    return status;
}

static ExitStatus study_lab(const Call *call, Request *request, Error *error)
{
    Subject subject;
    StudiedLab lab = {0};
    StringList arguments = {0};
    call_arguments(call, &arguments);
    ExitStatus status = EXIT_FAULT;
    if (subject_open(call, &subject, error) &&
        plan_for_lab(&subject.judge, &subject.source, &arguments, &lab, &request->plan, error)) {
        text_format(&request->subject, "Runs of %s with %s", path_name(subject.path.text),
                    text_string(&lab.arguments));
        status = carry_out(call, request, error);
    }
    list_free(&arguments);
    studied_lab_free(&lab);
    subject_free(&subject);
    return status;
}

static ExitStatus study_command_line(const Call *call, Request *request, Error *error)
{
    if (!plan_for_command(call_value(call, "run"), &request->plan, error)) {
        return EXIT_FAULT;
    }
    text_format(&request->subject, "Runs of %s", call_value(call, "run"));
    return carry_out(call, request, error);
}

static ExitStatus study(const Call *call, Error *error)
{
    Request request = {0};
    ExitStatus status = EXIT_FAULT;
    if (read_request(call, &request, error)) {
        status = (call_value(call, "run") ? study_command_line : study_lab)(call, &request, error);
    }
    list_free(&request.plan.conserved);
    list_free(&request.plan.ignored);
    text_free(&request.subject);
    return status;
}

const Command study_command = {
    .name = "study",
    .summary = "halve the step again and again, and measure order and drift",
    .operands = "src",
    .run = study,
    .options =
        {
            LAB_OPTION,
            SRC_OPTION,
            ARGS_OPTION,
            {"run", "COMMAND", "in place of a lab: any program, with {h} for the step"},
            {"step", "H", "the first and longest step (default: the lab's h)"},
            {"levels", "N", "how many runs (default 5)"},
            {"conserved", "NAMES", "columns that should stay constant, with commas between"},
            {"ignore", "NAMES", "columns that are not part of the motion"},
            {"order", "P", "the order that is expected"},
            {"strict", NULL, "exit with 1 unless the runs converge as expected"},
            {"out", "FILE", "also write a page of plots"},
            {"format", "NAME", "text (the default) or json"},
            TIMEOUT_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
