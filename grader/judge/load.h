/* Loads a lab's checks. make builds the kit's; a course's are built here when they have changed. */
#ifndef SIMLAB_JUDGE_LOAD_H
#define SIMLAB_JUDGE_LOAD_H

#include "judge/suite.h"
#include "kit/kit.h"

/* The suite stays loaded until the program ends. */
bool suite_load(const Lab *lab, const LabSuite **suite, Error *error);

/* NULL if there is none of that name. `stage`, if not NULL, gets the index of the check's stage. */
const LabCheck *suite_check(const LabSuite *suite, const char *name, size_t *stage);

/* -1 if there is none of that name. */
int suite_stage(const LabSuite *suite, const char *name);

#endif
