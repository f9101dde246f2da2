/* simlab mytests: the student's own Check suite. */
#include "cli/student/commands.h"

#include "base/memory.h"
#include "cli/edition.h"
#include "cli/subject.h"
#include "mytests/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A suite called test_<lab>.c names its lab. */
static bool find_lab(const Call *call, Lab *lab, Error *error)
{
    const char *file = call_value(call, "tests");
    if (file && !call_value(call, "lab") && starts_with(path_name(file), "test_")) {
        const char *name = path_name(file) + strlen("test_");
        char *stem = copy_bytes(name, strcspn(name, "."));
        const bool found = lab_find(&call->kit, stem, lab, error);
        free(stem);
        if (found) {
            return true;
        }
    }
    return call_lab(call, lab, error);
}

static bool try_own_suite(const Call *call, const Subject *subject, Text *out, Error *error)
{
    const Lab *lab = &subject->judge.lab;
    const char *file = call_value(call, "tests");
    const char *pages = call_value(call, "out");
    const Path usual_file = lab_path(lab, LAB_TESTS);
    const Path usual_pages = path_format("build/mytests/%s", lab->name);
    Text suite = {0};
    Text issued = {0};
    const MyTests tests = {
        .judge = &subject->judge,
        .suite = &suite,
        .current = &subject->source,
        .issued = &issued,
        .pages = pages ? pages : usual_pages.text,
        .scorer = edition.score_tests,
    };
    const bool ok = file_read(file ? file : usual_file.text, SOURCE_LIMIT, &suite, error) &&
                    issued_read(&subject->judge, edition.practice, &issued, error) &&
                    try_suite(&tests, out, error);
    text_free(&issued);
    text_free(&suite);
    return ok;
}

static ExitStatus mytests(const Call *call, Error *error)
{
    if (call_value(call, HOST_OPTION)) {
        uint64_t descriptor = 0;
        if (call_number(call, HOST_OPTION, 3, INT32_MAX, &descriptor, error)) {
            host_serve((int)descriptor, error);
        }
        return EXIT_FAULT;
    }
    Lab lab;
    Subject subject = {0};
    Text out = {0};
    const bool ok = find_lab(call, &lab, error) && subject_open_lab(call, &lab, &subject, error) &&
                    try_own_suite(call, &subject, &out, error);
    fputs(text_string(&out), stdout);
    text_free(&out);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command mytests_command = {
    .name = "mytests",
    .summary = "run your own tests, and see which lines they miss",
    .operands = "tests",
    .run = mytests,
    .options =
        {
            LAB_OPTION,
            {"tests", "FILE", "the Check suite, if not the lab's test_<lab>.c"},
            SRC_OPTION,
            {"out", "DIR", "where lcov's pages go (default build/mytests/<lab>)"},
            COURSE_OPTION,
            CC_OPTION,
            {HOST_OPTION, "N", "used by simlab itself, to start a suite's process"},
        },
};
