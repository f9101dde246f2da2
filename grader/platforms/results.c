#include "platforms/hosted.h"

#include "base/escape.h"
#include "base/memory.h"
#include "report/text.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const char *const NAMES[] = {"gradescope", "prairielearn"};
static const TextStyle PLAIN = {0};

bool platform_find(const char *name, Platform *platform, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcasecmp(name, NAMES[i]) == 0) {
            *platform = (Platform)i;
            return true;
        }
    }
    return FAILURE(error, "there is no platform '%s'; choose %s or %s", name, NAMES[0], NAMES[1]);
}

const char *platform_name(Platform platform)
{
    return NAMES[platform];
}

/* Adds a JSON string. After escape_plain, the only control characters are line ends and tabs. */
static void add_string(Text *out, const char *string)
{
    Text safe = {0};
    escape_plain(&safe, string, strlen(string));
    text_replace(&safe, "\\", "\\\\");
    text_replace(&safe, "\"", "\\\"");
    text_replace(&safe, "\n", "\\n");
    text_replace(&safe, "\t", "\\t");
    text_format(out, "\"%s\"", text_string(&safe));
    text_free(&safe);
}

/* Starts the result of an upload that was not graded; the caller adds the closing brace. Gradescope
 * requires a score, so it gets 0. */
static void open_ungraded(Platform platform, const char *status, const char *message,
                          const char *details, Text *out)
{
    if (platform == PLATFORM_GRADESCOPE) {
        text_format(out, "{\"score\": 0, \"extra_data\": {\"status\": \"%s\"},\n", status);
        text_add(out, " \"output_format\": \"text\", \"output\": ");
    } else {
        text_add(out, "{\"gradable\": false, \"format_errors\": [");
        add_string(out, message);
        text_add(out, "],\n \"output\": ");
    }
    add_string(out, details);
}

static void add_stage(Platform platform, const Result *result, size_t stage, Text *out)
{
    Text checks = {0};
    if (stage_passed(result, stage) && stage_points(result, stage) == 0) {
        text_add(&checks, "You get these points only when every stage passes.\n");
    }
    for (size_t i = 0; i < result->check_count; i++) {
        if (result->checks[i].stage == stage) {
            report_check(&result->checks[i], &PLAIN, &checks);
        }
    }
    const int points = stage_points(result, stage);
    const int most = stage_max_points(result->suite, stage);
    text_add(out, "\n  {\"name\": ");
    add_string(out, result->suite->stages[stage]->name);
    if (platform == PLATFORM_GRADESCOPE) {
        text_format(out, ", \"score\": %d, \"max_score\": %d, \"status\": \"%s\"", points, most,
                    points == most ? "passed" : "failed");
        text_add(out, ", \"visibility\": \"visible\", \"output_format\": \"text\"");
    } else {
        text_format(out, ", \"points\": %d, \"max_points\": %d", points, most);
    }
    text_add(out, ", \"output\": ");
    add_string(out, text_string(&checks));
    text_add(out, stage + 1 < stage_count(result->suite) ? "}," : "}");
    text_free(&checks);
}

static void open_graded(Platform platform, const Result *result, Text *out)
{
    if (platform == PLATFORM_GRADESCOPE) {
        text_format(out, "{\"score\": %d, \"extra_data\": {\"status\": \"graded\"},\n",
                    result_score(result));
        text_add(out, " \"visibility\": \"visible\", \"output_format\": \"text\",\n");
    } else {
        text_format(out, "{\"gradable\": true, \"score\": %g,\n",
                    result_score(result) / (double)FULL_MARKS);
    }
    Text note = {0};
    text_format(&note, "To see the same in your own folder: make grade LAB=%s SEED=%" PRIu64 "\n",
                result->lab, result->seed);
    if (result->diagnostics.length > 0) {
        text_format(&note, "\nThe compiler warns, which costs no points:\n%s",
                    text_string(&result->diagnostics));
    }
    text_add(out, " \"output\": ");
    add_string(out, text_string(&note));
    text_free(&note);
    text_add(out, ",\n \"tests\": [");
    for (size_t stage = 0; stage < stage_count(result->suite); stage++) {
        add_stage(platform, result, stage, out);
    }
    text_add(out, "]");
}

void results_for_verdict(Platform platform, const Result *result, Text *out)
{
    if (result->status == LIBRARY_BUILT) {
        open_graded(platform, result, out);
    } else {
        Text details = {0};
        text_format(&details, "%s\n\n%s", text_string(&result->message),
                    text_string(&result->diagnostics));
        open_ungraded(platform, result_status_name(result), text_string(&result->message),
                      text_string(&details), out);
        text_free(&details);
    }
    text_add(out, "}\n");
}

void results_for_refusal(Platform platform, const char *refusal, Text *out)
{
    open_ungraded(platform, "no_source", refusal, refusal, out);
    text_add(out, "}\n");
}
