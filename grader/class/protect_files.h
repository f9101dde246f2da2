/* Keeps answers and other students' work from a submission on a machine without Landlock. There,
 * root compiles each file under an unprivileged user, who can read whatever all users can. */
#ifndef SIMLAB_CLASS_PROTECT_FILES_H
#define SIMLAB_CLASS_PROTECT_FILES_H

#include "judge/judge.h"

/* Adds what may hold an answer: the course, and a checkout with its history, tests and build, or
 * else an installation's reference. */
void answer_places(const Kit *kit, StringList *paths);

/* Takes other users' rights away from each path that they can reach, and says so on standard
 * error. A path that does not exist is passed over. */
bool protect_files(const StringList *paths, const Compiler *compiler, Error *error);

#endif
