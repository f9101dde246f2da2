#include "mytests/suite_coverage.h"

#include "base/escape.h"
#include "base/scratch.h"
#include "report/tools.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LISTED_LINES = 12, /* more are given by number alone */
};

static const double TOOL_SECONDS = 120.0;

typedef struct {
    const MyTests *tests;
    Compiler gcc;
    const char *gcov;
    Path scratch;
    Path folder; /* in it, and named after the lab, since lcov's pages show the name */
    Path counts; /* the name of the .gcda file */
} Coverage;

/* gcov reads only its own compiler's notes: gcc-13 goes with gcov-13. */
static Path gcov_for(const Compiler *gcc)
{
    const char *name = path_name(gcc->program.text);
    const char *middle = strstr(name, "gcc");
    return middle ? path_format("%.*sgcov%s", (int)(middle - name), name, middle + strlen("gcc"))
                  : path_format("gcov");
}

/* The name of the notes differs between versions of gcc, and the counts go with it. */
static Path counts_name(const char *folder)
{
    StringList notes = {0};
    folder_list(folder, ".gcno", &notes);
    const char *name = notes.count > 0 ? notes.items[0] : ".gcno";
    const Path counts = path_format("%.*sda", (int)(strlen(name) - strlen("no")), name);
    list_free(&notes);
    return counts;
}

static bool count_lines(Coverage *coverage, const Text *suite, Error *error)
{
    const Judge *judge = coverage->tests->judge;
    const char *folder = coverage->folder.text;
    LibrarySpec spec = judge_library_spec(judge, coverage->tests->current);
    spec.compiler = &coverage->gcc;
    spec.flags = "--coverage";
    Text library = {0};
    Text remarks = {0};
    TestsOutcome outcome = {0};
    bool ok = false;
    if (!folder_make(folder, error) ||
        !compile_image_in(folder, judge, spec, &library, &remarks, error)) {
        goto done;
    }
    if (library.length == 0) {
        error_format(error, "%s", text_string(&remarks));
        goto done;
    }
    coverage->counts = counts_name(folder);
    const SuiteRun run = {
        .programs = judge->lab.kit->programs.text,
        .suite = suite,
        .library = &library,
        .counts_name = coverage->counts.text,
    };
    if (!run_suite(&run, &outcome, error)) {
        goto done;
    }
    if (outcome.counts.length == 0) {
        error_format(error, "the run ended before it saved its counts");
        goto done;
    }
    ok = file_write(path_format("%s/%s", folder, coverage->counts.text).text, &outcome.counts,
                    error);
done:
    tests_outcome_free(&outcome);
    text_free(&remarks);
    text_free(&library);
    return ok;
}

static bool run_tool(const char *const *argv, const char *directory, Text *output, Error *error)
{
    const Launch launch = {.argv = argv, .directory = directory, .wall_seconds = TOOL_SECONDS};
    return process_succeeds(&launch, output, error);
}

/* Neighbours among the lines of code share a range, such as 20-32. */
typedef struct {
    size_t total;
    size_t missed;
    long first; /* of the open range; 0 if there is none */
    long last;
    Text ranges;
    Text listing;
} Unrun;

static void end_range(Unrun *unrun)
{
    if (unrun->first > 0) {
        text_format(&unrun->ranges, "%s%ld", unrun->ranges.length ? ", " : "", unrun->first);
    }
    if (unrun->first > 0 && unrun->last > unrun->first) {
        text_format(&unrun->ranges, "-%ld", unrun->last);
    }
    unrun->first = 0;
}

/* A row is `count:line:text`. The count is - for no code, and ##### for code that never ran. */
static void read_row(const char *row, Unrun *unrun)
{
    const char *count = row + strspn(row, " ");
    const char *colon = count + strspn(count, "#0123456789*");
    if (colon == count || *colon != ':') {
        return;
    }
    unrun->total++;
    char *code = NULL;
    const long line = strtol(colon + 1, &code, 10);
    if (*count != '#' || *code != ':') {
        end_range(unrun);
        return;
    }
    unrun->missed++;
    unrun->first = unrun->first > 0 ? unrun->first : line;
    unrun->last = line;
    text_format(&unrun->listing, "%6ld  ", line);
    escape_line(&unrun->listing, code + 1);
    text_add(&unrun->listing, "\n");
}

