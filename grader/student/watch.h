/* Notices when a file is saved. It looks by name a few times a second, which also works for an
 * editor that saves by renaming, and on shared and Windows drives, which send no events. */
#ifndef SIMLAB_STUDENT_WATCH_H
#define SIMLAB_STUDENT_WATCH_H

#include <sys/stat.h>

/* What tells one save from another. All zeros while the file is missing. */
typedef struct {
    ino_t inode;
    off_t size;
    struct timespec changed;
} Save;

Save save_now(const char *path);

/* Waits until the file exists, differs from `last` and has stopped changing. */
Save save_await(const char *path, const Save *last);

#endif
