/* Grades the files, each in a new simlab process. A student's code runs in a fork of its judge and
 * could read the judge's memory, so each judge is told about only that one file. */
#include "class/steps.h"

#include "base/memory.h"
#include "base/pool.h"
#include "base/scratch.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DIFFS_AT_ONCE = 16,
};

typedef struct {
    ClassRun *run;
    Member **waiting;
    Comparison *comparisons; /* one for each waiting member; the first `compared` are done */
    size_t count;
    size_t compared;
} FileGrading;

static Path worker_program(const ClassRun *run)
{
    return path_format("%s/simlab", run->judge->lab.kit->programs.text);
}

Digest grader_digest(const ClassRun *run, const StringList *more)
{
    const Lab *lab = &run->judge->lab;
    StringList paths = {0};
    StringList names = {0};
    list_add(&paths, worker_program(run).text);
    list_add(&paths, run->judge->header.text);
    if (!lab->in_course) {
        list_format(&paths, "%s/checks/%s.so", lab->kit->programs.text, lab->name);
    }
    folder_list(lab_path(lab, LAB_CHECKS).text, "", &names);
    for (size_t i = 0; i < names.count; i++) {
        list_format(&paths, "%s/%s", lab_path(lab, LAB_CHECKS).text, names.items[i]);
    }
    list_add_all(&paths, more);
    Text all = {0};
    text_add(&all, text_string(&run->compiler));
    for (size_t i = 0; i < paths.count; i++) {
        Error absent;
        file_read(paths.items[i], NO_SIZE_LIMIT, &all, &absent);
    }
    const Digest digest = digest_of(&all);
    text_free(&all);
    list_free(&names);
    list_free(&paths);
    return digest;
}

static int become_worker(size_t index, const void *context)
{
    const FileGrading *grading = context;
    const ClassRun *run = grading->run;
    const Lab *lab = &run->judge->lab;
    const Path program = worker_program(run);
    const Path source =
        grading_folder_source_path(&run->grades, grading->waiting[index]->work.file->digest.text);
    StringList argv = {0};
    list_add(&argv, program.text);
    list_split(&argv, "grade --format=json", " ");
    list_format(&argv, "--lab=%s", lab->name);
    list_format(&argv, "--seed=%" PRIu64, run->grades.seed);
    list_format(&argv, "--cc=%s", run->judge->compiler.program.text);
    list_format(&argv, "--course=%s", lab->kit->course.text);
    list_format(&argv, "--src=%s", source.text);
    StringList environment = {0};
    list_add(&environment, "PATH=/usr/local/bin:/usr/bin:/bin");
    list_format(&environment, "TMPDIR=%s", scratch_root());
    dup2(STDOUT_FILENO, STDERR_FILENO);
    execve(program.text, argv.items, environment.items);
    printf("cannot start %s: %s", program.text, strerror(errno));
    list_free(&environment);
    list_free(&argv);
    return EXIT_FAULT;
}

static bool is_grade(const json_t *result)
{
    return status_named(record_text(result, "status")) != STATUS_COUNT &&
           json_is_integer(json_object_get(result, "score"));
}

/* Starting `diff` takes longer than comparing one file, so each run of it compares several. */
static bool compare_up_to(size_t index, FileGrading *grading, Error *error)
{
    while (grading->compared <= index) {
        Comparison *batch = &grading->comparisons[grading->compared];
        size_t size = 0;
        for (; size < DIFFS_AT_ONCE && grading->compared < grading->count; size++) {
            const Member *member = grading->waiting[grading->compared++];
            Error unread; /* the error comes up again when this student's record is written */
            if (!read_comparison(grading->run, member, &batch[size], &unread)) {
                comparison_free(&batch[size]);
                batch[size] = (Comparison){0};
            }
        }
        if (!diff_pairs(batch, size, error)) {
            return false;
        }
    }
    return true;
}

static bool take_result(size_t index, const Exit *exit, void *context, Error *error)
{
    FileGrading *grading = context;
    ClassRun *run = grading->run;
    Member *member = grading->waiting[index];
    if (!compare_up_to(index, grading, error)) {
        return false;
    }
    const char *said = text_string(&exit->output);
    /* A warning of the system's loader may come before the result. */
    const char *start = exit->status == 0 ? strchr(said, '{') : NULL;
    json_t *result = start ? json_loads(start, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    bool ok = true;
    if (is_grade(result)) {
        json_t *former = record_load(&run->grades, member);
        const Comparison *pair = &grading->comparisons[index];
        const Graded fresh = {result, pair->before_name ? pair : NULL};
        ok = record_update(run, member, former, &fresh, error);
        run->graded_now++;
        json_decref(former);
    } else if (exit->signal) {
        member_fault(member, "%s", strsignal(exit->signal));
    } else {
        said += starts_with(said, "simlab: ") ? strlen("simlab: ") : 0;
        member_fault(member, "%.*s", (int)strcspn(said, "\n"), said);
    }
    json_decref(result);
    comparison_free(&grading->comparisons[index]);
    return ok;
}

static bool plan(FileGrading *grading, Member *member, Error *error)
{
    const ClassRun *run = grading->run;
    json_t *former = record_load(&run->grades, member);
    bool ok = true;
    if (member->work.file && !record_is_current(run, member, former)) {
        grading->waiting[grading->count++] = member;
        if (former && member->override.reasons.count > 0 &&
            strcmp(record_text(former, "sha256"), member->work.file->digest.text) != 0) {
            list_add(&member->notes, "the file has changed, and the override still applies");
        }
    } else {
        ok = record_update(run, member, former, NULL, error);
    }
    json_decref(former);
    return ok;
}

bool grade_files(ClassRun *run, Error *error)
{
    run->grader = grader_digest(run, &(StringList){0});
    FileGrading grading = {
        .run = run,
        .waiting = allocate(run->members.count, sizeof(Member *)),
        .comparisons = allocate(run->members.count, sizeof(Comparison)),
    };
    bool ok = true;
    for (size_t i = 0; ok && i < run->members.count; i++) {
        Member *member = run->members.items[i];
        if (member->upload_count > 0 && !member->faulted) {
            ok = plan(&grading, member, error);
        }
    }
    const Pool pool = {
        .count = grading.count,
        .at_once = run->options->jobs,
        .job = become_worker,
        .done = take_result,
        .context = &grading,
        .progress = "Grading",
    };
    if (ok) {
        ok = pool_run(&pool, error);
    }
    for (size_t i = 0; i < grading.compared; i++) {
        comparison_free(&grading.comparisons[i]);
    }
    free(grading.comparisons);
    free(grading.waiting);
    return ok;
}
