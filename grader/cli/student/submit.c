/* simlab submit: the score on several seeds, and the files to upload. */
#include "cli/student/commands.h"

#include "base/encoding.h"
#include "cli/student/say.h"
#include "cli/subject.h"
#include "report/text.h"
#include "student/issued_file.h"

#include <inttypes.h>
#include <string.h>

enum {
    SEED_COUNT = 8,
};

typedef struct {
    Result worst; /* the first with the lowest score */
    int highest;
    int count;
} Tally;

static bool hangs(const Result *result)
{
    for (size_t i = 0; i < result->check_count; i++) {
        if (result->checks[i].ending == ENDING_TIMEOUT) {
            return true;
        }
    }
    return false;
}

static bool grade_seeds(const Subject *subject, const Library *library, Tally *tally, Error *error)
{
    JudgeOptions options = subject->options;
    for (bool go_on = true; go_on && tally->count < SEED_COUNT; tally->count++) {
        Result result;
        if (!judge_library(&subject->judge, library, &options, &result, error)) {
            result_free(&result);
            return false;
        }
        const int score = result_score(&result);
        const CheckResult *failure = result_first_failure(&result);
        go_on = result.status == LIBRARY_BUILT && !hangs(&result);
        if (result.status == LIBRARY_BUILT) {
            say("seed %-4" PRIu64 " %3d / %d  %s%s\n", options.seed, score, FULL_MARKS,
                failure ? "FAIL  " : "ok", failure ? failure->check->name : "");
        }
        tally->highest = score > tally->highest ? score : tally->highest;
        if (tally->count == 0 || score < result_score(&tally->worst)) {
            result_free(&tally->worst);
            tally->worst = result;
        } else {
            result_free(&result);
        }
        options.seed = options.seed < MOST_SEED ? options.seed + 1 : 0;
    }
    return true;
}

/* A file that was issued to one student starts with a comment that holds their token. */
static void remind_of_token(const Subject *subject)
{
    static const char opening[] = "/* simlab-";
    Text issued = {0};
    Text code = {0};
    Error error;
    decode_text(text_string(&subject->source), subject->source.length, &code);
    if (issued_read(&subject->judge, NULL, &issued, &error) &&
        starts_with(text_string(&issued), opening)) {
        const char *token = issued.data + strlen("/* ");
        if (!memmem(text_string(&code), code.length, token, strcspn(token, ": \n"))) {
            say("\nYour file has lost the line that tells staff it is yours. Put it back at the "
                "top:\n%.*s\n",
                (int)strcspn(issued.data, "\n"), issued.data);
        }
    }
    text_free(&code);
    text_free(&issued);
}

static void name_files(const Subject *subject)
{
    const Lab *lab = &subject->judge.lab;
    const Path tests = lab_path(lab, LAB_TESTS);
    say("\nNothing has been sent. The files to upload:\n  %s", short_path(subject->path.text));
    const Path expected = path_format("%s.c", lab->name);
    if (strcmp(expected.text, path_name(subject->path.text)) != 0) {
        say(" (name it %s)", expected.text);
    }
    say("\n");
    if (is_file(tests.text)) {
        say("  %s (your own tests)\n", short_path(tests.text));
    }
    const Path diagnosis = path_format("%s/diagnosis.md", lab->kit->root.text);
    if (is_file(diagnosis.text)) {
        say("  %s (how you found each defect)\n", short_path(diagnosis.text));
    }
}

static void conclude(const Call *call, const Subject *subject, const Tally *tally)
{
    const Result *worst = &tally->worst;
    const int lowest = result_score(worst);
    Text variables = {0};
    Text out = {0};
    text_format(&variables, "LAB=%s", worst->lab);
    call_repeat(call, "SRC COURSE CC", &variables);
    if (worst->seed != DEFAULT_SEED) {
        text_format(&variables, " SEED=%" PRIu64, worst->seed);
    }
    const TextStyle style = {.variables = text_string(&variables)};
    if (worst->status != LIBRARY_BUILT) {
        text_add(&out, "As it is, this file would score 0.\n");
        report_unbuilt(worst, &style, &out);
    } else if (subject->header == HEADER_UNCOMMITTED) {
        say("\nThis is %d / %d with your changed header. Staff use the issued header, and "
            "with\nthat your file may not even compile. Undo your changes to the header, and try "
            "again.\n",
            lowest, FULL_MARKS);
    } else if (lowest < tally->highest) {
        say("\nThe score depends on the seed, and staff may use any: count on %d / %d.\n", lowest,
            FULL_MARKS);
    } else {
        say("\nExpect %d / %d.\n", lowest, FULL_MARKS);
    }
    if (worst->status == LIBRARY_BUILT) {
        remind_of_token(subject);
        name_files(subject);
    }
    if (result_first_failure(worst)) {
        report_next(&style, "explain", result_first_failure(worst), &out);
    } else if (lowest == FULL_MARKS && subject->header != HEADER_UNCOMMITTED) {
        text_add(&out, "\nNext: upload them where your course asks for them.\n");
    }
    say("%s", text_string(&out));
    text_free(&out);
    text_free(&variables);
}

static ExitStatus submit(const Call *call, Error *error)
{
    Subject subject;
    Library library = {0};
    Tally tally = {0};
    bool ok = subject_open(call, &subject, error);
    if (ok) {
        const LibrarySpec spec = judge_library_spec(&subject.judge, &subject.source);
        ok =
            library_build(&spec, &library, error) && grade_seeds(&subject, &library, &tally, error);
    }
    if (ok) {
        conclude(call, &subject, &tally);
    }
    result_free(&tally.worst);
    library_free(&library);
    subject_free(&subject);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command submit_command = {
    .name = "submit",
    .summary = "grade on several seeds, and name the files to upload",
    .operands = "src",
    .run = submit,
    .options =
        {
            LAB_OPTION,
            SRC_OPTION,
            {"seed", "N", "the first of the seeds (default 1)"},
            COURSE_OPTION,
            CC_OPTION,
        },
};
