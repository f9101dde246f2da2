#include "student/tryout.h"

#include "base/memory.h"
#include "student/run_driver.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

size_t tryout_count(const LabCheck *check)
{
    size_t count = 0;
    while (count < COUNT_OF(check->tryouts) && check->tryouts[count].arguments) {
        count++;
    }
    return count;
}

/* The file's own prints may lie among the rows, so a row is known by its number of cells. */
static bool read_last_value(const char *csv, const char *column, double *value)
{
    StringList lines = {0};
    list_split(&lines, csv, "\n");
    size_t width = 0;
    size_t index = 0;
    bool found = false;
    for (size_t i = 0; i < lines.count; i++) {
        StringList cells = {0};
        list_split(&cells, lines.items[i], ",");
        if (width > 0 && cells.count == width) {
            char *end = NULL;
            const double number = strtod(cells.items[index], &end);
            *value = *end ? *value : number;
            found |= !*end;
        }
        for (size_t cell = 0; width == 0 && cell < cells.count; cell++) {
            if (strcmp(cells.items[cell], column) == 0) {
                width = cells.count;
                index = cell;
            }
        }
        list_free(&cells);
    }
    list_free(&lines);
    return found;
}

bool tryout_run(const Judge *judge, const Text *driver, const Library *library,
                const Tryout *tryout, double *value, Error *error)
{
    StringList arguments = {0};
    Text csv = {0};
    list_split(&arguments, tryout->arguments, " ");
    bool ok = driver_run_library(judge, driver, library, &arguments, &csv, error);
    if (ok && !read_last_value(text_string(&csv), tryout->column, value)) {
        error_format(error, "the run prints no number in a column called %s", tryout->column);
        ok = false;
    }
    text_free(&csv);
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
