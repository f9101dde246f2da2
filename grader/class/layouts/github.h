/* GitHub Classroom's roster. */
#ifndef SIMLAB_CLASS_LAYOUTS_GITHUB_H
#define SIMLAB_CLASS_LAYOUTS_GITHUB_H

#include "class/members.h"

bool is_github_roster(const char *path);

/* Ties each login to a member, who is added if there is no gradebook. */
bool github_read_roster(const char *path, Members *members, Error *error);

#endif
