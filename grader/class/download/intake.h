/* Goes through a download, and notes for each student what might be their work. */
#ifndef SIMLAB_CLASS_DOWNLOAD_INTAKE_H
#define SIMLAB_CLASS_DOWNLOAD_INTAKE_H

#include "class/grading_folder.h"

/* Candidates are kept in the grading folder. `layout` may be LAYOUT_COUNT, and becomes the one
 * found. What is wrong with one student's files is noted on that student, and is no failure. */
bool intake_download(const char *path, const GradingFolder *grades, Layout *layout,
                     Members *members, Error *error);

#endif
