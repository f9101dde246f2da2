#include "sandbox/compiler.h"

#include "base/memory.h"
#include "sandbox/kernel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>

#ifndef CHECK_INCLUDE_FLAGS
#define CHECK_INCLUDE_FLAGS "" /* the Makefile gets them from pkg-config */
#endif

enum {
    /* More than a report shows, so that the warnings that matter can be picked from it. */
    CAPTURE_LIMIT = 256 << 10,
};

static const double WALL_SECONDS = 300.0;

bool compiler_find(const char *name, Compiler *compiler, Error *error)
{
    Path found;
    Path folder;
    Path real;
    const bool present = name ? find_program(name, &found)
                              : find_program("gcc", &found) || find_program("clang", &found) ||
                                    find_program("cc", &found);
    if (!present || !realpath(found.text, real.text) ||
        !realpath(path_parent(found.text).text, folder.text)) {
        if (name) {
            return FAILURE(error, "cannot find the C compiler '%s'", name);
        }
        return FAILURE(error, "cannot find a C compiler; install gcc, or run `make setup`");
    }
    /* A compiler acts on the name by which it is called, so a link to it is not resolved. */
    compiler->program = path_format("%s/%s", folder.text, path_name(found.text));
    compiler->prefix = path_parent(path_parent(real.text).text);
    /* On macOS, the programs gcc and cc of the system are clang under another name. */
    compiler->clang = strstr(path_name(real.text), "clang") ||
                      strstr(path_name(found.text), "clang") ||
                      is_file(path_format("%s/xcrun", path_parent(real.text).text).text);
    return true;
}

bool compiler_version(const Compiler *compiler, Text *version, Error *error)
{
    const char *const argv[] = {compiler->program.text, "--version", NULL};
    const size_t start = version->length;
    const bool ok = process_succeeds(&(Launch){.argv = argv}, version, error);
    text_truncate(version, start + strcspn(text_string(version) + start, "\n"));
    return ok;
}

/* A toolchain such as conda's brings its own linker and C library, in a folder named after its
 * target. */
static void add_target_places(const char *prefix, StringList *places)
{
    StringList targets = {0};
    folder_list(prefix, "-linux-gnu", &targets);
    for (size_t i = 0; i < targets.count; i++) {
        list_format(places, "%s/%s", prefix, targets.items[i]);
    }
    list_free(&targets);
}

void compiler_places(const Compiler *compiler, StringList *places)
{
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        list_format(places, "/%s", parts[i]);
        list_format(places, "/usr/%s", parts[i]);
        if (strcmp(compiler->prefix.text, "/usr") != 0) {
            list_format(places, "%s/%s", compiler->prefix.text, parts[i]);
        }
    }
    add_target_places(compiler->prefix.text, places);
    list_add(places, "/usr/local/include");
    list_add(places, "/etc/ld.so.cache");
    list_add(places, compiler->program.text);
}

void compiler_student_flags(const Compiler *compiler, StringList *flags)
{
    list_split(flags, "-std=gnu17 -Wall -Wextra", " ");
    /* Without optimisation, a plain `inline` function would be defined nowhere. */
    list_add(flags, "-Dinline=__attribute__((__unused__))");
    if (!compiler->clang) {
        list_add(flags, "-fmax-errors=20"); /* clang stops there unasked */
    }
}

void compiler_add_check_flags(StringList *flags)
{
    list_split(flags, CHECK_INCLUDE_FLAGS, " ");
}

typedef struct {
    Confinement confinement;
    Sightings *sightings; /* NULL if the run is not watched */
} Preparation;

static bool prepare_compiler(const void *context)
{
    const Preparation *preparation = context;
    return confine(&preparation->confinement) &&
           (!preparation->sightings || watch_next_program(preparation->sightings));
}

static bool used_up_its_time(const Exit *exit)
{
    return exit->cpu_seconds > 0.9 * COMPILE_SECONDS;
}

