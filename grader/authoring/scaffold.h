/* Writes a new lab from the files under templates/lab. In their paths LAB stands for its name; in
 * their texts, @lab@ and LAB_IN_CAPITALS do. */
#ifndef SIMLAB_AUTHORING_SCAFFOLD_H
#define SIMLAB_AUTHORING_SCAFFOLD_H

#include "kit/kit.h"

/* It goes into the course if there is one, or else the kit, and its paths there are added to
 * `written`. If any part of such a lab exists, or anything fails, no file is changed or added. */
bool scaffold_lab(const Kit *kit, const char *name, StringList *written, Error *error);

#endif
