/* Without Landlock, root compiles each file as a stranger, who can read whatever all users can. */
#ifndef SIMLAB_COURSE_CLASS_CLOSING_H
#define SIMLAB_COURSE_CLASS_CLOSING_H

#include "judge/judge.h"

/* Adds what may hold an answer: the course, and a checkout with its history, tests and build, or
 * else an installation's reference. */
void answer_places(const Kit *kit, StringList *paths);

/* Takes other users' rights away from each path that they can reach, and says so on standard
 * error. A path that does not exist is passed over. */
bool close_to_others(const StringList *paths, const Compiler *compiler, Error *error);

#endif