static void add_unrun_lines(const char *listing, Text *out)
{
    StringList rows = {0};
    Unrun unrun = {0};
    Text words = {0};
    list_split(&rows, listing, "\n");
    for (size_t i = 0; i < rows.count; i++) {
        read_row(rows.items[i], &unrun);
    }
    end_range(&unrun);
    text_format(&words, "\nYour tests run %zu of the %zu lines of code in your file.",
                unrun.total - unrun.missed, unrun.total);
    if (unrun.missed > 0) {
        text_format(&words, " Never run: %s.", text_string(&unrun.ranges));
    }
    text_wrap(out, text_string(&words), 0);
    text_add(out, unrun.missed <= LISTED_LINES ? text_string(&unrun.listing) : "");
    text_free(&words);
    text_free(&unrun.ranges);
    text_free(&unrun.listing);
    list_free(&rows);
}

static bool list_lines(const Coverage *coverage, Text *out, Error *error)
{
    const char *const argv[] = {coverage->gcov, "--stdout", coverage->counts.text, NULL};
    Text listing = {0};
    const bool ok = run_tool(argv, coverage->folder.text, &listing, error);
    if (ok) {
        add_unrun_lines(text_string(&listing), out);
    }
    text_free(&listing);
    return ok;
}

static bool write_pages(const Coverage *coverage, Text *out, Error *error)
{
    const char *pages = coverage->tests->pages;
    Path target;
    const char *const capture[] = {"lcov",       "--quiet",     "--capture",    "--directory",
                                   ".",          "--gcov-tool", coverage->gcov, "--output-file",
                                   "lines.info", NULL};
    const char *const render[] = {"genhtml",
                                  "--quiet",
                                  "--legend",
                                  "--title=My tests",
                                  "--no-function-coverage",
                                  "--prefix",
                                  coverage->scratch.text,
                                  "-o",
                                  target.text,
                                  "lines.info",
                                  NULL};
    if (!folder_make(pages, error)) {
        return false;
    }
    if (!realpath(pages, target.text)) {
        return FAILURE(error, "cannot enter %s", pages);
    }
    if (!run_tool(capture, coverage->folder.text, NULL, error) ||
        !run_tool(render, coverage->folder.text, NULL, error)) {
        return false;
    }
    const char *lab = coverage->tests->judge->lab.name;
    text_add(out, "Coverage page: ");
    escape_line(out, path_format("%s/%s/%s.c.gcov.html", pages, lab, lab).text);
    text_add(out, "\n");
    return true;
}

static void go_without(const char *loss, const Error *error)
{
    Text safe = {0};
    escape_plain(&safe, error->message, strlen(error->message));
    fprintf(stderr, "simlab: %s: %s\n", loss, text_string(&safe));
    text_free(&safe);
}

bool suite_coverage(const MyTests *tests, const Text *suite, Text *out, Error *error)
{
    static const char no_lines[] = "the lines that your tests never run are not shown";
    static const char no_page[] = "there is no coverage page";
    Coverage coverage = {.tests = tests, .gcc = tests->judge->compiler};
    if (coverage.gcc.clang &&
        !(tool_present("gcc", no_lines) && compiler_find("gcc", &coverage.gcc, error))) {
        return true;
    }
    const Path gcov = gcov_for(&coverage.gcc);
    coverage.gcov = gcov.text;
    if (!tool_present(gcov.text, no_lines)) {
        return true;
    }
    Path scratch;
    if (!scratch_create(&scratch, error)) {
        return false;
    }
    if (!realpath(scratch.text, coverage.scratch.text)) {
        coverage.scratch = scratch;
    }
    coverage.folder = path_format("%s/%s", coverage.scratch.text, tests->judge->lab.name);
    Error trouble;
    if (!count_lines(&coverage, suite, &trouble) || !list_lines(&coverage, out, &trouble)) {
        go_without(no_lines, &trouble);
    } else if (tool_present("lcov", no_page) && !write_pages(&coverage, out, &trouble)) {
        go_without(no_page, &trouble);
    }
    scratch_remove(&scratch);
    return true;
}
