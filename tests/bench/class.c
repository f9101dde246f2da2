/* A class of distinct files, graded from a Canvas zip, beside the rivals on the same cores. */
#include "base/pool.h"
#include "base/scratch.h"
#include "base/system/system.h"
#include "bench/rivals.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    USUAL_SIZE = 1000, /* a larger class gets one round */
    MOST_ROUNDS = 5,
    RIVAL_FILES = 300, /* a rival is timed on this many files at a time */
};

typedef enum {
    BARE,
    PLAIN,
    FIRST,
    AGAIN,
    WAYS,
} Way;

typedef void (*Rival)(const char *lab, const char *file, StringList *argv);

typedef struct {
    const char *build;
    const char *lab;
    size_t size;
    Path folder;
    Rival rival;
} Class;

static Path file_of(const Class *class, size_t index)
{
    return path_format("%s/in/student_%zu_%zu_%s.c", class->folder.text, index + 1, index + 1,
                       class->lab);
}

static bool run(const char *const *argv, Text *output, Error *error)
{
    return process_succeeds(&(Launch){.argv = argv}, output, error);
}

/* Two files in three are correct, and the third still has the practice variant's defects. */
static bool write_download(const Class *class, Error *error)
{
    const Path simlab = path_format("%s/simlab", class->build);
    Text kinds[2] = {{0}, {0}};
    bool ok = file_read(path_format("reference/%s/%s.c", class->lab, class->lab).text,
                        NO_SIZE_LIMIT, &kinds[0], error) &&
              run((const char *[]){simlab.text, "variant", "--practice", "--lab", class->lab, NULL},
                  &kinds[1], error);
    for (size_t i = 0; ok && i < class->size; i++) {
        Text source = {0};
        text_format(&source, "%sconst int student = %zu;\n", text_string(&kinds[i % 3 == 2]), i);
        ok = file_write(file_of(class, i).text, &source, error);
        text_free(&source);
    }
    text_free(&kinds[0]);
    text_free(&kinds[1]);
    const char *const zip[] = {"zip", "-qrj", "download.zip", "in", NULL};
    if (!ok) {
        return false;
    }
    return process_succeeds(&(Launch){.argv = zip, .directory = class->folder.text}, NULL, error);
}

static int run_rival(size_t index, const void *context)
{
    const Class *class = context;
    StringList argv = {0};
    class->rival(class->lab, file_of(class, index).text, &argv);
    execvp(argv.items[0], argv.items);
    list_free(&argv);
    return EXIT_FAULT;
}

static bool succeeded(size_t index, const Exit *exit, void *context, Error *error)
{
    (void)context;
    if (exit->status != 0) {
        return FAILURE(error, "file %zu failed", index + 1);
    }
    return true;
}

static bool time_rival(Class *class, Rival rival, double *per_file, Error *error)
{
    const size_t count = class->size < RIVAL_FILES ? class->size : RIVAL_FILES;
    class->rival = rival;
    const double start = clock_seconds();
    const bool ok = pool_run(&(Pool){count, 0, run_rival, succeeded, class, NULL}, error);
    *per_file = (clock_seconds() - start) / (double)count;
    return ok;
}

static bool time_class(const Class *class, size_t expected, double *per_file, Error *error)
{
    const Path simlab = path_format("%s/simlab", class->build);
    const Path download = path_format("%s/download.zip", class->folder.text);
    const Path out = path_format("%s/out", class->folder.text);
    if (expected > 0) {
        remove_tree(out.text);
    }
    Text said = {0};
    const double start = clock_seconds();
    bool ok = run((const char *[]){simlab.text, "grade", "--lab", class->lab, "--submissions",
                                   download.text, "--out", out.text, NULL},
                  &said, error);
    *per_file = (clock_seconds() - start) / (double)class->size;
    char *count = string_format(" %zu graded in this run", expected);
    if (ok && !strstr(text_string(&said), count)) {
        error_format(error, "not every file was graded:\n%s", text_string(&said));
        ok = false;
    }
    free(count);
    text_free(&said);
    return ok;
}

/* The machine's speed drifts, so the bare compile is timed on both sides of the class run. */
static bool time_round(Class *class, double per_file[WAYS][MOST_ROUNDS], size_t round, Error *error)
{
    double before = 0;
    double after = 0;
    const bool ok = time_rival(class, bare_compile, &before, error) &&
                    time_class(class, class->size, &per_file[FIRST][round], error) &&
                    time_class(class, 0, &per_file[AGAIN][round], error) &&
                    time_rival(class, bare_compile, &after, error) &&
                    time_rival(class, plain_suite, &per_file[PLAIN][round], error);
    per_file[BARE][round] = (before + after) / 2;
    return ok;
}

static void print_medians(const Class *class, double per_file[WAYS][MOST_ROUNDS], size_t rounds)
{
    static const char *const NAMES[WAYS] = {"bare compile", "plain Check suite", "class run",
                                            "the same run again"};
    printf("\n%zu files of %s on %zu cores; rounds: %zu\n", class->size, class->lab, usable_cores(),
           rounds);
    double ratios[WAYS][MOST_ROUNDS];
    for (Way way = BARE; way < WAYS; way++) {
        for (size_t round = 0; round < rounds; round++) {
            ratios[way][round] = per_file[way][round] / per_file[BARE][round];
        }
    }
    for (Way way = BARE; way < WAYS; way++) {
        const double ratio = median(ratios[way], rounds); /* which sorts them */
        printf("%-20s %6.2f ms a file %6.2f (%.2f to %.2f)\n", NAMES[way],
               1e3 * median(per_file[way], rounds), ratio, ratios[way][0], ratios[way][rounds - 1]);
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%-20s %6.0f MB\n", "largest process", (double)usage.ru_maxrss * 1024 / 1e6);
}

/* class BUILD LAB SIZE */
int main(int argc, char **argv)
{
    Class class = {.size = argc == 4 ? strtoul(argv[3], NULL, 10) : 0};
    if (class.size == 0) {
        fputs("usage: class BUILD LAB SIZE\n", stderr);
        return EXIT_FAILURE;
    }
    class.build = argv[1];
    class.lab = argv[2];
    const size_t rounds = class.size > USUAL_SIZE ? 1 : MOST_ROUNDS;
    double per_file[WAYS][MOST_ROUNDS] = {{0}};
    Error error;
    bool ok = scratch_create(&class.folder, &error) && write_download(&class, &error) &&
              prepare_plain_suite(class.lab, class.folder.text, &error);
    for (size_t round = 0; ok && round < rounds; round++) {
        ok = time_round(&class, per_file, round, &error);
    }
    scratch_remove(&class.folder);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    print_medians(&class, per_file, rounds);
    return EXIT_SUCCESS;
}
