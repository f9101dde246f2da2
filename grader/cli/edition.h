/* What differs between the kit's program and a bundle's. Each defines one. */
#ifndef SIMLAB_CLI_EDITION_H
#define SIMLAB_CLI_EDITION_H

#include "mytests/try_suite.h"
#include "report/format.h"
#include "student/issued_file.h"
#include "student/study/conclusion.h"

typedef struct {
    const Format *formats;   /* beside text; ends with {0} */
    PracticeSource practice; /* NULL in a bundle, which keeps its issued file */
    TestsScorer score_tests; /* NULL in a bundle, which has no catalogue */
    /* Adds a study as JSON. NULL in a bundle. */
    void (*study_json)(const Study *study, const Conclusion *conclusion, Text *out);
} Edition;

extern const Edition edition;

#endif
