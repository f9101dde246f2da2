/* Grades a whole class. class.c runs the steps in order, and steps.h lists them. */
#ifndef SIMLAB_CLASS_CLASS_H
#define SIMLAB_CLASS_CLASS_H

#include "class/options.h"
#include "judge/judge.h"

/* Grades the class, and adds a summary for the terminal to `report`. `faults` is set to the number
 * of students on whom the grader failed. The other students are still graded. */
bool class_grade(const Judge *judge, const ClassOptions *options, Text *report, size_t *faults,
                 Error *error);

#endif
