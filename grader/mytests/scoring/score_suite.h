/* Scores a student's own Check suite. It must accept the reference, the rewrites and the near
 * copies, and then earns an equal share of 100 for each defect of the catalogue that it rejects. */
#ifndef SIMLAB_MYTESTS_SCORING_SCORE_SUITE_H
#define SIMLAB_MYTESTS_SCORING_SCORE_SUITE_H

#include "defects/catalogue.h"
#include "judge/judge.h"

typedef struct {
    char name[64];
    int defects;
    int missed;
} TestsStage;

/* Plain data, so a worker can send it as bytes. It names no defect, and is safe to print. */
typedef struct {
    int score;                       /* 0 to 100 */
    char reason[1024];               /* why the score is 0; otherwise empty */
    bool counted;                    /* false: the suite did not get as far as the defects */
    size_t stage_count;              /* those that have defects */
    TestsStage stages[MOST_DEFECTS]; /* `missed` means something only if counted */
} TestsScore;

/* Where the lab's model suite is, if it has one. */
Path model_suite_path(const Lab *lab);

/* `folder` is one that targets_prepare has filled, and `suite` is test_<lab>.c as it was saved.
 * False means a fault of the grader, never of the suite.
 * The lab's compiled files pass through this process's memory, so grade no submission in it
 * afterwards. The suite itself runs in a new process of the program `simlab`. */
bool score_suite(const Judge *judge, const char *folder, const Text *suite, TestsScore *score,
                 Error *error);

/* Adds the feedback: `N / 100`, then the reason or the missed defects by stage. */
void mytests_describe(const TestsScore *score, Text *out);

/* Prepares the targets, scores a single suite, and adds its feedback. For a user who cannot read
 * the answer key, it adds only that there is no score. */
bool mytests_report(const Judge *judge, const Text *suite, Text *out, Error *error);

#endif
