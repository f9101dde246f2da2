/* Makes the runs that hints offer, to see whether a file gets them wrong. */
#ifndef SIMLAB_STUDENT_TRYOUT_H
#define SIMLAB_STUDENT_TRYOUT_H

#include "judge/judge.h"

/* How many of the check's tryouts are filled in. */
size_t tryout_count(const LabCheck *check);

/* The number that the run ends with, in the tryout's column. `driver` is from driver_compile. */
bool tryout_run(const Judge *judge, const Text *driver, const Library *library,
                const Tryout *tryout, double *value, Error *error);

bool tryout_is_right(const Tryout *tryout, double value);

/* Whether an ordinary run could show this failure. If it could not, a wrong value in one would come
 * from some other mistake. */
bool tryout_could_show(const CheckResult *check);

/* The first of the check's tryouts whose run finishes with a wrong value, or NULL if there is
 * none. */
const Tryout *tryout_that_shows(const Judge *judge, const Text *driver, const Library *library,
                                const LabCheck *check, double *value);

#endif
