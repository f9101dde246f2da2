#include "authoring/reference_coverage.h"

#include "base/scratch.h"
#include "defects/catalogue.h"

#include <stdlib.h>
#include <string.h>

static bool run_in(const char *folder, const char *const *argv, Text *output, Error *error)
{
    /* Variables such as GCOV_PREFIX would send the counts elsewhere. */
    unsetenv("GCOV_PREFIX");
    unsetenv("GCOV_PREFIX_STRIP");
    return process_succeeds(&(Launch){.argv = argv, .directory = folder}, output, error);
}

static bool build(const Judge *judge, const char *folder, Error *error)
{
    const Path headers = lab_path(&judge->lab, LAB_FOLDER);
    const char *const compile[] = {"gcc", "-std=gnu17", "-fPIC",      "--coverage",  "-pipe",
                                   "-c",  "-iquote",    headers.text, "reference.c", NULL};
    const char *const link[] = {"gcc", "--coverage",   "-shared",     "-Wl,-Bsymbolic",
                                "-o",  "reference.so", "reference.o", NULL};
    Text source = {0};
    const bool ok = answer_read(lab_path(&judge->lab, LAB_REFERENCE).text, &source, error) &&
                    file_write(path_format("%s/reference.c", folder).text, &source, error) &&
                    run_in(folder, compile, NULL, error) && run_in(folder, link, NULL, error);
    text_free(&source);
    return ok;
}

static bool run_checks(const Judge *judge, const char *folder, uint64_t seeds, Error *error)
{
    const Path built = path_format("%s/reference.so", folder);
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        Result result;
        const bool judged = judge_library(judge, &(Library){.unconfined_path = built.text},
                                          &(JudgeOptions){.seed = seed}, &result, error);
        const int score = result_score(&result);
        result_free(&result);
        if (!judged) {
            return false;
        }
        if (score != FULL_MARKS) {
            return FAILURE(error,
                           "the reference fails when built for gcov; can programs run from %s?",
                           scratch_root());
        }
    }
    return true;
}

/* A line of gcov's listing is `count:number:code`. Its count is - for no code, and ##### for 0. */
static void read_listing(const Text *listing, Coverage *coverage)
{
    StringList lines = {0};
    list_split(&lines, text_string(listing), "\n");
    bool in_reference = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *count = lines.items[i] + strspn(lines.items[i], " ");
        char *code = strchr(count, ':');
        if (!code) {
            continue;
        }
        const unsigned long number = strtoul(code + 1, &code, 10);
        if (number == 0 && starts_with(code, ":Source:")) {
            in_reference = strcmp(code, ":Source:reference.c") == 0;
        }
        if (in_reference && number > 0 && *count != '-') {
            coverage->lines++;
            text_format(&coverage->trace, "DA:%lu,%llu\n", number, strtoull(count, NULL, 10));
            if (*count == '#') {
                list_format(&coverage->missed, "line %lu never runs: %s", number,
                            code + strspn(code, ": \t"));
            }
        }
    }
    list_free(&lines);
}

bool coverage_measure(const Judge *judge, uint64_t seeds, Coverage *coverage, Error *error)
{
    *coverage = (Coverage){0};
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    Text listing = {0};
    const char *const gcov[] = {"gcov", "--stdout", "reference.c", NULL};
    const bool ok = build(judge, folder.text, error) &&
                    run_checks(judge, folder.text, seeds, error) &&
                    run_in(folder.text, gcov, &listing, error);
    scratch_remove(&folder);
    text_format(&coverage->trace, "TN:\nSF:%s\n", lab_path(&judge->lab, LAB_REFERENCE).text);
    read_listing(&listing, coverage);
    text_format(&coverage->trace, "LF:%zu\nLH:%zu\nend_of_record\n", coverage->lines,
                coverage->lines - coverage->missed.count);
    text_free(&listing);
    if (ok && coverage->lines == 0) {
        return FAILURE(error, "gcov lists no line of the reference");
    }
    return ok;
}

bool coverage_write(const Coverage *coverage, const char *folder, bool as_pages, Error *error)
{
    const char *const genhtml[] = {
        "genhtml", "--quiet", "--no-function-coverage", "-o", "coverage", "coverage.info", NULL};
    if (!file_write(path_format("%s/coverage.info", folder).text, &coverage->trace, error)) {
        return false;
    }
    return as_pages ? run_in(folder, genhtml, NULL, error) : true;
}

void coverage_free(Coverage *coverage)
{
    list_free(&coverage->missed);
    text_free(&coverage->trace);
}
