#include "base/system/system.h"

#include "base/scratch.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static void close_between(int first, int last)
{
    if (first > last || syscall(SYS_close_range, first, last, 0) == 0) {
        return;
    }
    /* Before Linux 5.9. */
    StringList open_ones = {0};
    folder_list("/proc/self/fd", "", &open_ones);
    for (size_t i = 0; i < open_ones.count; i++) {
        const long descriptor = strtol(open_ones.items[i], NULL, 10);
        if (descriptor >= first && descriptor <= last) {
            close((int)descriptor);
        }
    }
    list_free(&open_ones);
}

void close_descriptors_except(int one, int other)
{
    const int kept[] = {one < other ? one : other, one < other ? other : one, INT32_MAX};
    int first = STDERR_FILENO + 1;
    for (size_t i = 0; i < 3; i++) {
        close_between(first, kept[i] - 1);
        if (kept[i] >= first && kept[i] < INT32_MAX) {
            first = kept[i] + 1;
        }
    }
}

void die_with_parent(pid_t parent, int signal_number)
{
    prctl(PR_SET_PDEATHSIG, signal_number);
    if (getppid() != parent) {
        _exit(EXIT_FAULT);
    }
}

static bool can_be_run(int descriptor)
{
    void *page = mmap(NULL, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, descriptor, 0);
    return page != MAP_FAILED && munmap(page, 1) == 0;
}

int nameless_file(const Text *content)
{
    const int descriptor = memfd_create("simlab", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (descriptor >= 0 && write_all(descriptor, content->data, content->length) &&
        fcntl(descriptor, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) == 0 &&
        can_be_run(descriptor)) {
        return descriptor;
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    return -1;
}

Path descriptor_path(int descriptor)
{
    return path_format("/proc/self/fd/%d", descriptor);
}

const char *memory_folder(void)
{
    /* Only a trial tells, since the folder may be full, or closed to a confined process. */
    const int trial = open("/dev/shm", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    const bool usable = trial >= 0 && posix_fallocate(trial, 0, 1 << 14) == 0;
    close(trial);
    return usable ? "/dev/shm" : scratch_root();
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
