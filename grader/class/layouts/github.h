/* GitHub Classroom's roster. */
#ifndef SIMLAB_CLASS_LAYOUTS_GITHUB_H
#define SIMLAB_CLASS_LAYOUTS_GITHUB_H

#include "class/members.h"

/* Whether the file is a table with the column github_username. */
bool is_github_roster(const char *path);

/* Matches each login to a member. If there is no gradebook, unknown students are added. */
bool github_read_roster(const char *path, Members *members, Error *error);

#endif
