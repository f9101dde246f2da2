/* Goes through a download, and notes for each upload in it what might be the work. */
#ifndef SIMLAB_CLASS_DOWNLOAD_INTAKE_H
#define SIMLAB_CLASS_DOWNLOAD_INTAKE_H

#include "class/download/survey.h"
#include "class/grading_folder.h"

/* The survey is new, and is closed afterwards. Files that may be C are kept in the grading folder.
 * What is wrong with one upload is noted on it, and is no failure. `notes` gets what concerns the
 * whole download. */
bool intake_download(const char *path, const GradingFolder *grades, Survey *survey,
                     Uploads *uploads, StringList *notes, Error *error);

#endif
