#include "class/options.h"

#include "base/escape.h"
#include "base/memory.h"
#include "class/layouts/github.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* An export is often deleted once it has been used, so the folder keeps a copy. */
static const char SHEET_COPY[] = "state/export.csv";

static void recall_string(ClassOptions *options, const char *variable, const char *kept,
                          const char **value)
{
    if (*value) {
        *value = strcmp(*value, "none") == 0 ? NULL : *value;
    } else if (*kept) {
        *value = list_format(&options->strings, "%s", kept);
        text_format(&options->recalled, " %s=", variable);
        escape_shell(&options->recalled, kept);
    }
}

static bool recall_path(ClassOptions *options, const char *variable, const char *kept,
                        const char **value, Error *error)
{
    if (!*value && *kept && access(kept, F_OK) != 0) {
        return FAILURE(error, "%s was graded with %s=%s, which is gone; give its new place%s",
                       options->out, variable, kept,
                       value == &options->course ? "" : ", or the value none");
    }
    recall_string(options, variable, kept, value);
    return true;
}

static void recall_number(const json_t *stored, const char *key, uint64_t *value)
{
    if (*value == NOT_GIVEN) {
        *value = (uint64_t)json_integer_value(json_object_get(stored, key));
    }
}

/* A damaged class.json is ignored here. It is reported when the folder is opened. */
bool options_recall(ClassOptions *options, Error *error)
{
    json_t *stored = json_load_file(path_format("%s/class.json", options->out).text, 0, NULL);
    const Path sheet = path_format("%s/%s", options->out, SHEET_COPY);
    if (options->gradebook && !options->roster && is_github_roster(options->gradebook)) {
        options->roster = options->gradebook;
        options->gradebook = NULL;
    }
    if (!options->lab && *record_text(stored, "lab")) {
        options->lab = list_format(&options->strings, "%s", record_text(stored, "lab"));
    }
    recall_string(options, "GRADEBOOK", is_file(sheet.text) ? sheet.text : "", &options->gradebook);
    recall_string(options, "COLUMN", options->gradebook ? record_text(stored, "column") : "",
                  &options->column);
    recall_number(stored, "tests_weight", &options->tests_weight);
    recall_number(stored, "report_weight", &options->report_weight);
    recall_number(stored, "late_penalty", &options->late_penalty);
    const bool ok =
        recall_path(options, "ISSUED", record_text(stored, "issued"), &options->issued, error) &&
        recall_path(options, "COURSE", record_text(stored, "course"), &options->course, error) &&
        recall_path(options, "TEAMS", record_text(stored, "teams"), &options->teams, error) &&
        recall_path(options, "ROSTER", record_text(stored, "roster"), &options->roster, error);
    json_decref(stored);
    return ok;
}

static void put_path(json_t *settings, const char *key, const char *path)
{
    Path absolute;
    if (path && realpath(path, absolute.text)) {
        record_put(settings, key, absolute.text);
    }
}

bool options_remember(const ClassOptions *options, const Text *sheet, const GradingFolder *grades,
                      Error *error)
{
    json_t *settings = json_pack("{sI sI sI}", "tests_weight", (json_int_t)options->tests_weight,
                                 "report_weight", (json_int_t)options->report_weight,
                                 "late_penalty", (json_int_t)options->late_penalty);
    if (options->column) {
        record_put(settings, "column", options->column);
    }
    put_path(settings, "issued", options->issued);
    put_path(settings, "course", options->course);
    put_path(settings, "teams", options->teams);
    put_path(settings, "roster", options->roster);
    const bool saved = grading_folder_save_settings(grades, settings, error);
    json_decref(settings);
    if (!saved) {
        return false;
    }
    if (!options->gradebook) {
        unlink(grading_folder_path(grades, SHEET_COPY).text);
        return true;
    }
    return grading_folder_write(grades, SHEET_COPY, sheet, error);
}

void options_free(ClassOptions *options)
{
    text_free(&options->recalled);
    list_free(&options->strings);
}
