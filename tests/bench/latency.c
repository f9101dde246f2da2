/* Edit to verdict, per lab: medians of interleaved runs, as ratios to the bare compile. */
#include "base/scratch.h"
#include "bench/rivals.h"

#include <stdio.h>

enum {
    ROUNDS = 41,
};

typedef enum {
    BARE,
    PLAIN,
    SIMLAB,
    MAKE,
    PLOT,
    WAYS,
} Way;

static void list_ways(const char *build, const char *lab, const char *file, StringList ways[WAYS])
{
    bare_compile(lab, file, &ways[BARE]);
    plain_suite(lab, file, &ways[PLAIN]);
    list_format(&ways[SIMLAB], "%s/simlab", build);
    list_split(&ways[SIMLAB], "grade --strict", " ");
    list_add(&ways[SIMLAB], file);
    list_split(&ways[MAKE], "make grade STRICT=1", " ");
    list_split(&ways[PLOT], "make plot", " ");
    list_format(&ways[PLOT], "OUT=%s.html", file);
    for (Way way = MAKE; way <= PLOT; way++) {
        list_format(&ways[way], "BUILD=%s", build);
        list_format(&ways[way], "LAB=%s", lab);
        list_format(&ways[way], "SRC=%s", file);
    }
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
            const Launch launch = {.argv = (const char *const *)ways[way].items};
            text_add(&source, "/* an edit */\n");
            ok = file_write(file.text, &source, error);
            if (!ok) {
                break;
            }
            const double start = clock_seconds();
            ok = process_succeeds(&launch, NULL, error);
            seconds[way][round] = clock_seconds() - start;
        }
    }
    if (ok) {
        const double bare = median(seconds[BARE], ROUNDS);
        printf("%-12s %9.1f ms %13.2f %13.2f %13.2f %13.2f\n", lab, 1e3 * bare,
               median(seconds[PLAIN], ROUNDS) / bare, median(seconds[SIMLAB], ROUNDS) / bare,
               median(seconds[MAKE], ROUNDS) / bare, median(seconds[PLOT], ROUNDS) / bare);
    }
    for (Way way = BARE; way < WAYS; way++) {
        list_free(&ways[way]);
    }
    text_free(&source);
    return ok;
}

/* latency BUILD LAB... */
int main(int argc, char **argv)
{
    Path scratch;
    Error error;
    unsetenv("MAKEFLAGS");
    bool ok = scratch_create(&scratch, &error);
    printf("%-12s %12s %13s %13s %13s %13s\n", "lab", "bare compile", "plain Check", "simlab grade",
           "make grade", "make plot");
    for (int i = 2; ok && i < argc; i++) {
        ok = time_lab(argv[1], argv[i], scratch.text, &error);
    }
    scratch_remove(&scratch);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
