/* Scores the students' own tests. score_suite starts a new program to run each suite. */
#include "class/steps.h"

#include "base/memory.h"
#include "base/pool.h"
#include "base/scratch.h"
#include "defects/equivalents.h"
#include "mytests/scoring/score_suite.h"
#include "mytests/scoring/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Member *member;
    Digest suite;
} Waiting;

typedef struct {
    ClassRun *run;
    Digest grader;
    Path folder;
    Waiting *waiting;
    size_t count;
} Scoring;

/* Prints the score and then the feedback, or else what went wrong. */
static int score_one_suite(size_t index, const void *context)
{
    const Scoring *scoring = context;
    Text suite = {0};
    Text feedback = {0};
    TestsScore score;
    Error error;
    const bool ok = grading_folder_read_source(&scoring->run->grades,
                                               &scoring->waiting[index].suite, &suite, &error) &&
                    score_suite(scoring->run->judge, scoring->folder.text, &suite, &score, &error);
    if (ok) {
        mytests_describe(&score, &feedback);
        printf("%d\n%s", score.score, text_string(&feedback));
    }
    text_free(&feedback);
    text_free(&suite);
    return job_status(ok, &error);
}

static bool save_score(const Scoring *scoring, const Member *member, json_t *record, int score,
                       const char *text, Error *error)
{
    json_object_set_new(record, "tests",
                        json_pack("{si ss ss ss}", "score", score, "sha256",
                                  record_text(record, "tests_sha256"), "grader",
                                  scoring->grader.text, "text", text));
    return record_save(&scoring->run->grades, member, record, error);
}

static bool take_score(size_t index, const Exit *exit, void *context, Error *error)
{
    const Scoring *scoring = context;
    Member *member = scoring->waiting[index].member;
    const char *said = text_string(&exit->output);
    const char *text = strchr(said, '\n');
    json_t *record = record_load(&scoring->run->grades, member);
    bool ok = true;
    if (exit->status == 0 && text && record) {
        ok = save_score(scoring, member, record, (int)strtol(said, NULL, 10), text + 1, error);
    } else {
        member_fault(member, "the tests could not be scored: %s", said);
    }
    json_decref(record);
    return ok;
}

static bool plan(Scoring *scoring, Member *member, json_t *record, Error *error)
{
    const json_t *tests = json_object_get(record, "tests");
    const char *suite = record_text(record, "tests_sha256");
    if (!json_object_get(record, "result") ||
        (strcmp(record_text(tests, "sha256"), suite) == 0 &&
         strcmp(record_text(tests, "grader"), scoring->grader.text) == 0)) {
        return true;
    }
    if (!*suite) {
        char *text = string_format(
            "Score of the suite: 0 / 100\n  No test_%s.c of at most 1 MiB was found.\n",
            scoring->run->judge->lab.name);
        const bool ok = save_score(scoring, member, record, 0, text, error);
        free(text);
        return ok;
    }
    scoring->waiting[scoring->count++] = (Waiting){member, digest_from(suite)};
    return true;
}

static Digest answers_digest(const ClassRun *run)
{
    const Lab *lab = &run->judge->lab;
    StringList answers = {0};
    list_add(&answers, lab_path(lab, LAB_REFERENCE).text);
    list_add(&answers, equivalents_path(lab).text);
    list_add(&answers, model_suite_path(lab).text);
    answer_files(lab, "defects", ".defect", &answers);
    answer_files(lab, "rewrites", ".c", &answers);
    const Digest digest = grader_digest(run, &answers);
    list_free(&answers);
    return digest;
}

static bool score_waiting(Scoring *scoring, Error *error)
{
    if (!scratch_create(&scoring->folder, error)) {
        return false;
    }
    const Pool pool = {
        .count = scoring->count,
        .at_once = scoring->run->options->jobs,
        .job = score_one_suite,
        .done = take_score,
        .context = scoring,
        .progress = "Scoring tests",
    };
    const bool ok =
        targets_prepare(scoring->run->judge, scoring->folder.text, error) && pool_run(&pool, error);
    scratch_remove(&scoring->folder);
    return ok;
}

bool grade_suites(ClassRun *run, Error *error)
{
    Scoring scoring = {run, answers_digest(run),
                       .waiting = allocate(run->members.count, sizeof(Waiting))};
    bool ok = true;
    for (size_t i = 0; ok && i < run->members.count; i++) {
        json_t *record = record_load(&run->grades, run->members.items[i]);
        ok = plan(&scoring, run->members.items[i], record, error);
        json_decref(record);
    }
    if (ok && scoring.count > 0) {
        ok = score_waiting(&scoring, error);
    }
    free(scoring.waiting);
    return ok;
}
