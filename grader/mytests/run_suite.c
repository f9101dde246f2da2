#include "mytests/run_suite.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/scratch.h"
#include "judge/stages.h"
#include "mytests/host.h"
#include "sandbox/trial.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The caller frees it. */
static char *renaming_of_functions(const LabSuite *lab)
{
    StringList names = {0};
    suite_functions(lab, &names);
    Text pragmas = {0};
    text_add(&pragmas, "\n");
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        text_format(&pragmas, "#pragma redefine_extname %s " LAB_NAME_PREFIX "%s\n", name, name);
    }
    list_free(&names);
    return pragmas.data;
}

bool compile_image_in(const char *folder, const Judge *judge, LibrarySpec spec, Text *image,
                      Text *remarks, Error *error)
{
    char *renaming = renaming_of_functions(judge->suite);
    spec.prologue = renaming;
    Library library;
    bool ok = library_build_in(folder, &spec, &library, error);
    if (ok && library.status == LIBRARY_BUILT) {
        const Path built = path_format("%s/%s.so", folder, spec.name);
        ok = file_read(built.text, COMPILE_FILE_SIZE, image, error);
        text_add(remarks, text_string(&library.diagnostics));
    } else if (ok) {
        text_format(remarks, "%s\n%s", text_string(&library.message),
                    text_string(&library.diagnostics));
    }
    library_free(&library);
    free(renaming);
    return ok;
}

bool compile_image(const Judge *judge, LibrarySpec spec, Text *image, Text *remarks, Error *error)
{
    Path scratch;
    if (!scratch_create(&scratch, error)) {
        return false;
    }
    const bool ok = compile_image_in(scratch.text, judge, spec, image, remarks, error);
    scratch_remove(&scratch);
    return ok;
}

static bool pack(const SuiteRun *run, int descriptor, HostMessage *message)
{
    message->suite_size = run->suite->length;
    snprintf(message->counts_name, sizeof message->counts_name, "%s",
             run->counts_name ? run->counts_name : "");
    return write_all(descriptor, (const char *)message, sizeof *message) &&
           write_all(descriptor, run->suite->data, run->suite->length) &&
           write_all(descriptor, run->library->data, run->library->length);
}

/* Without seccomp the suite opens real files, so each run gets a folder that nothing outlives. */
static bool start_host(const SuiteRun *run, const Guards *guards, int descriptor, Exit *exit,
                       Error *error)
{
    Path folder = {"/"};
    if (!guards->seccomp && !scratch_create(&folder, error)) {
        return false;
    }
    const Path program = path_format("%s/simlab", run->programs);
    char *option = string_format("--" HOST_OPTION "=%d", descriptor);
    const char *libraries = getenv("LD_LIBRARY_PATH");
    char *search = string_format("LD_LIBRARY_PATH=%s", libraries ? libraries : "");
    const char *const argv[] = {program.text, "mytests", option, NULL};
    char *temporary = string_format("TMPDIR=%s", folder.text);
    const char *const environment[] = {
        temporary, "TEMP=.", "GCOV_PREFIX=.", "GCOV_PREFIX_STRIP=999", libraries ? search : NULL,
        NULL};
    const Launch launch = {
        .argv = argv,
        .directory = folder.text,
        .environment = environment,
        .kept_descriptor = descriptor,
        .output_limit = OUTPUT_LIMIT,
        .wall_seconds = trial_wall_seconds(guards),
        .untrusted = true,
    };
    const bool ok = process_run(&launch, exit, error);
    free(temporary);
    free(search);
    free(option);
    if (!guards->seccomp) {
        scratch_remove(&folder);
    }
    return ok;
}

static TestsEnding ending_of(const Tally *tally, const Exit *exit)
{
    if (exit->timed_out || exit->signal == SIGXCPU || exit->signal == SIGKILL) {
        return TESTS_TOO_SLOW;
    }
    if (exit->signal) {
        return TESTS_CRASHED;
    }
    if (!tally->loaded) {
        return TESTS_NOT_LOADED;
    }
    if (tally->unfinished) {
        return TESTS_EXITED;
    }
    return tally->failed ? TESTS_FAILED : tally->run ? TESTS_PASSED : TESTS_NONE_RAN;
}

static bool read_outcome(const HostMessage *message, const Guards *guards, const Exit *exit,
                         TestsOutcome *outcome, Error *error)
{
    const char *output = text_string(&exit->output);
    if (!starts_with(output, HOST_READY)) {
        return FAILURE(error, "simlab could not start the suite:\n%s", output);
    }
    if (trial_stopped_from_outside(guards, exit, SUITE_SECONDS)) {
        return FAILURE(error, "the suite was stopped from outside; the machine may be overloaded, "
                              "so try again");
    }
    const Tally *tally = &message->tally;
    *outcome = (TestsOutcome){
        .ending = ending_of(tally, exit),
        .run = tally->run,
        .failed = tally->failed,
        .test_line = tally->test_line,
        .assertion_line = tally->assertion_line,
    };
    const size_t skipped = strlen(HOST_READY);
    escape_plain(&outcome->output, output + skipped, exit->output.length - skipped);
    if (message->counts_size < sizeof message->counts) {
        text_append(&outcome->counts, message->counts, message->counts_size);
    }
    return true;
}

bool run_suite(const SuiteRun *run, TestsOutcome *outcome, Error *error)
{
    *outcome = (TestsOutcome){0};
    const Guards guards = guards_probe();
    HostMessage *message = allocate(1, sizeof *message);
    const int descriptor = nameless_file();
    Exit exit = {0};
    bool ok = false;
    if (descriptor < 0 || !pack(run, descriptor, message)) {
        error_format(error, "no room to run a suite: %s", strerror(errno));
        goto done;
    }
    if (!start_host(run, &guards, descriptor, &exit, error)) {
        goto done;
    }
    if (pread(descriptor, message, sizeof *message, 0) < 0) {
        error_format(error, "cannot read a suite's results: %s", strerror(errno));
        goto done;
    }
    ok = read_outcome(message, &guards, &exit, outcome, error);
done:
    if (descriptor >= 0) {
        close(descriptor);
    }
    text_free(&exit.output);
    free(message);
    return ok;
}

void tests_outcome_free(TestsOutcome *outcome)
{
    text_free(&outcome->output);
    text_free(&outcome->counts);
}
