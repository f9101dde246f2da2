/* Paths, files and folders. */
#ifndef SIMLAB_BASE_FILE_H
#define SIMLAB_BASE_FILE_H

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"

#include <limits.h>
#include <stdint.h>
#include <sys/types.h>

/* The path of a file or a folder, by value. Any other text belongs in a Text or a string. */
typedef struct {
    char text[PATH_MAX];
} Path;

/* A path is never cut short. One that is too long for the system stops the program, with a message
 * that says so. A name that a student chose must therefore not come here unchecked. */
Path path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
Path path_parent(const char *path);
const char *path_name(const char *path); /* points into `path` */

/* Looks along PATH, unless the name holds a slash. */
bool find_program(const char *name, Path *found);

bool is_file(const char *path);
bool is_folder(const char *path);

/* When the file or its attributes last changed, in seconds, or 0 if there is no such file. Copying
 * an older file in does not set it back. */
double changed_at(const char *path);

#define NO_SIZE_LIMIT (SIZE_MAX - 1)

/* Adds the file to `content`, but no more than limit + 1 bytes, so the caller can tell that it is
 * too long. */
bool file_read(const char *path, size_t limit, Text *content, Error *error);

/* Adds a whole file that a person saved, decoded as decode_text does. */
bool file_read_text(const char *path, Text *text, Error *error);

/* If the program is stopped halfway, the old file is left as it was. Missing folders are made. The
 * umask applies to `mode`. */
bool file_write_mode(const char *path, const Text *content, mode_t mode, Error *error);
bool file_write(const char *path, const Text *content, Error *error);
bool file_copy(const char *from, const char *to, Error *error);

/* Carries on after a short write. On failure errno says why. */
bool write_all(int descriptor, const char *bytes, size_t length);

bool folder_make(const char *path, Error *error);

/* Adds the names that end in `suffix` and are not hidden, and sorts the list. A missing folder has
 * none. */
void folder_list(const char *path, const char *suffix, StringList *names);

/* Removes what file_write was in the middle of when a run was killed. No other run may be writing
 * to the folder. */
void folder_remove_drafts(const char *path);

/* Removes a file or a whole folder. Links are not followed. */
void remove_tree(const char *path);

#endif
