/* Blackboard and GitHub Classroom join the assignment's title to the login, as in Lab_1_jane_doe.
 * All uploads have the same title, so the uploads whose login is certain show where the title ends
 * in the others. */
#ifndef SIMLAB_CLASS_TITLES_H
#define SIMLAB_CLASS_TITLES_H

#include "class/members.h"

/* Returns an object that maps each possible title to the weight of its evidence. `known_title` is
 * the title in the gradebook, or empty. The caller owns the reference. */
json_t *titles_tally(const Uploads *uploads, const Members *members, const char *known_title);

/* Returns a rank that is higher for a more likely reading of the upload's name. */
uint64_t title_rank(const json_t *tally, const Upload *upload, const NameReading *reading);

#endif
