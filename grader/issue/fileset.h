/* Files gathered in memory, to be written as a zip or as a folder. */
#ifndef SIMLAB_ISSUE_FILESET_H
#define SIMLAB_ISSUE_FILESET_H

#include "base/template.h"

typedef struct {
    char *name; /* relative, with slashes */
    Text content;
} SetFile;

/* Starts as {0}. A file that begins with #! is written as executable. */
typedef struct {
    SetFile *files;
    size_t count;
} FileSet;

/* Returns the file's content, which stays in place until the next file is added. If the set has no
 * such file, an empty one is added first. */
Text *fileset_content(FileSet *set, const char *name);

/* These replace a file of the same name. */
void fileset_put(FileSet *set, const char *name, const Text *content);
bool fileset_copy(FileSet *set, const char *name, const char *path, Error *error);
bool fileset_fill(FileSet *set, const char *name, const char *path, const Blank *blanks,
                  Error *error);

/* Moves every file into a folder of the set. */
void fileset_nest(FileSet *set, const char *folder);

/* The same files give the same bytes, whoever writes them and when. */
bool fileset_write_zip(const FileSet *set, const char *path, Error *error);

/* Unless `replace` is set, it writes nothing if one of the files is already there. */
bool fileset_write_folder(const FileSet *set, const char *folder, bool replace, Error *error);

void fileset_free(FileSet *set);

#endif
