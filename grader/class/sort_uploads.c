/* Adds this run's download to the uploads that the folder has, and finds their senders. */
#include "class/steps.h"

#include "base/memory.h"
#include "class/diagnosis/reports.h"
#include "class/download/intake.h"

#include <stdlib.h>
#include <string.h>

static bool take_download(ClassRun *run, StringList *notes, Error *error)
{
    const ClassOptions *options = run->options;
    for (size_t i = 0; i < run->uploads.count; i++) {
        if (run->uploads.items[i]->layout == LAYOUT_PLAIN && !run->uploads.items[i]->guessed) {
            members_add(&run->members, run->uploads.items[i]->label, "");
        }
    }
    Path real = {""};
    const char *own = realpath(options->submissions, real.text) ? path_name(real.text) : "";
    char *name = copy_bytes(own, strcspn(own, "."));
    Survey survey = {run->judge->lab.name, name, options->layout, .known = &run->members};
    survey.expects_clones = options->roster && options->layout == LAYOUT_COUNT;
    Uploads fresh = {0};
    const bool ok =
        intake_download(options->submissions, &run->grades, &survey, &fresh, notes, error);
    for (size_t i = 0; options->layout == LAYOUT_PLAIN && i < fresh.count; i++) {
        replace_string(&fresh.items[i]->login, fresh.items[i]->label);
    }
    run->layout = survey.layout;
    uploads_merge(&run->uploads, &fresh);
    survey_free(&survey);
    free(name);
    return ok;
}

static bool sheet_suits_uploads(const ClassRun *run, Error *error)
{
    for (size_t i = 0; run->options->gradebook && i < run->uploads.count; i++) {
        const Layout layout = run->uploads.items[i]->layout;
        if (layout_rules(layout)->own_ids && layout != run->book.layout) {
            return FAILURE(error, "the submissions are from %s and the gradebook is from %s",
                           layout_name(layout), layout_name(run->book.layout));
        }
    }
    return true;
}

static void note_settings(ClassRun *run)
{
    bool marked = run->book.tells_late;
    for (size_t i = 0; i < run->uploads.count; i++) {
        marked = marked || layout_rules(run->uploads.items[i]->layout)->marks_late;
    }
    if (run->options->late_penalty > 0 && !marked) {
        list_add(
            &run->members.notes,
            "LATE_PENALTY changed nothing, since only Canvas's download and Moodle's worksheet "
            "mark late work; take points off with the column adjust of overrides.csv");
    }
    if (run->book.guessed) {
        list_format(&run->members.notes,
                    "the gradebook has several assignments, and \"%s\" is only a guess; confirm or "
                    "change it with COLUMN=",
                    text_string(&run->book.column));
    }
}

/* Which people are known depends on the layouts of the uploads, so they are gathered again. */
bool sort_uploads(ClassRun *run, Error *error)
{
    StringList notes = {0};
    const bool taken = uploads_load(&run->grades, &run->uploads, &notes, error) &&
                       take_download(run, &notes, error);
    members_free(&run->members);
    run->members.notes = notes;
    if (!taken || !sheet_suits_uploads(run, error)) {
        return false;
    }
    if (!gather_people(run, error)) {
        return false;
    }
    note_settings(run);
    identify_senders(run);
    return overrides_apply(run, error) && marks_read(run, error);
}
