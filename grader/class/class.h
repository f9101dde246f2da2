/* Grades a whole class. class.c has the order of the steps; each other file has one of them. */
#ifndef SIMLAB_CLASS_CLASS_H
#define SIMLAB_CLASS_CLASS_H

#include "class/options.h"
#include "judge/judge.h"

/* Adds a few lines for the terminal to `report`. `faults` counts the grader errors, which stop
 * nobody else's grade. */
bool class_grade(const Judge *judge, const ClassOptions *options, Text *report, size_t *faults,
                 Error *error);

#endif
