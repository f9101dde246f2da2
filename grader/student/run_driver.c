#include "student/run_driver.h"

#include "base/scratch.h"
#include "base/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    CAPTURED_SECONDS = 10,
    SILENT_SECONDS = 3,
};

/* The file is a library here too, so that its own main or cos cannot displace the driver's. */
static bool build_library(const Judge *judge, const char *folder, const Text *source, Error *error)
{
    const LibrarySpec spec = judge_library_spec(judge, source);
    Library library;
    bool ok = library_build_in(folder, &spec, &library, error);
    if (ok && library.status != LIBRARY_BUILT) {
        error_format(error, "%s\n%s", text_string(&library.message),
                     text_string(&library.diagnostics));
        ok = false;
    }
    library_free(&library);
    return ok;
}

static bool build_driver(const Judge *judge, const char *folder, Error *error)
{
    /* The copy includes the issued header in `folder`, and not the one beside the original. */
    const Path driver = path_format("%s/lab-main.c", folder);
    if (!file_copy(lab_path(&judge->lab, LAB_DRIVER).text, driver.text, error)) {
        return false;
    }
    const Path common = path_format("%s/labs/common", judge->lab.kit->root.text);
    StringList argv = {0};
    list_add(&argv, judge->compiler.program.text);
    list_split(&argv, "-std=gnu11 -pipe -o lab-driver -I.", " ");
    list_format(&argv, "-I%s", common.text);
    list_format(&argv, "-iquote%s", lab_path(&judge->lab, LAB_FOLDER).text);
    list_add(&argv, path_name(driver.text));
    list_format(&argv, "%s/driver.c", common.text);
    list_split(&argv, "-Wl,--allow-shlib-undefined,--no-as-needed -lm -lc", " ");
    list_format(&argv, "./%s.so", judge->lab.name);
    const Launch launch = {.argv = (const char *const *)argv.items, .directory = folder};
    const bool ok = process_succeeds(&launch, NULL, error);
    if (!ok) {
        error_format(error,
                     "cannot build the driver; does the file define every function "
                     "of %s.h?\n%s",
                     judge->lab.name, error->message);
    }
    list_free(&argv);
    return ok;
}

static bool confine_driver(const void *context)
{
    return confine(context);
}

/* Where the CSV is kept for a check, nobody reads the driver's remarks. */
static bool confine_quietly(const void *context)
{
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    return nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0 && confine(context);
}

static bool ended_well(const Exit *exit, Error *error)
{
    /* SIGPIPE: the reader, such as head, has seen enough. */
    if (exit->status == 0 || exit->signal == SIGPIPE) {
        return true;
    }
    if (exit->signal) {
        return FAILURE(error, "the simulator was stopped: %s", strsignal(exit->signal));
    }
    return FAILURE(error, "the simulator ended with status %d", exit->status);
}

static void say_still_running(int signal_number)
{
    static const char notice[] =
        "simlab: the simulator is still running. If you did not ask for a long run, a loop\nin "
        "your file may never end. Press Ctrl-C to stop it.\n";
    const int cause = errno;
    (void)signal_number;
    write_all(STDERR_FILENO, notice, sizeof notice - 1);
    errno = cause;
}

/* A run that a person watches has no time limit, so it says once that it has not finished. */
static bool run_watched(const Launch *launch, Exit *exit, Error *error)
{
    struct sigaction former;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = say_still_running, .sa_flags = SA_RESTART},
              &former);
    alarm(SILENT_SECONDS);
    const bool started = process_run(launch, exit, error);
    alarm(0);
    sigaction(SIGALRM, &former, NULL);
    return started;
}

static bool run_built_driver(const Judge *judge, const char *folder, const StringList *arguments,
                             Text *csv, Error *error)
{
    const Guards guards = guards_probe();
    if (!guards_hand_over(&guards, folder)) {
        return FAILURE(error, "cannot hand %s to an unprivileged user", folder);
    }
    StringList argv = {0};
    list_add(&argv, "./lab-driver");
    for (size_t i = 0; i < arguments->count; i++) {
        list_add(&argv, arguments->items[i]);
    }
    StringList places = {0};
    compiler_places(&judge->compiler, &places);
    const Confinement confinement = {
        .guards = guards,
        .cpu_seconds = csv ? CAPTURED_SECONDS : 0,
        .readable = &places,
        .writable = ".",
    };
    const Launch launch = {
        .argv = (const char *const *)argv.items,
        .prepare = csv ? confine_quietly : confine_driver,
        .context = &confinement,
        .directory = folder,
        .capture = csv ? CAPTURE_OUTPUT : CAPTURE_NONE,
    };
    Exit exit = {0};
    const bool started =
        csv ? process_run(&launch, &exit, error) : run_watched(&launch, &exit, error);
    const bool ok = started && ended_well(&exit, error);
    if (csv) {
        text_append(csv, exit.output.data, exit.output.length);
    }
    text_free(&exit.output);
    list_free(&places);
    list_free(&argv);
    return ok;
}

bool run_driver(const Judge *judge, const Text *source, const StringList *arguments, Text *csv,
                Error *error)
{
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    const bool ok = build_library(judge, folder.text, source, error) &&
                    build_driver(judge, folder.text, error) &&
                    run_built_driver(judge, folder.text, arguments, csv, error);
    scratch_remove(&folder);
    return ok;
}

bool driver_compile(const Judge *judge, const Text *source, Text *program, Error *error)
{
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    const bool ok =
        build_library(judge, folder.text, source, error) &&
        build_driver(judge, folder.text, error) &&
        file_read(path_format("%s/lab-driver", folder.text).text, NO_SIZE_LIMIT, program, error);
    scratch_remove(&folder);
    return ok;
}

bool driver_run_library(const Judge *judge, const Text *program, const Library *library,
                        const StringList *arguments, Text *csv, Error *error)
{
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    const Path copy = path_format("%s/%s.so", folder.text, judge->lab.name);
    const bool ok =
        file_write_mode(path_format("%s/lab-driver", folder.text).text, program, 0777, error) &&
        file_copy(descriptor_path(library->descriptor).text, copy.text, error) &&
        run_built_driver(judge, folder.text, arguments, csv, error);
    scratch_remove(&folder);
    return ok;
}
