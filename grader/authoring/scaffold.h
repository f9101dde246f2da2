/* Writes a new lab from the files under templates/lab. The lab's name replaces LAB in their paths,
 * and @lab@ and LAB_IN_CAPITALS in their text. */
#ifndef SIMLAB_AUTHORING_SCAFFOLD_H
#define SIMLAB_AUTHORING_SCAFFOLD_H

#include "kit/kit.h"

/* Writes the lab into the course folder, or into the kit if there is no course. Adds the relative
 * paths of its files to `written`. If any part of the lab exists already, or if anything fails, no
 * file is changed or added. */
bool scaffold_lab(const Kit *kit, const char *name, StringList *written, Error *error);

#endif
