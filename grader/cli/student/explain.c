/* simlab explain: the experiment behind one check. */
#include "cli/student/commands.h"

#include "cli/student/check_option.h"
#include "cli/subject.h"
#include "report/evidence.h"
#include "report/explain.h"
#include "student/crash_line.h"
#include "student/rerun.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Subject subject;
    Library library;
    Result verdict; /* as `grade` gives it */
    TextStyle style;
    bool full;
    Text out;
} Explanation;

static void add_mishap(Explanation *explanation, const CheckResult *check)
{
    Text place = {0};
    mishap_place(check, &place);
    const bool rerun = crash_line_findable(&explanation->verdict, check);
    text_add(&explanation->out, place.length > 0 || rerun ? "\nWhere it went wrong\n" : "");
    text_wrap(&explanation->out, text_string(&place), 2);
    if (rerun) {
        const Subject *subject = &explanation->subject;
        crash_line_find(&subject->judge, &subject->source, subject->options.seed, check,
                        &explanation->out);
    }
    text_free(&place);
}

static bool add_experiment(Explanation *explanation, const char *name, Error *error)
{
    const JudgeOptions options = {explanation->subject.options.seed, .explain = true, .only = name};
    Result result;
    const bool ok =
        judge_library(&explanation->subject.judge, &explanation->library, &options, &result, error);
    if (ok) {
        const CheckResult *check = result_check(&result, name);
        explain_method(&result, check, &explanation->style, &explanation->out);
        explain_evidence(check, explanation->full, &explanation->out);
        explain_prints(&result, explanation->full, &explanation->out);
        add_mishap(explanation, check);
    }
    result_free(&result);
    return ok;
}

/* The failure that keeps a skipped check from running. */
static const CheckResult *obstacle_of(const Result *verdict, const CheckResult *skipped)
{
    const char *needs = verdict->suite->stages[skipped->stage]->needs;
    for (const CheckResult *check = verdict->checks; check < skipped; check++) {
        const bool in_the_way =
            check->stage == skipped->stage
                ? check->ending == ENDING_TIMEOUT
                : needs && has_word(needs, verdict->suite->stages[check->stage]->name);
        if (check->status == CHECK_FAIL && in_the_way) {
            return check;
        }
    }
    return result_first_failure(verdict);
}

static void add_skip(Explanation *explanation, const CheckResult *check)
{
    const CheckResult *obstacle = obstacle_of(&explanation->verdict, check);
    explain_method(&explanation->verdict, check, &explanation->style, &explanation->out);
    text_add(&explanation->out, "\nWhy it was not run\n");
    char *reason =
        obstacle->stage == check->stage
            ? string_format("The check %s timed out, which ends its stage.", obstacle->check->name)
            : string_format("It relies on your functions of the stage %s, which still fails. Its "
                            "numbers would show that mistake again, and hide its own.",
                            explanation->verdict.suite->stages[obstacle->stage]->name);
    text_wrap(&explanation->out, reason, 2);
    free(reason);
    report_next(&explanation->style, "explain", obstacle, &explanation->out);
}

static void add_all_pass(Explanation *explanation)
{
    Text words = {0};
    text_add(&words,
             "Every check passes. To see the experiment behind one, add CHECK= with one of ");
    add_check_names(&explanation->verdict, &words);
    text_add(&words, ".");
    text_wrap(&explanation->out, text_string(&words), 0);
    text_free(&words);
    report_next(&explanation->style, "submit", NULL, &explanation->out);
}

static bool explain_check(Explanation *explanation, const CheckResult *check, Error *error)
{
    const CheckResult *first = result_first_failure(&explanation->verdict);
    if (explanation->verdict.status != LIBRARY_BUILT) {
        report_unbuilt(&explanation->verdict, &explanation->style, &explanation->out);
    } else if (!check) {
        add_all_pass(explanation);
    } else if (check->status == CHECK_SKIP) {
        add_skip(explanation, check);
    } else if (!add_experiment(explanation, check->check->name, error)) {
        return false;
    } else if (check->status == CHECK_FAIL) {
        report_next(&explanation->style, "hint", check == first ? NULL : check, &explanation->out);
    } else {
        report_next(&explanation->style, first ? "explain" : "submit", first, &explanation->out);
    }
    return true;
}

static ExitStatus rerun(const Call *call, Error *error)
{
    Subject subject = {0};
    crash_line_set_traps(call_value(call, "rerun"));
    const bool ok =
        call_rerun(call, &subject, error) &&
        rerun_check(&subject.judge, subject.options, call_value(call, "plan"), false, error);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

static ExitStatus explain(const Call *call, Error *error)
{
    if (call_value(call, "rerun")) {
        return rerun(call, error);
    }
    Explanation explanation = {.full = call_switch(call, "full")};
    Subject *subject = &explanation.subject;
    bool ok = subject_open(call, subject, error);
    if (ok) {
        const LibrarySpec spec = judge_library_spec(&subject->judge, &subject->source);
        const CheckResult *check = NULL;
        explanation.style = (TextStyle){terminal_wants_colour(), text_string(&subject->variables)};
        ok = library_build(&spec, &explanation.library, error) &&
             judge_library(&subject->judge, &explanation.library, &subject->options,
                           &explanation.verdict, error) &&
             call_check(call, &explanation.verdict, &check, error) &&
             explain_check(&explanation, check, error);
    }
    fputs(text_string(&explanation.out), stdout);
    text_free(&explanation.out);
    result_free(&explanation.verdict);
    library_free(&explanation.library);
    subject_free(subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command explain_command = {
    .name = "explain",
    .summary = "show the experiment behind a check, and its numbers",
    .operands = "check",
    .run = explain,
    .options =
        {
            LAB_OPTION,
            CHECK_OPTION,
            {"full", NULL, "show every row of the tables, and the inputs of every case"},
            SRC_OPTION,
            SEED_OPTION,
            COURSE_OPTION,
            CC_OPTION,
            {"rerun", "KIND", "for simlab's own use: the run under a sanitizer"},
            {"plan", "CASES", "for simlab's own use: the cases of that run"},
        },
};
