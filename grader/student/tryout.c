#include "student/tryout.h"

#include "base/memory.h"
#include "student/run_driver.h"

#include <math.h>

static const double TRYOUT_SECONDS = 30.0;

size_t tryout_count(const LabCheck *check)
{
    size_t count = 0;
    while (count < COUNT_OF(check->tryouts) && check->tryouts[count].arguments) {
        count++;
    }
    return count;
}

bool tryout_run(const Judge *judge, const Text *program, const Library *library,
                const Tryout *tryout, double *value, Error *error)
{
    StringList arguments = {0};
    list_split(&arguments, tryout->arguments, " ");
    Driver driver;
    Rows rows = {0};
    size_t column = 0;
    const bool ok = driver_open_compiled(judge, program, library, &driver, error) &&
                    driver_read(&driver, &arguments, TRYOUT_SECONDS, &rows, error) &&
                    column_find(&rows.names, tryout->column, &column, error);
    if (ok) {
        *value = rows.latest[column];
    }
    rows_free(&rows);
    driver_close(&driver);
    list_free(&arguments);
    return ok;
}

bool tryout_is_right(const Tryout *tryout, double value)
{
    return fabs(value - tryout->value) <= tryout->tolerance;
}

bool tryout_could_show(const CheckResult *check)
{
    return tryout_count(check->check) > 0 && check->ending == ENDING_FINISHED &&
           !check->remembers && !(check->failing && check->failing->extreme);
}

const Tryout *tryout_that_shows(const Judge *judge, const Text *driver, const Library *library,
                                const LabCheck *check, double *value)
{
    for (size_t i = 0; i < tryout_count(check); i++) {
        const Tryout *tryout = &check->tryouts[i];
        Error unusable;
        if (tryout_run(judge, driver, library, tryout, value, &unusable) &&
            !tryout_is_right(tryout, *value)) {
            return tryout;
        }
    }
    return NULL;
}
