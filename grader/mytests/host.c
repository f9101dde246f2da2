#include "mytests/host.h"

#include "base/system/loader.h"
#include "base/system/system.h"
#include "mytests/check_hooks.h"
#include "mytests/run_suite.h"
#include "sandbox/kernel.h"
#include "sandbox/trial.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    HOST_FILE_SIZE = 8 << 20,
    HOST_DESCRIPTORS = 64,
};

/* What the suite is given when it opens a file. None has a name, and none outlives the run. */
typedef struct {
    CodeFile *loading; /* the library that dlopen is about to open, if any */
    int temporary;
    int counts;
    int nowhere;
} Files;

static HostMessage *message;
static Files files;
static void *library;
static void *suite;

static int from_the_start(int descriptor)
{
    lseek(descriptor, 0, SEEK_SET);
    return dup(descriptor);
}

static int open_file(const char *path, int flags)
{
    if (files.loading && strcmp(path, files.loading->path.text) == 0) {
        const int descriptor = from_the_start(files.loading->descriptor);
        code_file_close(files.loading);
        return descriptor;
    }
    if (ends_with(path, ".gcda")) {
        return from_the_start(files.counts);
    }
    if (flags & O_EXCL) {
        return ftruncate(files.temporary, 0) == 0 ? from_the_start(files.temporary) : -1;
    }
    /* A log or a table that the suite saves is thrown away, and costs it nothing. */
    errno = EACCES;
    return flags & O_CREAT ? dup(files.nowhere) : -1;
}

/* Afterwards the file holds only the message, so the suite cannot learn the library's size from
 * it. */
static bool unpack(int descriptor, CodeFile *suite_file, CodeFile *library_file, Error *error)
{
    const size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    char *whole = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    message = mmap(NULL, sizeof *message, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (whole == MAP_FAILED || message == MAP_FAILED) {
        return FAILURE(error, "cannot read the suite: %s", strerror(errno));
    }
    const size_t library_start = sizeof *message + message->suite_size;
    const Text suite_image = {.data = whole + sizeof *message, .length = message->suite_size};
    const Text library_image = {.data = whole + library_start, .length = size - library_start};
    if (!code_file_create(&suite_image, suite_file, error) ||
        !code_file_create(&library_image, library_file, error)) {
        return false;
    }
    if (munmap(whole, size) != 0 || ftruncate(descriptor, sizeof *message) != 0 ||
        close(descriptor) != 0) {
        return FAILURE(error, "cannot hide the library from the suite: %s", strerror(errno));
    }
    return true;
}

/* gcov writes its counts when the library is unloaded. */
static void collect_counts(void)
{
    dlclose(suite);
    dlclose(library);
    const ssize_t size =
        read(open(message->counts_name, O_RDONLY), message->counts, sizeof message->counts);
    message->counts_size = size > 0 ? (uint32_t)size : 0;
}

/* Registered last, so that simlab's own exit handlers never run here. */
static _Noreturn void finish(void)
{
    fflush(stdout);
    if (suite && message->counts_name[0]) {
        collect_counts();
    }
    _exit(0);
}

static bool enter_confinement(void)
{
    const Guards guards = guards_probe();
    const Confinement confinement = {
        .guards = guards,
        .cpu_seconds = SUITE_SECONDS,
        .memory = own_address_space() + TRIAL_MEMORY,
        .file_size = HOST_FILE_SIZE,
        .writable = guards.seccomp ? NULL : ".",
    };
    files.temporary = nameless_file();
    files.counts = nameless_file();
    files.nowhere = open("/dev/null", O_RDWR);
    signal(SIGSEGV, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    return files.temporary >= 0 && files.counts >= 0 && files.nowhere >= 0 &&
           setrlimit(RLIMIT_NOFILE, &(struct rlimit){HOST_DESCRIPTORS, HOST_DESCRIPTORS}) == 0 &&
           (guards.seccomp || guards_hand_over(&guards, ".")) && confine(&confinement) &&
           (!guards.seccomp || seccomp_restrict_suite(open_file));
}

static _Noreturn void give_up_on_name(const char *name)
{
    name += starts_with(name, LAB_NAME_PREFIX) ? strlen(LAB_NAME_PREFIX) : 0;
    printf("undefined symbol: %.*s\n", (int)strcspn(name, "'"), name);
    finish();
}

static void *load(CodeFile *file, int mode)
{
    files.loading = file;
    void *handle = dlopen(file->path.text, mode);
    if (!handle) {
        const char *cause = dlerror();
        const char *sign = strstr(cause, loader.undefined_sign);
        if (sign) {
            give_up_on_name(sign + strlen(loader.undefined_sign));
        }
        puts(cause);
        finish();
    }
    files.loading = NULL;
    code_file_close(file);
    return handle;
}

/* Check exits if it cannot work here. That is the machine's fault, and must not score as a zero. */
static void try_check(void)
{
    SRunner *runner = srunner_create(NULL);
    srunner_run_all(runner, CK_SILENT);
    srunner_free(runner);
}

void host_serve(int message_descriptor, Error *error)
{
    static char output_buffer[1 << 13];
    CodeFile suite_file;
    CodeFile library_file;
    setvbuf(stdout, output_buffer, _IOLBF, sizeof output_buffer);
    if (!unpack(message_descriptor, &suite_file, &library_file, error)) {
        return;
    }
    if (!enter_confinement() || atexit(finish) != 0) {
        error_format(error, "cannot confine a suite: %s", strerror(errno));
        return;
    }
    try_check();
    fputs(HOST_READY, stdout);
    check_hooks_count_in(&message->tally);
    library = load(&library_file, RTLD_LAZY | RTLD_GLOBAL);
    suite = load(&suite_file, RTLD_NOW);
    void *address = dlsym(suite, "main");
    if (!address) {
        give_up_on_name("main");
    }
    check_hooks_attach(address);
    int (*const suite_main)(int, char **, char **) = (int (*)(int, char **, char **))address;
    message->tally.loaded = 1;
    static char name[] = "mytests";
    char *argv[] = {name, NULL};
    exit(suite_main(1, argv, environ));
}