/* Watching is slow, so only a run that has failed is repeated under watch. The second run is the
 * one that counts, which also makes up for a first one that was killed. */
static bool run_and_find_cause(const Launch *launch, Preparation *preparation, Exit *exit,
                               Sightings *seen, Error *error)
{
    if (!process_run(launch, exit, error)) {
        return false;
    }
    if (exit->status == 0 || exit->timed_out || used_up_its_time(exit)) {
        return true;
    }
    Sightings *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        return FAILURE(error, "no memory to run the compiler: %s", strerror(errno));
    }
    text_free(&exit->output);
    preparation->sightings = shared;
    const bool ok = process_run(launch, exit, error);
    *seen = *shared;
    munmap(shared, sizeof *shared);
    return ok;
}

/* A tighter limit that the grader was started under says nothing about the file. */
static bool check_own_limit(int resource, rlim_t needed, const char *what, char option,
                            Error *error)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_max < needed) {
        return FAILURE(error,
                       "the compiler failed because simlab was started under a low limit on %s; "
                       "raise it with ulimit -%c",
                       what, option);
    }
    return true;
}

static bool decide_ending(const Exit *exit, const Sightings *seen, CompilerEnding *ending,
                          Error *error)
{
    if (exit->status == 0) {
        *ending = COMPILER_SUCCEEDED;
        return true;
    }
    if (seen->past_time || used_up_its_time(exit)) {
        *ending = COMPILER_PAST_TIME;
        return check_own_limit(RLIMIT_CPU, COMPILE_SECONDS, "CPU time", 't', error);
    }
    if (seen->past_memory) {
        *ending = COMPILER_PAST_MEMORY;
        return check_own_limit(RLIMIT_AS, COMPILE_MEMORY, "memory", 'v', error);
    }
    if (seen->past_file_size) {
        *ending = COMPILER_PAST_FILE_SIZE;
        return check_own_limit(RLIMIT_FSIZE, COMPILE_FILE_SIZE, "file size", 'f', error);
    }
    if (seen->killed || exit->signal || exit->timed_out) {
        return FAILURE(error, "the compiler was stopped before it finished; the machine may be "
                              "overloaded, so try again");
    }
    *ending = COMPILER_FAILED;
    return true;
}

bool compiler_run(const Compiler *compiler, const Guards *guards, const char *folder,
                  const StringList *arguments, CompilerEnding *ending, Text *output, Error *error)
{
    if (!guards_hand_over(guards, folder)) {
        return FAILURE(error, "cannot hand %s to an unprivileged user: %s", folder,
                       strerror(errno));
    }
    StringList argv = {0};
    list_add(&argv, compiler->program.text);
    list_add_all(&argv, arguments);
    StringList places = {0};
    compiler_places(compiler, &places);
    char *search = string_format("PATH=/usr/bin:/bin:%s/bin", compiler->prefix.text);
    const char *const environment[] = {search, "LC_ALL=C", "TMPDIR=.", "CCACHE_DISABLE=1", NULL};
    const Confinement confinement = {
        .guards = *guards,
        .cpu_seconds = COMPILE_SECONDS,
        .memory = COMPILE_MEMORY,
        .file_size = COMPILE_FILE_SIZE,
        .readable = &places,
        .writable = ".",
    };
    Preparation preparation = {.confinement = confinement};
    const Launch launch = {
        .argv = (const char *const *)argv.items,
        .prepare = prepare_compiler,
        .context = &preparation,
        .directory = folder,
        .environment = environment,
        .output_limit = CAPTURE_LIMIT,
        .wall_seconds = WALL_SECONDS,
        .untrusted = true,
    };
    Exit exit = {0};
    Sightings seen = {0};
    const bool ok = run_and_find_cause(&launch, &preparation, &exit, &seen, error) &&
                    decide_ending(&exit, &seen, ending, error);
    text_append(output, text_string(&exit.output), exit.output.length);
    text_free(&exit.output);
    free(search);
    list_free(&places);
    list_free(&argv);
    return ok;
}
