/* Replaces a student's file without ever losing what it held. */
#ifndef SIMLAB_STUDENT_RESTORE_H
#define SIMLAB_STUDENT_RESTORE_H

#include "base/file.h"

typedef struct {
    bool changed;
    Path backup; /* empty if there was nothing to keep */
} Restoration;

/* The old bytes are on disk as <path>.<n>.bak, with n above that of any earlier backup, before the
 * file is touched. A link stays a link. */
bool restore_file(const char *path, const Text *content, Restoration *done, Error *error);

#endif
