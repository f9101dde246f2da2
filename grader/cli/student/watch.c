/* simlab watch: the verdict again on each save. */
#include "cli/student/commands.h"

#include "cli/student/say.h"
#include "cli/subject.h"
#include "report/text.h"
#include "student/watch.h"

#include <stdio.h>

static const char CLEAR_SCREEN[] = "\033[H\033[2J";

/* A fault is shown, and the next save gets another try. */
static void grade_once(Subject *subject)
{
    const TextStyle style = {terminal_wants_colour(), text_string(&subject->variables)};
    Result result = {0};
    Text out = {0};
    Error error;
    text_truncate(&subject->source, 0);
    if (file_read(subject->path.text, SOURCE_LIMIT, &subject->source, &error) &&
        judge_source(&subject->judge, &subject->source, &subject->options, &result, &error)) {
        text_add(&out, style.colour ? CLEAR_SCREEN : "");
        report_text(&result, &style, &out);
        fputs(text_string(&out), stdout);
    } else {
        complain("%s", error.message);
    }
    say("Watching %s: save it to grade again, or press Ctrl-C to stop.\n",
        short_path(subject->path.text));
    text_free(&out);
    result_free(&result);
}

static ExitStatus watch(const Call *call, Error *error)
{
    Subject subject;
    if (subject_open(call, &subject, error)) {
        /* Only a signal ends this, or an output that can no longer be written. */
        Save save = save_now(subject.path.text);
        for (grade_once(&subject); fflush(stdout) == 0; grade_once(&subject)) {
            save = save_await(subject.path.text, &save);
            say("\n");
        }
    }
    subject_free(&subject);
    return EXIT_FAULT;
}

const Command watch_command = {
    .name = "watch",
    .summary = "grade again each time the file is saved",
    .operands = "src",
    .run = watch,
    .options = {LAB_OPTION, SRC_OPTION, SEED_OPTION, COURSE_OPTION, CC_OPTION},
};
