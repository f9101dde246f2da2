/* The time and memory of a study as its runs grow. The simulator is the driver of rigid_body. */
#include "base/list.h"
#include "base/memory.h"
#include "base/process.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static const struct {
    double first_rows;
    int levels;
} SIZES[] = {{15625, 5}, {31250, 5}, {62500, 5}, {1000000, 3}};

static bool time_study(const char *build, double first_rows, int levels, Error *error)
{
    StringList argv = {0};
    list_format(&argv, "%s/simlab", build);
    list_split(&argv, "study reference/rigid_body/rigid_body.c --args=T=1", " ");
    list_format(&argv, "--step=%.15g", 1.0 / first_rows);
    list_format(&argv, "--levels=%d", levels);
    const double start = clock_seconds();
    const bool ok =
        process_succeeds(&(Launch){.argv = (const char *const *)argv.items}, NULL, error);
    const double seconds = clock_seconds() - start;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const double all_rows = first_rows * (exp2(levels) - 1.0);
    printf("%10.0f %10.0f %8.1f s %12.2f us %13.0f MB\n", first_rows, first_rows * exp2(levels - 1),
           seconds, 1e6 * seconds / all_rows, (double)usage.ru_maxrss * 1024 / 1e6);
    list_free(&argv);
    return ok;
}

/* study BUILD */
int main(int argc, char **argv)
{
    printf("\n%10s %10s %10s %15s %16s\n", "first run", "finest run", "time", "for each row",
           "largest process");
    for (size_t i = 0; argc == 2 && i < COUNT_OF(SIZES); i++) {
        Error error;
        if (!time_study(argv[1], SIZES[i].first_rows, SIZES[i].levels, &error)) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
