/* feedback.zip, which a platform imports to show each student their feedback. */
#ifndef SIMLAB_CLASS_FEEDBACK_ZIP_H
#define SIMLAB_CLASS_FEEDBACK_ZIP_H

#include "issue/fileset.h"

/* Adds a text under this name, unless the name is already there. If the name ends in .zip, .tar,
 * .tgz or .7z, the text is first packed into an archive of that kind. */
bool feedback_zip_add(FileSet *zip, const char *name, const Text *text, Error *error);

#endif
