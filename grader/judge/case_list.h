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
    /* Each run gets its copy of a case here. The address never changes, which catches code that
     * caches a result by the address of its input. */
    void *room;
    CaseExperiment experiment; /* for the next case */
} CaseList;

/* Calls the check's `cases` function. The list is valid until the next call or case_list_free. */
const CaseList *case_list_collect(const LabCheck *check);
void case_list_free(void);

#endif
