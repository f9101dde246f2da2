#include "student/watch.h"

#include "base/system/system.h"

#include <time.h>

static const struct timespec PAUSE = {.tv_nsec = 100000000};

Save save_now(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (Save){status.st_ino, status.st_size, change_time(&status)}
                                    : (Save){0};
}

static bool same(const Save *one, const Save *other)
{
    return one->inode == other->inode && one->size == other->size &&
           one->changed.tv_sec == other->changed.tv_sec &&
           one->changed.tv_nsec == other->changed.tv_nsec;
}

Save save_await(const char *path, const Save *last)
{
    for (Save before = *last;;) {
        nanosleep(&PAUSE, NULL);
        const Save now = save_now(path);
        if (same(&now, &before) && !same(&now, last) && !same(&now, &(Save){0})) {
            return now;
        }
        before = now;
    }
}
