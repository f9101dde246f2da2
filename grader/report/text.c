#include "report/text.h"

#include "base/memory.h"
#include "report/case_table.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MESSAGE_INDENT = 8,
    SCORE_COLUMN = 63,
    INPUT_LINES = 2,
    ERROR_LINES = 20,
    WARNING_LINES = 10,
};

static const char BOLD[] = "1";
static const char RED[] = "1;31";
static const char GREEN[] = "32";
static const char YELLOW[] = "33";

bool terminal_wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static void paint(Text *out, const TextStyle *style, const char *colour, const char *words)
{
    if (style->colour) {
        text_format(out, "\033[%sm%s\033[0m", colour, words);
    } else {
        text_add(out, words);
    }
}

static void add_heading(Text *out, const TextStyle *style, const char *name, int points, int most)
{
    Text line = {0};
    text_format(&line, "%-*s %*d / %d", SCORE_COLUMN, name, most < 100 ? 4 : 3, points, most);
    paint(out, style, BOLD, text_string(&line));
    text_add(out, "\n");
    text_free(&line);
}

void report_finding(const CheckResult *check, Text *out)
{
    if (check->status == CHECK_SKIP) {
        text_format(out, "skip: %s", text_string(&check->message));
    } else {
        text_format(out, "%s, needs %s", text_string(&check->found), text_string(&check->required));
    }
}

static void add_check_line(const CheckResult *check, const TextStyle *style, Text *out)
{
    text_add(out, "  ");
    if (check->status == CHECK_SKIP) {
        paint(out, style, YELLOW, "--  ");
    } else if (check->status == CHECK_PASS) {
        paint(out, style, GREEN, "ok  ");
    } else {
        paint(out, style, RED, "FAIL");
    }
    text_format(out, "  %-17s ", check->check->name);
    report_finding(check, out);
    text_add(out, "\n");
}

void report_meaning(const CheckResult *check, const TextStyle *style, Text *out)
{
    add_check_line(check, style, out);
    if (check->status == CHECK_FAIL) {
        const char *message = text_string(&check->message);
        char *first_line =
            copy_bytes(message, check->cases ? strcspn(message, "\n") : strlen(message));
        text_wrap(out, first_line, MESSAGE_INDENT);
        free(first_line);
    }
}

void report_check(const CheckResult *check, const TextStyle *style, Text *out)
{
    add_check_line(check, style, out);
    if (check->status == CHECK_FAIL) {
        text_wrap(out, text_string(&check->message), MESSAGE_INDENT);
    }
    if (shown_case(check)) {
        case_input_lines(check->failing, MESSAGE_INDENT, INPUT_LINES, out);
    }
}

/* To keep to one screen, the verdict says most about the failure that is to be fixed next. The
 * whole simulator's failures mostly repeat those of the stages, so it says least about them. */
static void add_check(const Result *result, const CheckResult *check, bool first_of_stage,
                      const TextStyle *style, Text *out)
{
    const bool repeated = is_whole_simulator(result->suite, check->stage);
    if (check == result_first_failure(result)) {
        report_check(check, style, out);
    } else if (first_of_stage && !repeated) {
        add_check_line(check, style, out);
        text_wrap(out, text_string(&check->message), MESSAGE_INDENT);
    } else if (first_of_stage || !repeated || !check->cases) {
        report_meaning(check, style, out);
    } else {
        add_check_line(check, style, out);
    }
}

static void add_stages(const Result *result, const TextStyle *style, Text *out)
{
    for (size_t stage = 0; stage < stage_count(result->suite); stage++) {
        Text name = {0};
        text_add(&name, result->suite->stages[stage]->name);
        if (stage_passed(result, stage) && stage_points(result, stage) == 0) {
            text_add(&name, " (its points need every stage)");
        }
        add_heading(out, style, text_string(&name), stage_points(result, stage),
                    stage_max_points(result->suite, stage));
        text_free(&name);
        size_t failures = 0;
        for (size_t i = 0; i < result->check_count; i++) {
            const CheckResult *check = &result->checks[i];
            if (check->stage == stage) {
                const bool first = check->status == CHECK_FAIL && failures++ == 0;
                add_check(result, check, first, style, out);
            }
        }
    }
}

void report_next(const TextStyle *style, const char *target, const CheckResult *check, Text *out)
{
    if (style->variables) {
        text_format(out, "\nNext: %s %s %s%s%s\n", command_prefix(), target, style->variables,
                    check ? " CHECK=" : "", check ? check->check->name : "");
    }
}

void report_unbuilt(const Result *result, const TextStyle *style, Text *out)
{
    text_wrap(out, text_string(&result->message), 0);
    if (result->diagnostics.length > 0) {
        text_add(out, "\n");
        text_quote(out, text_string(&result->diagnostics), 2, ERROR_LINES);
    }
    if (style->variables) {
        text_format(out, "\nNext: fix %s, then %s grade %s\n",
                    result->status == LIBRARY_COMPILE_ERROR ? "the first error" : "that",
                    command_prefix(), style->variables);
    }
}

void report_text(const Result *result, const TextStyle *style, Text *out)
{
    add_heading(out, style, result->lab, result_score(result), FULL_MARKS);
    text_add(out, "\n");
    if (result->status != LIBRARY_BUILT) {
        report_unbuilt(result, style, out);
        return;
    }
    if (result->diagnostics.length > 0) {
        text_add(out, "The compiler warns, which costs no points:\n");
        text_quote(out, text_string(&result->diagnostics), 2, WARNING_LINES);
        text_add(out, "\n");
    }
    add_stages(result, style, out);
    if (guards_are_only_limits(&result->guards)) {
        text_add(out,
                 "\nThe file ran without Landlock or seccomp, so grade only your own work here.\n");
    }
    const CheckResult *failure = result_first_failure(result);
    report_next(style, failure ? "explain" : "submit", failure, out);
}

void report_line(const Result *result, const TextStyle *style, Text *out)
{
    const CheckResult *failure = result_first_failure(result);
    text_format(out, "%-12s %3d / %d  ", result->lab, result_score(result), FULL_MARKS);
    if (result_score(result) == FULL_MARKS) {
        paint(out, style, GREEN, "ok");
    } else {
        paint(out, style, RED, "FAIL");
        const char *reason = text_string(failure ? &failure->message : &result->message);
        text_format(out, "  %s%s%.*s", failure ? failure->check->name : "", failure ? ": " : "",
                    (int)strcspn(reason, "\n"), reason);
    }
    text_add(out, "\n");
}
