#include "class/steps.h"

#include "base/memory.h"
#include "class/diagnosis/reports.h"
#include "class/protect_files.h"
#include "judge/stages.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool may_start(const ClassOptions *options, Error *error)
{
    const Guards guards = guards_probe();
    if (access(options->submissions, R_OK) != 0) {
        return FAILURE(error, "cannot read %s: %s", options->submissions, strerror(errno));
    }
    if (options->secret && !is_file(options->secret)) {
        return FAILURE(error, "the secret %s does not exist", options->secret);
    }
    if (options->column && !options->gradebook) {
        return FAILURE(error, "COLUMN= needs GRADEBOOK=");
    }
    if (options->report_weight > 0 && options->tests_weight + options->report_weight > FULL_MARKS) {
        return FAILURE(error, "TESTS_WEIGHT=%d and REPORT_WEIGHT=%d add up to more than 100",
                       (int)options->tests_weight, (int)options->report_weight);
    }
    if (guards.landlock || guards.user || options->unguarded) {
        return true;
    }
    return FAILURE(
        error, "there is no Landlock here and no spare user, so a submission could read the answer "
               "key and other students' work. Grade on Linux, without SYSTEM=posix, and either "
               "with Linux 5.13 or later or as root. Or accept the risk with UNGUARDED=1");
}

static bool close_private_files(const ClassRun *run, Error *error)
{
    const ClassOptions *options = run->options;
    if (!guards_probe().user) {
        return true;
    }
    StringList paths = {0};
    answer_places(run->judge->lab.kit, &paths);
    const char *const named[] = {options->submissions, options->out, options->issued,
                                 options->gradebook, options->secret};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (named[i]) {
            list_add(&paths, named[i]);
        }
    }
    fputs("There is no Landlock here, so a submission can read whatever all users can.\n", stderr);
    const bool closed = protect_files(&paths, &run->judge->compiler, error);
    list_free(&paths);
    if (!options->secret) {
        fputs("Close any other copy of the answers yourself; SECRET=file closes the secret.\n",
              stderr);
    }
    if (!closed && !options->unguarded) {
        return FAILURE(error, "%s, or accept the risk with UNGUARDED=1", error->message);
    }
    return true;
}

/* Reads all that the user may have got wrong, before anything is written. */
static bool open_inputs(ClassRun *run, Error *error)
{
    const ClassOptions *options = run->options;
    const char *lab = run->judge->lab.name;
    if (!may_start(options, error) ||
        !compiler_version(&run->judge->compiler, &run->compiler, error)) {
        return false;
    }
    if (options->gradebook &&
        !gradebook_read(options->gradebook, options->column, lab, &run->book, error)) {
        return false;
    }
    if (!issued_files_open(run->judge, options->issued, &run->issued_files, error) ||
        !gather_people(run, error)) {
        return false;
    }
    if (!grading_folder_open(options->out, lab, options->seed, &run->grades, error)) {
        return false;
    }
    return close_private_files(run, error);
}

static void learn_lab(ClassRun *run)
{
    suite_functions(run->judge->suite, &run->functions);
    Error absent;
    file_read(lab_path(&run->judge->lab, LAB_TESTS).text, SOURCE_LIMIT, &run->example_suite,
              &absent);
}

static bool choose_all_work(ClassRun *run, Error *error)
{
    Members *members = &run->members;
    members_close(members);
    learn_lab(run);
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        member->layout = member->upload_count > 0 ? member->uploads[0]->layout : run->layout;
        member->own = issued_to_member(&run->issued_files, member);
        if (member->upload_count > 0 && !choose_work(run, member, error)) {
            return false;
        }
    }
    note_wrong_tokens(&run->issued_files, members);
    if (run->options->issued) {
        note_pasted_work(run);
        note_pasted_suites(run);
    }
    if (!gather_reports(run, error)) {
        return false;
    }
    /* Each worker is forked, and a fork takes longer the more memory this process holds. */
    malloc_trim(0);
    return true;
}

static bool take_steps(ClassRun *run, Error *error)
{
    if (!open_inputs(run, error) || !sort_uploads(run, error)) {
        return false;
    }
    if (!options_remember(run->options, &run->book.saved, &run->grades, error) ||
        !uploads_save(&run->grades, &run->uploads, error)) {
        return false;
    }
    if (!choose_all_work(run, error) ||
        !grading_folder_retire(&run->grades, &run->members, error)) {
        return false;
    }
    if (!grade_files(run, error)) {
        return false;
    }
    if (run->options->tests_weight > 0 && !grade_suites(run, error)) {
        return false;
    }
    if (!settle_members(run, error)) {
        return false;
    }
    if (reports_are_in_use(run) && !(write_marking_page(run, error) && marks_write(run, error))) {
        return false;
    }
    return write_scores(run, error) && write_summary(run, error);
}

bool class_grade(const Judge *judge, const ClassOptions *options, Text *report, size_t *faults,
                 Error *error)
{
    ClassRun run = {
        .judge = judge, .options = options, .members.sheet = LAYOUT_COUNT, .fixes = json_object()};
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is reported like a full disk */
    const bool ok = take_steps(&run, error);
    *faults = 0;
    for (size_t i = 0; i < run.members.count; i++) {
        *faults += run.members.items[i]->faulted;
    }
    if (ok) {
        describe_run(&run, report);
    }
    list_free(&run.moved);
    json_decref(run.fixes);
    text_free(&run.compiler);
    gradebook_free(&run.book);
    issued_files_free(&run.issued_files);
    members_free(&run.members);
    uploads_free(&run.uploads);
    list_free(&run.functions);
    list_free(&run.blank_report);
    text_free(&run.example_suite);
    grading_folder_close(&run.grades);
    return ok;
}
