/* Stops a submission from reading answers and other students' work on a machine without Landlock.
 * On such a machine, root compiles each file under an unprivileged user, who can still read any
 * file that is open to all users. */
#ifndef SIMLAB_CLASS_PROTECT_FILES_H
#define SIMLAB_CLASS_PROTECT_FILES_H

#include "judge/judge.h"

/* Adds the folders that may hold answers. These are the course folder, and either the whole
 * checkout of the kit or an installed kit's reference folder. */
void answer_places(const Kit *kit, StringList *paths);

/* Removes other users' permissions from each path that they can reach, and says so on standard
 * error. A path that does not exist is skipped. */
bool protect_files(const StringList *paths, const Compiler *compiler, Error *error);

#endif
