/* How a suite is divided into stages, and what each is worth. */
#ifndef SIMLAB_JUDGE_STAGES_H
#define SIMLAB_JUDGE_STAGES_H

#include "base/list.h"
#include "judge/suite.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    FULL_MARKS = 100,
};

size_t stage_count(const LabSuite *suite);

/* Counts the stages that can have defects. These are all the stages before the whole simulator. */
size_t defect_stage_count(const LabSuite *suite);

/* Adds each function that a check names, once, in the order of the checks. */
void suite_functions(const LabSuite *suite, StringList *functions);

bool is_whole_simulator(const LabSuite *suite, size_t stage);
int stage_max_points(const LabSuite *suite, size_t stage);

#endif
