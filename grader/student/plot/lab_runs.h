/* A lab's runs.txt, which says how `plot` and `study` run its driver. The file is optional. */
#ifndef SIMLAB_STUDENT_PLOT_LAB_RUNS_H
#define SIMLAB_STUDENT_PLOT_LAB_RUNS_H

#include "kit/kit.h"

/* Each is a list of words. lab_runs_free releases them, also after a failure. */
typedef struct {
    StringList plot;      /* arguments that come before the user's in every plot */
    StringList example;   /* the arguments of a plot for which the user gives none */
    StringList study;     /* arguments that come before the user's in every study */
    StringList ignore;    /* columns that are not part of the motion */
    StringList conserved; /* columns whose drift a study reports unasked */
} LabRuns;

bool lab_runs_read(const Lab *lab, LabRuns *runs, Error *error);
void lab_runs_free(LabRuns *runs);

#endif
