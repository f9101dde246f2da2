#include "mytests/try_suite.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "mytests/check_hooks.h"
#include "mytests/suite_coverage.h"
#include "sandbox/trial.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUOTED_LINES = 24,
    NAME_LENGTH = 100,
};

bool mytests_compile(const Judge *judge, const Text *suite, Text *image, Text *remarks,
                     Error *error)
{
    char *name = string_format("test_%s", judge->lab.name);
    LibrarySpec spec = judge_library_spec(judge, suite);
    spec.name = name;
    spec.flags = CHECK_HOOKS_FLAGS;
    spec.is_suite = true;
    Text cause = {0};
    const bool ok = compile_image(judge, spec, image, &cause, error);
    free(name);
    if (ok && image->length == 0) {
        text_add(remarks, "The suite cannot be built. ");
        if (strstr(text_string(&cause), "No such file") ||
            strstr(text_string(&cause), "file not found")) {
            text_format(remarks, "It can include only \"%s.h\" and system headers.\n",
                        judge->lab.name);
        }
    }
    text_add(remarks, text_string(&cause));
    text_free(&cause);
    return ok;
}

/* NULL if there is no such line. */
static const char *line_at(const Text *code, unsigned number)
{
    const char *line = number > 0 ? text_string(code) : NULL;
    for (unsigned i = 1; line && i < number; i++) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    return line;
}

static void add_place(const TestsOutcome *outcome, const Text *suite, Text *out)
{
    static const char opening[] = "START_TEST(";
    Text code = {0};
    decode_text(text_string(suite), suite->length, &code);
    const char *line = line_at(&code, outcome->test_line);
    const char *name = line ? memmem(line, strcspn(line, "\n"), opening, strlen(opening)) : NULL;
    if (name) {
        name += strlen(opening);
        const size_t length = strcspn(name, ")\n");
        text_add(out, " The first test that does not pass is ");
        escape_plain(out, name, length < NAME_LENGTH ? length : NAME_LENGTH);
    } else if (line) {
        text_format(out, " The first test that does not pass starts on line %u",
                    outcome->test_line);
    }
    const bool asserted = line_at(&code, outcome->assertion_line) != NULL;
    if (asserted) {
        text_format(out, line ? ", at line %u" : " A fixture fails at line %u",
                    outcome->assertion_line);
    }
    text_add(out, line || asserted ? "." : "");
    text_free(&code);
}

void mytests_outcome(const TestsOutcome *outcome, const Text *suite, Text *out)
{
    switch (outcome->ending) {
    case TESTS_PASSED:
        text_format(out, "%u of %u tests passed.", outcome->run, outcome->run);
        return;
    case TESTS_FAILED:
        text_format(out, "%u of %u tests failed.", outcome->failed, outcome->run);
        break;
    case TESTS_NONE_RAN:
        text_add(out, "no test ran. main must add each test with tcase_add_test, and then call "
                      "srunner_run_all.");
        return;
    case TESTS_NOT_LOADED:
        text_add(out, "the suite did not start. It needs a main, and can call only its own "
                      "functions, the header's, Check's and the C library's.");
        return;
    case TESTS_EXITED:
        text_add(out, "the program exited before the tests were over.");
        break;
    case TESTS_CRASHED:
        text_format(out, "the program crashed, or used more than %d MiB.", TRIAL_MEMORY >> 20);
        break;
    case TESTS_TOO_SLOW:
        text_format(out, "the suite passed its limit of %d s of CPU time.", SUITE_SECONDS);
        break;
    }
    add_place(outcome, suite, out);
}

static void add_verdict(const MyTests *tests, const char *title, const TestsOutcome *outcome,
                        Text *out)
{
    Text words = {0};
    text_format(&words, "%s: ", title);
    mytests_outcome(outcome, tests->suite, &words);
    text_wrap(out, text_string(&words), 0);
    text_free(&words);
}

/* `outcome` is left alone if the file does not compile. */
static bool try_file(const MyTests *tests, const Text *suite, const char *title, const Text *source,
                     TestsOutcome *outcome, Text *out, Error *error)
{
    const LibrarySpec spec = judge_library_spec(tests->judge, source);
    Text library = {0};
    Text remarks = {0};
    const SuiteRun run = {
        .programs = tests->judge->lab.kit->programs.text, .suite = suite, .library = &library};
    bool ok = false;
    if (!compile_image(tests->judge, spec, &library, &remarks, error)) {
        goto done;
    }
    if (library.length == 0) {
        text_format(out, "%s: not tested.\n", title);
        text_quote(out, text_string(&remarks), 4, QUOTED_LINES);
    } else {
        if (!run_suite(&run, outcome, error)) {
            goto done;
        }
        add_verdict(tests, title, outcome, out);
    }
    ok = true;
done:
    text_free(&remarks);
    text_free(&library);
    return ok;
}

static bool try_both(const MyTests *tests, const Text *suite, Text *out, Error *error)
{
    TestsOutcome current = {.ending = TESTS_NOT_LOADED};
    TestsOutcome issued = {.ending = TESTS_NOT_LOADED};
    bool ok = false;
    if (!try_file(tests, suite, "On your file", tests->current, &current, out, error)) {
        goto done;
    }
    text_quote(out, text_string(&current.output), 4, QUOTED_LINES);
    text_add(out, "\n");
    if (!try_file(tests, suite, "On the issued file", tests->issued, &issued, out, error)) {
        goto done;
    }
    if (issued.ending == TESTS_PASSED) {
        text_wrap(out,
                  "That file has a defect in each stage, and your tests notice none. Write a test "
                  "that fails on it, and passes once your file is fixed.",
                  4);
    } else if (issued.ending == TESTS_FAILED && current.ending == TESTS_PASSED) {
        text_wrap(out, "Good: your tests tell your file from the one that you were given.", 4);
    }
    ok = true;
    if (current.ending == TESTS_PASSED || current.ending == TESTS_FAILED) {
        ok = suite_coverage(tests, suite, out, error);
    }
done:
    tests_outcome_free(&issued);
    tests_outcome_free(&current);
    return ok;
}

bool try_suite(const MyTests *tests, Text *out, Error *error)
{
    Text suite = {0};
    Text remarks = {0};
    bool ok = mytests_compile(tests->judge, tests->suite, &suite, &remarks, error);
    text_quote(out, text_string(&remarks), 0, QUOTED_LINES);
    text_add(out, remarks.length > 0 ? "\n" : "");
    if (ok && suite.length == 0) {
        text_add(out, tests->scorer ? "Score of the suite: 0 / 100\n" : "");
    } else if (ok) {
        ok = try_both(tests, &suite, out, error);
        if (ok && tests->scorer) {
            text_add(out, "\n");
            ok = tests->scorer(tests->judge, tests->suite, out, error);
        }
    }
    text_free(&remarks);
    text_free(&suite);
    return ok;
}
