/* The package that a hosted platform runs: a bundle's grader, and the platform's entry points. */
#ifndef SIMLAB_PLATFORMS_PACKAGE_H
#define SIMLAB_PLATFORMS_PACKAGE_H

#include "issue/fileset.h"
#include "platforms/hosted.h"

typedef struct {
    const Lab *lab;
    const LabSuite *suite;
    Platform platform;
    uint64_t seed;    /* of every grade that it gives */
    const char *name; /* tells one PrairieLearn question on this lab from another */
} Package;

bool package_gather(const Package *package, FileSet *set, Error *error);

#endif
