/* simlab plot: one run as a moving picture and as curves. */
#include "cli/student/commands.h"

#include "cli/student/page_file.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "student/plot/film.h"
#include "student/simulator.h"

static void say_what_was_written(const Film *film, const Path *path)
{
    if (film->cut_short) {
        complain("%s", film->trouble.message);
    }
    if (!starts_with(path->text, "/dev/")) {
        say("Plotted %zu rows%s%s.\n\nNext: open %s in a browser.\n", film->rows.count,
            film->arguments.length > 0 ? " of the run with " : "", text_string(&film->arguments),
            path->text);
    }
}

static bool plot_subject(const Call *call, const Subject *subject, Error *error)
{
    Path path = path_format("build/%s-plot.html", subject->judge.lab.name);
    uint64_t seconds = USUAL_RUN_SECONDS;
    if (!page_choose_path(call, &path, error) ||
        !call_number(call, "timeout", 1, MOST_RUN_SECONDS, &seconds, error)) {
        return false;
    }
    StringList arguments = {0};
    call_arguments(call, &arguments);
    Film film;
    Text page = {0};
    const bool ok =
        film_take(&subject->judge, &subject->source, &arguments, (double)seconds, &film, error) &&
        film_page(&film, path_name(subject->path.text), &page, error) &&
        page_write(call, &path, &page, error);
    if (ok) {
        say_what_was_written(&film, &path);
    }
    text_free(&page);
    film_free(&film);
    list_free(&arguments);
    return ok;
}

static ExitStatus plot(const Call *call, Error *error)
{
    Subject subject;
    const bool ok = subject_open(call, &subject, error) && plot_subject(call, &subject, error);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command plot_command = {
    .name = "plot",
    .summary = "write one run as a page with a moving picture and curves",
    .operands = "src",
    .run = plot,
    .options =
        {
            LAB_OPTION,
            SRC_OPTION,
            ARGS_OPTION,
            {"out", "FILE", "where to write it (default build/<lab>-plot.html)"},
            TIMEOUT_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
