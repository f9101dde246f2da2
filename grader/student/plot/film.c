#include "student/plot/film.h"

#include "base/escape.h"
#include "report/web_page.h"
#include "student/plot/lab_runs.h"
#include "student/run_driver.h"

enum {
    MOST_NUMBERS_IN_A_PAGE = 60000,
};

static const char SCRIPTS[] = "charts.js pen.js solutions.js run.js picture.js curves.js player.js";

static bool take_row(const Rows *rows, void *sample, Error *error)
{
    (void)error;
    sample_add(sample, rows);
    return true;
}

static bool run_once(const Driver *driver, const StringList *arguments, double seconds, Film *film,
                     Error *error)
{
    StringList defaults = {0};
    driver_defaults(driver, &defaults);
    list_join(&defaults, " ", &film->defaults);
    list_free(&defaults);
    list_join(arguments, " ", &film->arguments);
    film->cut_short = !driver_read(driver, arguments, seconds, &film->rows, &film->trouble);
    if (film->sample.seen == 0) {
        *error = film->trouble;
        return false;
    }
    return true;
}

bool film_take(const Judge *judge, const Text *source, const StringList *arguments, double seconds,
               Film *film, Error *error)
{
    *film = (Film){
        .judge = judge,
        .rows = {.take = take_row, .context = &film->sample},
        .sample.most_numbers = MOST_NUMBERS_IN_A_PAGE,
    };
    LabRuns runs;
    Driver driver = {0};
    bool ok =
        lab_runs_read(&judge->lab, &runs, error) && driver_open(judge, source, &driver, error);
    if (ok) {
        list_add_all(&runs.plot, arguments->count > 0 ? arguments : &runs.example);
        ok = run_once(&driver, &runs.plot, seconds, film, error);
    }
    driver_close(&driver);
    lab_runs_free(&runs);
    return ok;
}

static void add_notes(const Film *film, bool with_curves, Text *out)
{
    if (film->cut_short) {
        text_add(out, "<p class=\"fail\">The run ended early: ");
        escape_markup(out, film->trouble.message);
        text_add(out, "</p>\n");
    } else if (with_curves && film->rows.remarks.length > 0) {
        text_add(out, "<details><summary>What else the run printed</summary><pre>");
        escape_markup(out, text_string(&film->rows.remarks));
        text_add(out, "</pre></details>\n");
    }
    if (!with_curves && film->arguments.length > 0) {
        text_add(out, "<p class=\"aside\">This is the run with <code>");
        escape_markup(out, text_string(&film->arguments));
        text_add(out, "</code>.</p>\n");
    }
    if (film->sample.stride > 1) {
        text_format(out,
                    "<p class=\"aside\">The run has %zu rows. This page shows one in %zu, so it "
                    "may miss a very fast change.</p>\n",
                    film->rows.count, film->sample.stride);
    }
}

bool film_markup(const Film *film, bool with_curves, Text *out, Error *error)
{
    const Lab *lab = &film->judge->lab;
    Text defaults = {0};
    Text arguments = {0};
    Text notes = {0};
    Text table = {0};
    Text scripts = {0};
    escape_markup(&defaults, text_string(&film->defaults));
    escape_markup(&arguments, text_string(&film->arguments));
    add_notes(film, with_curves, &notes);
    sample_markup(&film->sample, &film->rows.names, "yours", &table);
    const Path scene = lab_path(lab, LAB_SCENE);
    bool ok = web_add_scripts(lab->kit, "student/plot", SCRIPTS, &scripts, error) &&
              (!is_file(scene.text) || web_add_script(scene.text, &scripts, error));
    const Blank blanks[] = {
        {"defaults", text_string(&defaults)},
        {"arguments", text_string(&arguments)},
        {"notes", text_string(&notes)},
        {"curves", with_curves ? "<div class=\"charts\"></div>" : ""},
        {"table", text_string(&table)},
        {"scripts", text_string(&scripts)},
        {0},
    };
    if (ok) {
        ok = template_fill(kit_template(lab->kit, "student/plot", "player.html").text, blanks, out,
                           error);
    }
    text_free(&scripts);
    text_free(&table);
    text_free(&notes);
    text_free(&arguments);
    text_free(&defaults);
    return ok;
}

bool film_page(const Film *film, const char *file, Text *out, Error *error)
{
    const Judge *judge = film->judge;
    Text about = {0};
    Text body = {0};
    text_format(&about, "One run of %s, with %s.", file,
                film->arguments.length > 0 ? text_string(&film->arguments) : "the default inputs");
    const bool ok =
        film_markup(film, true, &body, error) &&
        web_page(judge->lab.kit, judge->suite->title, text_string(&about), &body, out, error);
    text_free(&body);
    text_free(&about);
    return ok;
}

void film_free(Film *film)
{
    text_free(&film->defaults);
    text_free(&film->arguments);
    rows_free(&film->rows);
    sample_free(&film->sample);
}
