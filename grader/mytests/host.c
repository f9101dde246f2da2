#include "mytests/host.h"

#include "base/system/system.h"
#include "mytests/check_hooks.h"
#include "mytests/run_suite.h"
#include "sandbox/linux/seccomp.h"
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
    int loading; /* the library that dlopen is about to open; otherwise -1 */
    int temporary;
    int counts;
    int nowhere;
} Files;

static HostMessage *message;
static Files files = {.loading = -1};
static void *library;
static void *suite;

static int from_the_start(int descriptor)
{
    lseek(descriptor, 0, SEEK_SET);
    return dup(descriptor);
}

static int open_file(const char *path, int flags)
{
    if (files.loading >= 0 && starts_with(path, "/proc/self/fd/")) {
        const int descriptor = from_the_start(files.loading);
        close(files.loading);
        files.loading = -1;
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

static int unpack_file(int message_descriptor, size_t offset, size_t size)
{
    char *whole = mmap(NULL, offset + size, PROT_READ, MAP_PRIVATE, message_descriptor, 0);
    if (whole == MAP_FAILED) {
        return -1;
    }
    const int descriptor = nameless_file(&(Text){.data = whole + offset, .length = size});
    munmap(whole, offset + size);
    return descriptor;
}

static bool unpack(int descriptor, int *suite_file, int *library_file)
{
    message = mmap(NULL, sizeof *message, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (message == MAP_FAILED) {
        return false;
    }
    *suite_file = unpack_file(descriptor, sizeof *message, message->suite_size);
    *library_file =
        unpack_file(descriptor, sizeof *message + message->suite_size, message->library_size);
    message->library_size = 0;
    return *suite_file >= 0 && *library_file >= 0 && ftruncate(descriptor, sizeof *message) == 0 &&
           close(descriptor) == 0;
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
    files.temporary = memfd_create("temporary", 0);
    files.counts = memfd_create("counts", 0);
    files.nowhere = open("/dev/null", O_RDWR);
    signal(SIGSEGV, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    return files.temporary >= 0 && files.counts >= 0 && files.nowhere >= 0 &&
           setrlimit(RLIMIT_NOFILE, &(struct rlimit){HOST_DESCRIPTORS, HOST_DESCRIPTORS}) == 0 &&
           (guards.seccomp || guards_hand_over(&guards, ".")) && confine(&confinement) &&
           (!guards.seccomp || seccomp_restrict_suite(open_file));
}

static void *load(int descriptor, int mode)
{
    files.loading = descriptor;
    void *handle = dlopen(descriptor_path(descriptor).text, mode);
    if (!handle) {
        const char *cause = dlerror();
        const char *symbol = strstr(cause, "undefined symbol");
        puts(symbol ? symbol : cause);
        finish();
    }
    if (files.loading >= 0) {
        close(files.loading);
        files.loading = -1;
    }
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
    int suite_file = -1;
    int library_file = -1;
    setvbuf(stdout, output_buffer, _IOLBF, sizeof output_buffer);
    if (!unpack(message_descriptor, &suite_file, &library_file) || !enter_confinement() ||
        atexit(finish) != 0) {
        error_format(error, "cannot confine a suite: %s", strerror(errno));
        return;
    }
    try_check();
    fputs(HOST_READY, stdout);
    check_hooks_count_in(&message->tally);
    library = load(library_file, RTLD_LAZY | RTLD_GLOBAL);
    suite = load(suite_file, RTLD_NOW);
    check_hooks_attach(suite, library);
    int (*const suite_main)(int, char **, char **) =
        (int (*)(int, char **, char **))dlsym(suite, "main");
    if (!suite_main) {
        puts("undefined symbol: main");
        finish();
    }
    message->tally.loaded = 1;
    static char name[] = "mytests";
    char *argv[] = {name, NULL};
    exit(suite_main(1, argv, environ));
}
