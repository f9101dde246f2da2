/* simlab debug: a debugger, stopped in the student's function on the failing case. */
#include "cli/student/commands.h"

#include "cli/student/check_option.h"
#include "cli/subject.h"
#include "report/case_table.h"
#include "report/explain.h"
#include "student/debug.h"
#include "student/rerun.h"

#include <stdio.h>

static void add_first_steps(const Debugger *debugger, Text *out)
{
    Text words = {0};
    text_format(&words,
                "%s stops at the start of that call. Type `next` to run a line, `step` to go into "
                "a function, `print NAME` or `%s` to see values, `finish` to see the result, and "
                "`quit` to leave.",
                debugger->name, debugger->show_locals);
    text_add(out, "\n");
    text_wrap(out, text_string(&words), 0);
    text_add(out, "\n");
    text_free(&words);
}

/* Adds what there is to say first. False if there is nothing to debug. */
static bool introduce(const Subject *subject, const Result *result, const CheckResult *check,
                      Text *out)
{
    const TextStyle style = {terminal_wants_colour(), text_string(&subject->variables)};
    if (result->status != LIBRARY_BUILT) {
        report_unbuilt(result, &style, out);
        return false;
    }
    if (!check) {
        text_add(out, "Every check passes. To step through one anyway, name it with CHECK=.\n");
        return false;
    }
    report_meaning(check, &style, out);
    if (check->status == CHECK_SKIP || (check->failing && !shown_case(check))) {
        report_next(&style, "explain", check, out);
        return false;
    }
    explain_case(check, out);
    return true;
}

static bool debug_subject(const Call *call, const Subject *subject, Error *error)
{
    const Debugger *debugger = debugger_find(error);
    if (!debugger) {
        return false;
    }
    Result result;
    Text out = {0};
    const CheckResult *check = NULL;
    bool ok = judge_source(&subject->judge, &subject->source, &subject->options, &result, error) &&
              call_check(call, &result, &check, error);
    const bool wanted = ok && introduce(subject, &result, check, &out);
    if (wanted) {
        add_first_steps(debugger, &out);
    }
    fputs(text_string(&out), stdout);
    if (wanted) {
        ok = debug_start(debugger, &subject->judge, &subject->source, subject->options.seed, check,
                         error);
    }
    text_free(&out);
    result_free(&result);
    return ok;
}

static ExitStatus debug(const Call *call, Error *error)
{
    Subject subject = {0};
    bool ok = false;
    if (call_value(call, "rerun")) {
        ok = call_rerun(call, &subject, error) &&
             rerun_check(&subject.judge, subject.options, call_value(call, "plan"), true, error);
    } else {
        ok = subject_open(call, &subject, error) && debug_subject(call, &subject, error);
    }
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command debug_command = {
    .name = "debug",
    .summary = "start gdb or lldb in your function, on the case that fails",
    .operands = "check",
    .run = debug,
    .options =
        {
            LAB_OPTION,
            CHECK_OPTION,
            SRC_OPTION,
            SEED_OPTION,
            COURSE_OPTION,
            CC_OPTION,
            {"rerun", "KIND", "for simlab's own use: the run under the debugger"},
            {"plan", "CASES", "for simlab's own use: the cases of that run"},
        },
};
