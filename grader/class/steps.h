/* The steps of class_grade, and what they share. */
#ifndef SIMLAB_CLASS_STEPS_H
#define SIMLAB_CLASS_STEPS_H

#include "class/class.h"
#include "class/gradebook.h"
#include "class/match_issued.h"
#include "student/diff.h"

enum {
    MOST_NAMED = 5, /* how many files or students one message lists */
};

typedef struct {
    const Judge *judge;
    const ClassOptions *options;
    Layout layout; /* of this run's download */
    GradingFolder grades;
    Uploads uploads;
    Members members;
    bool anonymous;       /* some uploads are anonymous */
    StringList functions; /* the functions that the work must define */
    Text example_suite;
    StringList blank_report; /* the lines of diagnosis.md as it is issued */
    IssuedFiles issued_files;
    Gradebook book; /* empty without GRADEBOOK */
    Text compiler;  /* the compiler's version */
    /* a digest of everything that a grade depends on, except the file and the seed */
    Digest grader;
    size_t graded_now;
    size_t filled;
    json_t *fixes;    /* for each defect: its stage, and how many tried and fixed it */
    StringList moved; /* a line for each score that differs from the last run's */
} ClassRun;

/* sort_uploads.c: reads the download, runs the next three steps, and reads marks.csv. */
bool sort_uploads(ClassRun *run, Error *error);

/* people.c: adds the students who are in the gradebook, the key, the roster and the teams. */
bool gather_people(ClassRun *run, Error *error);

/* identify.c: gives each upload its reading and its owners, and each member their uploads. */
void identify_senders(ClassRun *run);

/* overrides.c: reads overrides.csv, or creates an empty one. */
bool overrides_apply(ClassRun *run, Error *error);

/* choose_work.c: sets the member's work and tests, or else a status and a message. */
bool choose_work(const ClassRun *run, Member *member, Error *error);

/* pasted_work.c and pasted_suites.c: flag copied work. They need ISSUED, and run after everybody's
 * work has been chosen. */
void note_pasted_work(ClassRun *run);
void note_pasted_suites(ClassRun *run);

/* What is new about a file that has just been graded. */
typedef struct {
    json_t *result;               /* what the worker process printed */
    const Comparison *comparison; /* optional: with the issued file */
} Graded;

/* record.c: reads the member's file and the one that was issued. The caller frees the pair. */
bool read_comparison(const ClassRun *run, const Member *member, Comparison *pair, Error *error);

/* record.c: brings the member's record up to date. `fresh` is NULL to keep the result that is
 * there; `former` may be NULL. */
bool record_update(const ClassRun *run, const Member *member, json_t *former, const Graded *fresh,
                   Error *error);
bool record_is_current(const ClassRun *run, const Member *member, const json_t *record);

/* grade_files.c: grades each file whose record is not current. */
bool grade_files(ClassRun *run, Error *error);

/* A digest of the grader's own files and of `more`. */
Digest grader_digest(const ClassRun *run, const StringList *more);

/* grade_suites.c: scores each student's own tests, where the record lacks that. */
bool grade_suites(ClassRun *run, Error *error);

/* final_score.c: sets the member's status and score from the record, which may be NULL. */
void settle_score(const ClassRun *run, Member *member, const json_t *record);

/* Returns the score with this override applied, or NaN if there is none. Adds the lines that
 * explain the arithmetic to `steps`. */
double work_out_score(const ClassRun *run, const Member *member, const Override *override,
                      Text *steps);

/* feedback.c: settles each member's score, and writes the feedback. */
bool settle_members(ClassRun *run, Error *error);

/* scores.c: scores.csv, import.csv, gradebook.csv and attention.txt. */
bool write_scores(ClassRun *run, Error *error);

/* summary.c */
void tally_fixes(ClassRun *run, const json_t *record);
bool write_summary(const ClassRun *run, Error *error);
void describe_run(const ClassRun *run, Text *out);

#endif
