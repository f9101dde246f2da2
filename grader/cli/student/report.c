/* simlab report: the verdict, plots and a map on one HTML page. */
#include "cli/student/commands.h"

#include "base/memory.h"
#include "base/pool.h"
#include "cli/student/page_file.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "report/page.h"
#include "report/tools.h"
#include "student/crash_line.h"
#include "student/plot/film.h"

#include <stdio.h>
#include <stdlib.h>

static const double SCENE_SECONDS = 3.0;

/* A rerun is slow, so only the first mishap of each stage gets one. */
static bool fill_page(PageSpec spec, const Subject *subject, const Result *result, Text *page,
                      Error *error)
{
    Text *lines = allocate(result->check_count, sizeof(Text));
    bool placed[MOST_STAGES] = {false};
    for (size_t i = 0; i < result->check_count; i++) {
        const CheckResult *check = &result->checks[i];
        if (!placed[check->stage] && crash_line_findable(result, check)) {
            crash_line_find(&subject->judge, &subject->source, result->seed, check, &lines[i]);
            placed[check->stage] = true;
        }
    }
    spec.crash_lines = lines;
    const bool ok = report_page(&spec, result, page, error);
    for (size_t i = 0; i < result->check_count; i++) {
        text_free(&lines[i]);
    }
    free(lines);
    return ok;
}

/* Prints the scene's markup. A run that goes wrong does not stop the report. */
static int print_scene(const void *context)
{
    const Subject *subject = context;
    if (!is_file(lab_path(&subject->judge.lab, LAB_SCENE).text)) {
        return EXIT_DONE;
    }
    Film film;
    Text scene = {0};
    Error error;
    bool ok = true;
    if (film_take(&subject->judge, &subject->source, &(StringList){0}, SCENE_SECONDS, &film,
                  &error)) {
        ok = film_markup(&film, false, &scene, &error);
    } else {
        text_format(&scene,
                    "<p class=\"aside\">There is no scene, because the run failed or was too slow. "
                    "Try <code>%s plot LAB=%s</code> on this file to see why.</p>\n",
                    command_prefix(), subject->judge.lab.name);
    }
    fputs(ok ? text_string(&scene) : "", stdout);
    text_free(&scene);
    film_free(&film);
    return job_status(ok, &error);
}

/* Another process makes the scene while this one runs the checks. The caller frees `scene`. */
static bool judge_and_film(const Subject *subject, Result *result, Text *scene, Error *error)
{
    const Launch launch = {.body = print_scene, .context = subject, .capture = CAPTURE_OUTPUT};
    Process filming;
    if (!process_start(&launch, &filming, error)) {
        return false;
    }
    const bool judged =
        judge_source(&subject->judge, &subject->source, &subject->options, result, error);
    const Exit exit = process_finish(&filming);
    *scene = exit.output;
    if (judged && exit.status != EXIT_DONE) {
        return FAILURE(error, "cannot draw the scene: %s", text_string(scene));
    }
    return judged;
}

static bool write_page(const Call *call, const Subject *subject, const Result *result,
                       const Text *scene, Error *error)
{
    Path path = path_format("build/%s.html", result->lab);
    if (!page_choose_path(call, &path, error)) {
        return false;
    }
    PageSpec spec = {.kit = &call->kit, .file = path_name(subject->path.text)};
    spec.plots = tool_present("gnuplot", "the page has tables and no plots");
    spec.map = tool_present("dot", "the page's map is a table");
    spec.scene = text_string(scene);
    Text page = {0};
    const bool ok =
        fill_page(spec, subject, result, &page, error) && page_write(call, &path, &page, error);
    text_free(&page);
    if (ok && !starts_with(path.text, "/dev/")) {
        const char *then = result->status != LIBRARY_BUILT ? "grade"
                           : result_first_failure(result)  ? "hint"
                                                           : "submit";
        say("%s scores %d / %d.\n\nNext: open %s in a browser, then %s %s %s\n", result->lab,
            result_score(result), FULL_MARKS, path.text, command_prefix(), then,
            text_string(&subject->variables));
    }
    return ok;
}

static ExitStatus report(const Call *call, Error *error)
{
    Subject subject;
    Result result = {0};
    Text scene = {0};
    bool ok = subject_open(call, &subject, error);
    if (ok) {
        subject.options.explain = true;
        ok = judge_and_film(&subject, &result, &scene, error) &&
             write_page(call, &subject, &result, &scene, error);
    }
    text_free(&scene);
    result_free(&result);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command report_command = {
    .name = "report",
    .summary = "write the verdict and its plots as one HTML page",
    .operands = "src",
    .run = report,
    .options =
        {
            LAB_OPTION,
            {"out", "FILE", "where to write it (default build/<lab>.html)"},
            SRC_OPTION,
            SEED_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
