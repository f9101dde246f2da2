/* A study as JSON, for the kit's edition. */
#ifndef SIMLAB_CLI_KIT_STUDY_JSON_H
#define SIMLAB_CLI_KIT_STUDY_JSON_H

#include "student/study/conclusion.h"

void study_json(const Study *study, const Conclusion *conclusion, Text *out);

#endif
