#include "student/crash_line.h"

#include "base/scratch.h"
#include "base/system/loader.h"
#include "student/rerun.h"
#include "student/sanitizer_log.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/utsname.h>

enum {
    LOOP_SECONDS = 1,
    RERUN_SECONDS = 30,
    LOG_LIMIT = 1 << 20,
    COMPLAINT_LIMIT = 640,
};

static const char SANITIZER_FLAGS[] = "-g -fno-omit-frame-pointer -fsanitize=address";

static const char SANITIZER_OPTIONS[] =
    "ASAN_OPTIONS=log_path=./trace:detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
    "allow_addr2line=1:hard_rss_limit_mb=1024:max_allocation_size_mb=256:"
    "allocator_may_return_null=1:stack_trace_format='" SANITIZER_FRAME_FORMAT "'";

/* What the rerun watches for, beside bad memory. NULL if it has nothing to find. */
static const char *kind_for(Ending ending)
{
    switch (ending) {
    case ENDING_NOT_FINITE:
        return "numbers";
    case ENDING_TIMEOUT:
        return "time";
    case ENDING_CRASH:
    case ENDING_STACK_OVERFLOW:
    case ENDING_DIVISION:
    case ENDING_ABORT:
    case ENDING_GARBLED:
        return "memory";
    default:
        return NULL;
    }
}

bool crash_line_findable(const Result *verdict, const CheckResult *check)
{
    for (size_t i = 0; i < verdict->check_count; i++) {
        const Ending ending = verdict->checks[i].ending;
        if (ending == ENDING_FILE || ending == ENDING_PROCESS || ending == ENDING_NETWORK) {
            return false;
        }
    }
    return kind_for(check->ending) != NULL;
}

static bool ask_for_file(const Compiler *compiler, const char *name, Path *found)
{
    char *option = string_format("-print-file-name=%s", name);
    const char *const argv[] = {compiler->program.text, option, NULL};
    Text answer = {0};
    Error error;
    process_succeeds(&(Launch){.argv = argv}, &answer, &error);
    *found = path_format("%.*s", (int)strcspn(text_string(&answer), "\n"), text_string(&answer));
    text_free(&answer);
    free(option);
    return found->text[0] == '/' && is_file(found->text);
}

static bool find_runtime(const Compiler *compiler, Path *runtime, Error *error)
{
    struct utsname system = {0};
    uname(&system);
    const Path for_machine = path_format("libclang_rt.asan-%s.so", system.machine);
    const bool found = compiler->clang ? ask_for_file(compiler, for_machine.text, runtime) ||
                                             ask_for_file(compiler, loader.clang_sanitizer, runtime)
                                       : ask_for_file(compiler, "libasan.so", runtime);
    if (!found) {
        return FAILURE(error, "the compiler has no AddressSanitizer; install the package %s",
                       compiler->clang ? "libclang-rt-dev" : "libasan");
    }
    return true;
}

static bool confine_rerun(const void *context)
{
    return confine(context);
}

static bool restart(const Judge *judge, const StringList *argv, const char *folder,
                    const char *runtime, Error *error)
{
    const Kit *kit = judge->lab.kit;
    StringList places = {0};
    compiler_places(&judge->compiler, &places);
    list_add(&places, "/proc");
    list_add(&places, argv->items[0]);
    list_format(&places, "%s/checks", kit->programs.text);
    if (judge->lab.in_course) {
        list_format(&places, "%s/build/checks", kit->course.text);
    }
    const Confinement confinement = {
        .guards.landlock = guards_probe().landlock,
        .readable = &places,
        .writable = ".",
    };
    StringList environment = {0};
    list_add(&environment, "PATH=/usr/bin:/bin");
    list_format(&environment, "%s=%s", loader.preload_variable, runtime);
    list_format(&environment, "TMPDIR=%s", folder);
    list_add(&environment, SANITIZER_OPTIONS);
    const Launch launch = {
        .argv = (const char *const *)argv->items,
        .prepare = confine_rerun,
        .context = &confinement,
        .directory = folder,
        .environment = (const char *const *)environment.items,
        .output_limit = COMPLAINT_LIMIT,
        .wall_seconds = RERUN_SECONDS,
        .untrusted = true,
    };
    const bool ok = process_succeeds(&launch, NULL, error);
    list_free(&environment);
    list_free(&places);
    return ok;
}

/* The first mishap ends the check, so there is one log at most. */
static bool read_log(const char *folder, Text *log, Error *error)
{
    StringList names = {0};
    folder_list(folder, "", &names);
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        if (starts_with(names.items[i], "trace.")) {
            ok =
                file_read(path_format("%s/%s", folder, names.items[i]).text, LOG_LIMIT, log, error);
        }
    }
    list_free(&names);
    return ok;
}

void crash_line_find(const Judge *judge, const Text *source, uint64_t seed,
                     const CheckResult *check, Text *out)
{
    Error error;
    Path runtime;
    Path folder;
    if (!find_runtime(&judge->compiler, &runtime, &error) || !scratch_create(&folder, &error)) {
        say_why_no_line(error.message, out);
        return;
    }
    StringList argv = {0};
    Text log = {0};
    rerun_arguments(judge, seed, check, "explain", kind_for(check->ending), &argv);
    if (!rerun_build(judge, source, SANITIZER_FLAGS, folder.text, &error) ||
        !restart(judge, &argv, folder.text, runtime.text, &error) ||
        !read_log(folder.text, &log, &error)) {
        say_why_no_line(error.message, out);
    } else {
        const Path copy = path_format("%s/%s.c", path_name(folder.text), judge->lab.name);
        sanitizer_log_describe(text_string(&log), copy.text, source, check->ending, out);
    }
    text_free(&log);
    list_free(&argv);
    scratch_remove(&folder);
}

static void give_up(int signal_number)
{
    (void)signal_number;
    abort();
}

static void trap_time(void)
{
    signal(SIGVTALRM, give_up);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = LOOP_SECONDS}, NULL);
}

void crash_line_set_traps(const char *kind)
{
    /* From here on, every child is an experiment. */
    if (strcmp(kind, "memory") != 0) {
        pthread_atfork(NULL, NULL, strcmp(kind, "numbers") == 0 ? trap_bad_numbers : trap_time);
    }
}
