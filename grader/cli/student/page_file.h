/* Where a command's HTML page goes. */
#ifndef SIMLAB_CLI_STUDENT_PAGE_FILE_H
#define SIMLAB_CLI_STUDENT_PAGE_FILE_H

#include "cli/command.h"

/* Replaces `path` with OUT, if that is given. False if it names a file that is no page, since that
 * may be somebody's work. */
bool page_choose_path(const Call *call, Path *path, Error *error);

bool page_write(const Call *call, const Path *path, const Text *page, Error *error);

#endif
