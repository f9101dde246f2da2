/* Grading on a hosted platform: one submission in, the platform's results.json out. A package
 * builds this with libc and Check alone, since PrairieLearn's image cannot install anything. */
#ifndef SIMLAB_PLATFORMS_HOSTED_H
#define SIMLAB_PLATFORMS_HOSTED_H

#include "judge/result.h"

typedef enum {
    PLATFORM_GRADESCOPE,
    PLATFORM_PRAIRIELEARN,
} Platform;

bool platform_find(const char *name, Platform *platform, Error *error);
const char *platform_name(Platform platform);

/* Reads the student's file from what they uploaded. Where there is no one such file, `refusal` gets
 * what to tell them. False is a fault of the grader. */
bool upload_read(const char *folder, const char *lab, Text *source, Text *refusal, Error *error);

/* These add the content of results.json to `out`. */
void results_for_verdict(Platform platform, const Result *result, Text *out);
void results_for_refusal(Platform platform, const char *refusal, Text *out);

#endif
