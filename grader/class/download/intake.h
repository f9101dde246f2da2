/* Reads a download, and records for each upload the files that might be the work. */
#ifndef SIMLAB_CLASS_DOWNLOAD_INTAKE_H
#define SIMLAB_CLASS_DOWNLOAD_INTAKE_H

#include "class/download/survey.h"
#include "class/grading_folder.h"

/* Adds the download's uploads to `uploads`, and stores their C files and reports in the grading
 * folder. `survey` must be new, and is closed by this call.
 *
 * A problem with one upload is noted on that upload, and is not a failure. Problems with the whole
 * download are added to `notes`. */
bool intake_download(const char *path, const GradingFolder *grades, Survey *survey,
                     Uploads *uploads, StringList *notes, Error *error);

#endif
