/* Private temporary folders that do not outlive the program, even when it is interrupted. */
#ifndef SIMLAB_BASE_SCRATCH_H
#define SIMLAB_BASE_SCRATCH_H

#include "base/file.h"

/* TMPDIR if it can be written to, or else /tmp. */
const char *scratch_root(void);

bool scratch_create(Path *folder, Error *error);
void scratch_remove(const Path *folder);

/* While a scratch folder exists, a signal to stop is only noted. Code that waits must ask this
 * function. If there was a signal, it ends its children and calls scratch_obey_interrupt, which
 * removes the folders and raises the signal again. */
bool scratch_interrupted(void);
void scratch_obey_interrupt(void);

/* A forked child calls this, so that it never removes its parent's folders. */
void scratch_disown(void);

#endif
