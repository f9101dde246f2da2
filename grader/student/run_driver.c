#include "student/run_driver.h"

#include "base/scratch.h"
#include "base/system/loader.h"
#include "student/simulator.h"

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
    list_split(&argv, loader.driver_flags, " ");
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

/* A launch of the driver, with what it points to. */
typedef struct {
    Launch launch;
    Confinement confinement;
    StringList argv;
    StringList places;
} DriverLaunch;

static void plan_launch(const Driver *driver, const StringList *arguments, DriverLaunch *plan)
{
    *plan = (DriverLaunch){0};
    list_add(&plan->argv, "./lab-driver");
    list_add_all(&plan->argv, arguments);
    compiler_places(&driver->judge->compiler, &plan->places);
    plan->confinement =
        (Confinement){.guards = guards_probe(), .readable = &plan->places, .writable = "."};
    plan->launch = (Launch){
        .argv = (const char *const *)plan->argv.items,
        .prepare = confine_driver,
        .context = &plan->confinement,
        .directory = driver->folder.text,
    };
}

static void free_launch(DriverLaunch *plan)
{
    list_free(&plan->places);
    list_free(&plan->argv);
}

static bool hand_over(const Driver *driver, Error *error)
{
    const Guards guards = guards_probe();
    if (!guards_hand_over(&guards, driver->folder.text)) {
        return FAILURE(error, "cannot hand %s to an unprivileged user", driver->folder.text);
    }
    return true;
}

static bool make_folder(const Judge *judge, Driver *driver, Error *error)
{
    *driver = (Driver){.judge = judge};
    driver->open = scratch_create(&driver->folder, error);
    return driver->open;
}

bool driver_open(const Judge *judge, const Text *source, Driver *driver, Error *error)
{
    return make_folder(judge, driver, error) &&
           build_library(judge, driver->folder.text, source, error) &&
           build_driver(judge, driver->folder.text, error) && hand_over(driver, error);
}

bool driver_compile(const Judge *judge, const Text *source, Text *program, Error *error)
{
    Driver driver;
    const bool ok = driver_open(judge, source, &driver, error) &&
                    file_read(path_format("%s/lab-driver", driver.folder.text).text, NO_SIZE_LIMIT,
                              program, error);
    driver_close(&driver);
    return ok;
}

bool driver_open_compiled(const Judge *judge, const Text *program, const Library *library,
                          Driver *driver, Error *error)
{
    if (!make_folder(judge, driver, error)) {
        return false;
    }
    const char *folder = driver->folder.text;
    const Path copy = path_format("%s/%s.so", folder, judge->lab.name);
    return file_write_mode(path_format("%s/lab-driver", folder).text, program, 0777, error) &&
           file_copy(library->file.path.text, copy.text, error) && hand_over(driver, error);
}

void driver_close(Driver *driver)
{
    if (driver->open) {
        scratch_remove(&driver->folder);
    }
    driver->open = false;
}

bool driver_print(const Driver *driver, const StringList *arguments, Error *error)
{
    DriverLaunch plan;
    plan_launch(driver, arguments, &plan);
    plan.launch.capture = CAPTURE_NONE;
    Exit exit = {0};
    const bool started = run_watched(&plan.launch, &exit, error);
    free_launch(&plan);
    /* SIGPIPE: the reader, such as head, has seen enough. */
    return started && (exit.signal == SIGPIPE || simulator_ended_well(&exit, error));
}

bool driver_read(const Driver *driver, const StringList *arguments, double seconds, Rows *rows,
                 Error *error)
{
    DriverLaunch plan;
    plan_launch(driver, arguments, &plan);
    plan.launch.wall_seconds = seconds;
    const bool ok = simulator_read(&plan.launch, rows, error);
    free_launch(&plan);
    return ok;
}

bool driver_capture(const Driver *driver, const StringList *arguments, Text *csv, Error *error)
{
    DriverLaunch plan;
    plan_launch(driver, arguments, &plan);
    plan.confinement.cpu_seconds = CAPTURED_SECONDS;
    plan.launch.prepare = confine_quietly;
    plan.launch.capture = CAPTURE_OUTPUT;
    Exit exit = {0};
    const bool ok = process_run(&plan.launch, &exit, error) && simulator_ended_well(&exit, error);
    text_append(csv, text_string(&exit.output), exit.output.length);
    text_free(&exit.output);
    free_launch(&plan);
    return ok;
}

void driver_defaults(const Driver *driver, StringList *settings)
{
    StringList help = {0};
    list_add(&help, "help");
    Text printed = {0};
    StringList lines = {0};
    Error no_help;
    if (driver_capture(driver, &help, &printed, &no_help)) {
        list_split(&lines, text_string(&printed), "\n");
    }
    for (size_t i = 0; i < lines.count; i++) {
        const size_t length = strcspn(lines.items[i], " ");
        if (memchr(lines.items[i], '=', length)) {
            list_format(settings, "%.*s", (int)length, lines.items[i]);
        }
    }
    list_free(&lines);
    text_free(&printed);
    list_free(&help);
}
