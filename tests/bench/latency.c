/* A student's waits: medians of interleaved runs, as ratios to the bare compile. They are timed on
 * the build that a student's first `make grade` leaves. */
#include "base/scratch.h"
#include "bench/rivals.h"

#include <stdio.h>

enum {
    ROUNDS = 41,
    FIRST_ROUNDS = 5,
};

typedef enum {
    BARE,
    PLAIN,
    SIMLAB,
    MAKE,
    PLOT,
    REPORT,
    MYTESTS,
    WAYS,
} Way;

static const char *const HEADINGS[WAYS] = {"bare compile", "plain Check", "simlab grade",
                                           "make grade",   "make plot",   "make report",
                                           "make mytests"};

static void list_ways(const char *build, const char *lab, const char *file, StringList ways[WAYS])
{
    bare_compile(lab, file, &ways[BARE]);
    plain_suite(lab, file, &ways[PLAIN]);
    list_format(&ways[SIMLAB], "%s/simlab", build);
    list_split(&ways[SIMLAB], "grade --strict", " ");
    list_add(&ways[SIMLAB], file);
    for (Way way = MAKE; way < WAYS; way++) {
        list_split(&ways[way], HEADINGS[way], " ");
        list_format(&ways[way], "BUILD=%s", build);
        list_format(&ways[way], "LAB=%s", lab);
        list_format(&ways[way], "SRC=%s", file);
    }
    list_add(&ways[MAKE], "STRICT=1");
    list_format(&ways[PLOT], "OUT=%s.plot.html", file);
    list_format(&ways[REPORT], "OUT=%s.html", file);
    list_format(&ways[MYTESTS], "OUT=%s.pages", file);
}

static bool time_command(const StringList *argv, double *seconds, Error *error)
{
    const double start = clock_seconds();
    const bool ok =
        process_succeeds(&(Launch){.argv = (const char *const *)argv->items}, NULL, error);
    *seconds = clock_seconds() - start;
    return ok;
}

/* Each round starts with no build folder, and times the bare compile just before. */
static bool time_first_grade(const char *build, const char *scratch, Error *error)
{
    const Path file = path_format("%s/rigid_body.c", scratch);
    StringList bare = {0};
    StringList first = {0};
    bare_compile("rigid_body", file.text, &bare);
    list_split(&first, "make grade", " ");
    list_format(&first, "BUILD=%s", build);
    double seconds[FIRST_ROUNDS] = {0};
    double ratios[FIRST_ROUNDS] = {0};
    bool ok = file_copy("reference/rigid_body/rigid_body.c", file.text, error);
    for (int round = 0; ok && round < FIRST_ROUNDS; round++) {
        double compiles[ROUNDS] = {0};
        for (int i = 0; ok && i < ROUNDS; i++) {
            ok = time_command(&bare, &compiles[i], error);
        }
        remove_tree(build);
        if (ok) {
            ok = time_command(&first, &seconds[round], error);
            ratios[round] = seconds[round] / median(compiles, ROUNDS);
        }
    }
    if (ok) {
        printf(
            "The first make grade takes %.1f s, or %.0f times the bare compile of rigid_body.\n\n",
            median(seconds, FIRST_ROUNDS), median(ratios, FIRST_ROUNDS));
    }
    list_free(&first);
    list_free(&bare);
    return ok;
}

static bool time_lab(const char *build, const char *lab, const char *scratch, Error *error)
{
    const Path file = path_format("%s/%s.c", scratch, lab);
    StringList ways[WAYS] = {{0}};
    list_ways(build, lab, file.text, ways);
    Text source = {0};
    bool ok =
        prepare_plain_suite(lab, scratch, error) &&
        file_read(path_format("reference/%s/%s.c", lab, lab).text, NO_SIZE_LIMIT, &source, error);
    double seconds[WAYS][ROUNDS] = {{0}};
    for (int round = 0; ok && round < ROUNDS; round++) {
        for (Way way = BARE; ok && way < WAYS; way++) {
            text_add(&source, "/* an edit */\n");
            ok = file_write(file.text, &source, error) &&
                 time_command(&ways[way], &seconds[way][round], error);
        }
    }
    if (ok) {
        /* The first run of mytests also compiles the answer key. */
        const double first_mytests = seconds[MYTESTS][0];
        const double bare = median(seconds[BARE], ROUNDS);
        printf("%-12s %10.1f ms", lab, 1e3 * bare);
        for (Way way = PLAIN; way < WAYS; way++) {
            printf(" %13.2f", median(seconds[way], ROUNDS) / bare);
        }
        printf(" %13.1f\n", first_mytests / bare);
        fflush(stdout);
    }
    for (Way way = BARE; way < WAYS; way++) {
        list_free(&ways[way]);
    }
    text_free(&source);
    return ok;
}

/* latency BUILD LAB...: the folder BUILD is replaced. */
int main(int argc, char **argv)
{
    Path scratch;
    Error error;
    unsetenv("MAKEFLAGS");
    bool ok = scratch_create(&scratch, &error) && time_first_grade(argv[1], scratch.text, &error);
    printf("%-12s", "lab");
    for (Way way = BARE; way < WAYS; way++) {
        printf(" %13s", HEADINGS[way]);
    }
    printf(" %13s\n", "its first run");
    for (int i = 2; ok && i < argc; i++) {
        ok = time_lab(argv[1], argv[i], scratch.text, &error);
    }
    scratch_remove(&scratch);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
