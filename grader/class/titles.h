/* Blackboard and GitHub Classroom run the assignment's title into the login: Lab_1_jane_doe. All
 * uploads share the title, so those whose login is certain show where it ends in the others. */
#ifndef SIMLAB_CLASS_TITLES_H
#define SIMLAB_CLASS_TITLES_H

#include "class/members.h"

/* Counts the evidence for each title. `known_title` is the gradebook's, or empty. The caller owns
 * the reference. */
json_t *titles_tally(const Uploads *uploads, const Members *members, const char *known_title);

/* Higher for a likelier reading of the upload. Equal ranks are not told apart. */
uint64_t title_rank(const json_t *tally, const Upload *upload, const NameReading *reading);

#endif
