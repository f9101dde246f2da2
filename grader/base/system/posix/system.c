#include "base/system/system.h"

#include "base/scratch.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MEBIBYTE = 1 << 20,
};

bool close_descriptor_range(int first, int last)
{
    (void)first;
    (void)last;
    return false;
}

void die_with_parent(pid_t parent, int signal_number)
{
    (void)signal_number;
    if (getppid() != parent) {
        _exit(EXIT_FAULT);
    }
}

int nameless_file(void)
{
    Path path = path_format("%s/simlab-XXXXXX", scratch_root());
    const int descriptor = mkstemp(path.text);
    if (descriptor >= 0) {
        unlink(path.text);
    }
    return descriptor;
}

bool code_file_create(const Text *content, CodeFile *file, Error *error)
{
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    const Path path = path_format("%s/code.so", folder.text);
    if (file_write(path.text, content, error)) {
        const int descriptor = open(path.text, O_RDONLY | O_CLOEXEC);
        if (descriptor >= 0) {
            *file = (CodeFile){descriptor, path};
            return true;
        }
        error_format(error, "cannot open %s: %s", path.text, strerror(errno));
    }
    scratch_remove(&folder);
    return false;
}

void code_file_close(CodeFile *file)
{
    if (file->descriptor > 0) {
        const Path folder = path_parent(file->path.text);
        close(file->descriptor);
        scratch_remove(&folder);
    }
    file->descriptor = 0;
}

const char *memory_folder(void)
{
    return scratch_root();
}

struct timespec change_time(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_ctimespec;
#else
    return status->st_ctim;
#endif
}

/* POSIX has no call for this, so it sets the processor's own control register. */
void trap_bad_numbers(void)
{
    const unsigned bad = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
#if defined(__x86_64__)
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() & ~(bad << 7));
#elif defined(__aarch64__)
    uint64_t control = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    __asm__ volatile("msr fpcr, %0" : : "r"(control | bad << 8));
#else
    (void)bad;
#endif
}

/* The loader knows the name by which the program was started. That name may be relative, so the
 * answer is kept for a caller that has changed its folder since. */
bool own_program(Path *path)
{
    static Path known;
    Dl_info program;
    Path found;
    if (!known.text[0] && dladdr(&known, &program) && find_program(program.dli_fname, &found) &&
        realpath(found.text, path->text)) {
        known = *path;
    }
    *path = known;
    return known.text[0] != '\0';
}

static bool can_grow_under(struct rlimit limit)
{
    if (setrlimit(RLIMIT_AS, &limit) != 0) {
        return false;
    }
    void *page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return page != MAP_FAILED && munmap(page, 1) == 0;
}

/* POSIX has no call for this either. A bisection finds the lowest limit under which the process can
 * still get a page. */
size_t own_address_space(void)
{
    struct rlimit former;
    if (getrlimit(RLIMIT_AS, &former) != 0) {
        return 0;
    }
    rlim_t too_low = 0;
    rlim_t enough = former.rlim_cur;
    while (enough - too_low > MEBIBYTE) {
        const rlim_t middle = too_low + (enough - too_low) / 2;
        if (can_grow_under((struct rlimit){middle, former.rlim_max})) {
            enough = middle;
        } else {
            too_low = middle;
        }
    }
    setrlimit(RLIMIT_AS, &former);
    return (size_t)enough;
}

size_t usable_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (size_t)cores : 1;
}
