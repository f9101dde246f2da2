/* The cases that the running check has listed. */
#ifndef SIMLAB_JUDGE_CASE_LIST_H
#define SIMLAB_JUDGE_CASE_LIST_H

#include "judge/suite.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    bool extreme;
    CaseExperiment experiment;
    void *value;
    size_t size;
} ListedCase;

typedef struct {
    ListedCase *items; /* the ordinary ones come first */
    size_t count;
    /* Each run gets its copy of a case here. The address never changes, so code that knows its
     * input by a pointer is found out. */
    void *room;
    CaseExperiment experiment; /* for the next case */
} CaseList;

/* Asks the check for its cases. They last until the next call, or until case_list_free. */
const CaseList *case_list_collect(const LabCheck *check);
void case_list_free(void);

#endif
