/* The two things that a study can run: a lab's driver, and a command of the user's. */
#ifndef SIMLAB_STUDENT_STUDY_STUDIED_H
#define SIMLAB_STUDENT_STUDY_STUDIED_H

#include "student/plot/lab_runs.h"
#include "student/run_driver.h"
#include "student/study/study.h"

/* Sets the plan to run a shell command, in which {h} stands for the step. It is the user's own, so
 * it is not confined. The plan borrows it. */
bool plan_for_command(const char *command, StudyPlan *plan, Error *error);

/* Starts as {0}. studied_lab_free releases it, also after a failure. */
typedef struct {
    Driver driver;
    LabRuns runs;
    Text arguments; /* {h} in them stands for the step */
} StudiedLab;

/* Sets the plan to run the lab's driver, and the plan borrows `lab`. The step goes wherever the
 * arguments have {h}, or else into the parameter h. If the plan's step is NaN, it becomes that
 * parameter's value. */
bool plan_for_lab(const Judge *judge, const Text *source, const StringList *arguments,
                  StudiedLab *lab, StudyPlan *plan, Error *error);

void studied_lab_free(StudiedLab *lab);

#endif
