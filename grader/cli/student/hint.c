/* simlab hint: one level deeper each time. */
#include "cli/student/commands.h"

#include "cli/student/check_option.h"
#include "cli/subject.h"
#include "report/text.h"
#include "student/hint.h"
#include "student/run_driver.h"
#include "student/tryout.h"

#include <stdio.h>

/* A run is offered only if this file gets it wrong. Otherwise the hint uses the failing case. */
static void find_tryout(const Subject *subject, Hint *hint)
{
    const CheckResult *check = hint->check;
    if (!tryout_could_show(check)) {
        return;
    }
    const LibrarySpec spec = judge_library_spec(&subject->judge, &subject->source);
    Library library;
    Text driver = {0};
    Error unusable;
    if (library_build(&spec, &library, &unusable) &&
        driver_compile(&subject->judge, &subject->source, &driver, &unusable)) {
        hint->tryout = tryout_that_shows(&subject->judge, &driver, &library, check->check,
                                         &hint->tryout_value);
    }
    text_free(&driver);
    library_free(&library);
}

static void add_hint(const Call *call, const Subject *subject, const Result *result,
                     const CheckResult *check, HintLevel level, const TextStyle *style, Text *out)
{
    const char *name = check->check->name;
    const HintLevel last = hint_recall(result->lab, name);
    const bool chosen = level != HINT_NONE;
    level = chosen ? level : last < HINT_FUNCTION ? last + 1 : last;
    const bool kept = hint_remember(result->lab, name, level);

    text_format(out, "%s, check %s: ", result->lab, name);
    report_finding(check, out);
    text_add(out, "\n");
    Text variables = {0};
    call_repeat(call, "SRC COURSE CC", &variables);
    Hint hint = {result, check, .run_variables = text_string(&variables),
                 .check_variables = style->variables};
    if (level >= HINT_EXPERIMENT) {
        find_tryout(subject, &hint);
    }
    hint_text(&hint, level, out);
    text_free(&variables);
    if (level == HINT_FUNCTION) {
        text_format(out, "\nThat is the last hint.\nNext: fix the file, then %s grade %s\n",
                    command_prefix(), style->variables);
        return;
    }
    text_format(out, "\nNext: %s; if still stuck, %s hint %s",
                level == HINT_MEANING ? "look for the cause" : "try it", command_prefix(),
                style->variables);
    if (check != result_first_failure(result)) {
        text_format(out, " CHECK=%s", name);
    }
    if (!kept) {
        text_format(out, " LEVEL=%d", (int)level + 1);
    }
    text_add(out, "\n");
}

static bool advise(const Call *call, const Subject *subject, const Result *result, Text *out,
                   Error *error)
{
    const TextStyle style = {terminal_wants_colour(), text_string(&subject->variables)};
    const CheckResult *first = result_first_failure(result);
    const CheckResult *check = NULL;
    uint64_t level = HINT_NONE;
    if (!call_number(call, "level", HINT_MEANING, HINT_FUNCTION, &level, error) ||
        !call_check(call, result, &check, error)) {
        return false;
    }
    if (result->status != LIBRARY_BUILT) {
        report_unbuilt(result, &style, out);
    } else if (!first) {
        text_add(out, "Every check passes, so there is nothing to hint at.\n");
        report_next(&style, "submit", NULL, out);
    } else if (check->status != CHECK_FAIL) {
        report_check(check, &style, out);
        text_add(out, "Only a check that fails has hints.\n");
        report_next(&style, "hint", NULL, out);
    } else {
        add_hint(call, subject, result, check, (HintLevel)level, &style, out);
    }
    return true;
}

static ExitStatus hint(const Call *call, Error *error)
{
    Subject subject;
    Result result = {0};
    Text out = {0};
    const bool ok =
        subject_open(call, &subject, error) &&
        judge_source(&subject.judge, &subject.source, &subject.options, &result, error) &&
        advise(call, &subject, &result, &out, error);
    fputs(text_string(&out), stdout);
    text_free(&out);
    result_free(&result);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command hint_command = {
    .name = "hint",
    .summary = "give a hint for the first failing check, deeper each time",
    .operands = "check",
    .run = hint,
    .options =
        {
            LAB_OPTION,
            CHECK_OPTION,
            {"level", "N", "1, 2 or 3 (default one deeper than last time)"},
            SRC_OPTION,
            SEED_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
