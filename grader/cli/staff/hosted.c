/* simlab hosted: grades one submission inside an autograder package. If the grader fails, this
 * writes nothing, so the "not graded" result that the package wrote earlier stays in place. */
#include "cli/staff/commands.h"

#include "cli/subject.h"
#include "platforms/hosted.h"

static bool grade_upload(const Call *call, Platform platform, const char *folder, Text *results,
                         Error *error)
{
    const Guards guards = guards_probe();
    if (guards_are_only_limits(&guards)) {
        return FAILURE(error, "nothing here can keep a submission from writing its own result; "
                              "run the container as root, or allow Landlock or seccomp");
    }
    Judge judge;
    JudgeOptions options = {.seed = DEFAULT_SEED};
    Text source = {0};
    Text refusal = {0};
    Result result = {0};
    bool ok = false;
    if (!call_number(call, "seed", 0, MOST_SEED, &options.seed, error) ||
        !call_judge(call, &judge, error) ||
        !upload_read(folder, judge.lab.name, &source, &refusal, error)) {
        goto done;
    }
    if (refusal.length > 0) {
        results_for_refusal(platform, text_string(&refusal), results);
    } else {
        if (!judge_source(&judge, &source, &options, &result, error)) {
            goto done;
        }
        results_for_verdict(platform, &result, results);
    }
    ok = true;
done:
    result_free(&result);
    text_free(&refusal);
    text_free(&source);
    return ok;
}

static ExitStatus grade_hosted(const Call *call, Error *error)
{
    const char *name = NULL;
    const char *folder = NULL;
    const char *out = call_value(call, "out");
    Platform platform = PLATFORM_GRADESCOPE;
    Text results = {0};
    const bool ok = call_require(call, "for", &name, error) &&
                    platform_find(name, &platform, error) &&
                    call_require(call, "upload", &folder, error) &&
                    grade_upload(call, platform, folder, &results, error) &&
                    file_write(out ? out : "/dev/stdout", &results, error);
    text_free(&results);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command hosted_command = {
    .name = "hosted",
    .summary = "grade one upload as an autograder package does",
    .operands = "upload",
    .run = grade_hosted,
    .options =
        {
            LAB_OPTION,
            {"for", "PLATFORM", "gradescope or prairielearn"},
            {"upload", "DIR", "what the student sent"},
            {"out", "FILE", "where to write results.json (default standard output)"},
            SEED_OPTION,
            COURSE_OPTION,
            CC_OPTION,
        },
};
