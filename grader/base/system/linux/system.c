#include "base/system/system.h"

#include "base/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    CLOSE_RANGE_CALL = 436, /* Linux has it since 5.9, and older headers lack its number */
};

bool close_descriptor_range(int first, int last)
{
    return syscall(CLOSE_RANGE_CALL, first, last, 0) == 0;
}

void die_with_parent(pid_t parent, int signal_number)
{
    prctl(PR_SET_PDEATHSIG, signal_number);
    if (getppid() != parent) {
        _exit(EXIT_FAULT);
    }
}

int nameless_file(void)
{
    return memfd_create("simlab", MFD_CLOEXEC | MFD_ALLOW_SEALING);
}

static bool can_be_run(int descriptor)
{
    void *page = mmap(NULL, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, descriptor, 0);
    return page != MAP_FAILED && munmap(page, 1) == 0;
}

/* In memory the file needs no cleaning up, and it runs even where /tmp is mounted noexec. */
bool code_file_create(const Text *content, CodeFile *file, Error *error)
{
    const int descriptor = nameless_file();
    if (descriptor < 0 || !write_all(descriptor, content->data, content->length) ||
        fcntl(descriptor, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0 ||
        !can_be_run(descriptor)) {
        error_format(error, "cannot keep the compiled file in memory: %s", strerror(errno));
        close(descriptor);
        return false;
    }
    *file = (CodeFile){descriptor, path_format("/proc/self/fd/%d", descriptor)};
    return true;
}

void code_file_close(CodeFile *file)
{
    if (file->descriptor > 0) {
        close(file->descriptor);
    }
    file->descriptor = 0;
}

const char *memory_folder(void)
{
    /* Only a trial tells, since the folder may be full, or closed to a confined process. */
    const int trial = open("/dev/shm", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    const bool usable = trial >= 0 && posix_fallocate(trial, 0, 1 << 14) == 0;
    close(trial);
    return usable ? "/dev/shm" : scratch_root();
}

struct timespec change_time(const struct stat *status)
{
    return status->st_ctim;
}

void trap_bad_numbers(void)
{
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
}

bool own_program(Path *path)
{
    return realpath("/proc/self/exe", path->text) != NULL;
}

size_t own_address_space(void)
{
    Text figures = {0};
    Error unknown;
    file_read("/proc/self/statm", NO_SIZE_LIMIT, &figures, &unknown);
    const size_t pages = strtoull(text_string(&figures), NULL, 10);
    text_free(&figures);
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}

size_t usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}
