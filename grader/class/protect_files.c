#include "class/protect_files.h"

#include "base/escape.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool lies_in(const char *path, const char *folder)
{
    return strcmp(folder, "/") == 0 || starts_with(path, path_format("%s/", folder).text);
}

void answer_places(const Kit *kit, StringList *paths)
{
    const bool checkout = lies_in(kit->programs.text, kit->root.text);
    list_format(paths, "%s%s", kit->root.text, checkout ? "" : "/reference");
    if (kit->course.text[0]) {
        list_add(paths, kit->course.text);
    }
}

static bool others_can_reach(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !(status.st_mode & S_IRWXO)) {
        return false;
    }
    for (Path above = path_parent(path); strcmp(above.text, "/") != 0;
         above = path_parent(above.text)) {
        if (stat(above.text, &status) == 0 && !(status.st_mode & S_IXOTH)) {
            return false;
        }
    }
    return true;
}

static bool close_one(const char *path, const Compiler *compiler, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !others_can_reach(path)) {
        return true;
    }
    if ((status.st_mode & S_ISVTX) || lies_in(compiler->program.text, path) ||
        !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))) {
        return FAILURE(error,
                       "%s is shared, so it cannot be closed to submissions; use a folder "
                       "of its own",
                       path);
    }
    chmod(path, status.st_mode & ALLPERMS & ~(mode_t)S_IRWXO);
    if (others_can_reach(path)) {
        return FAILURE(error,
                       "cannot close %s to other users, so a submission could read it; "
                       "copy it to a disk that keeps permissions",
                       path);
    }
    Text shown = {0};
    escape_line(&shown, path);
    fprintf(stderr, "Closed to other users (chmod o=): %s\n", text_string(&shown));
    text_free(&shown);
    return true;
}

bool protect_files(const StringList *paths, const Compiler *compiler, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < paths->count; i++) {
        Path real;
        ok = !realpath(paths->items[i], real.text) || close_one(real.text, compiler, error);
    }
    return ok;
}
