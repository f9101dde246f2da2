/* The steps of class_grade, and what they share. */
#ifndef SIMLAB_CLASS_STEPS_H
#define SIMLAB_CLASS_STEPS_H

#include "class/class.h"

typedef struct {
    const Judge *judge;
    const ClassOptions *options;
    Layout layout;
    GradingFolder grades;
    Members members;
    IssuedFiles issued_files;
    Gradebook book; /* empty without GRADEBOOK */
    Text compiler;  /* its version */
    Digest grader;  /* of all that a grade depends on but the file and the seed */
    size_t graded_now;
    size_t filled;
    json_t *fixes;    /* for each defect: its stage, and how many tried and fixed it */
    StringList moved; /* a line for each score that differs from the last run's */
} ClassRun;

/* overrides.c: reads overrides.csv, or leaves an empty one. */
bool overrides_apply(ClassRun *run, Error *error);

/* choose_work.c: sets the member's work and status. Without work, the first note says why. */
bool choose_work(const ClassRun *run, Member *member, Error *error);
const Candidate *choose_suite(const Member *member); /* NULL if there is none */

/* record.c: brings the member's record up to date. `result` is a worker's, or NULL to keep the one
 * that is there; `former` may be NULL. */
bool record_update(const ClassRun *run, const Member *member, json_t *former, json_t *result,
                   Error *error);
bool record_is_current(const ClassRun *run, const Member *member, const json_t *record);

/* grade_files.c: grades each file whose record is not current. */
bool grade_files(ClassRun *run, Error *error);

/* A digest of the grader's own files and of `more`. */
Digest grader_digest(const ClassRun *run, const StringList *more);

/* grade_suites.c: scores each student's own tests, where the record lacks that. */
bool grade_suites(ClassRun *run, Error *error);

/* feedback.c: takes each member's status and score from the record, and writes the feedback. */
bool settle_members(ClassRun *run, Error *error);

/* scores.c: scores.csv, gradebook.csv and attention.txt. */
bool write_scores(ClassRun *run, Error *error);

/* summary.c */
void tally_fixes(ClassRun *run, const json_t *record);
bool write_summary(const ClassRun *run, Error *error);
void describe_run(const ClassRun *run, Text *out);

#endif
