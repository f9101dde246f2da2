#include "student/restore.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const mode_t PERMISSIONS = 0777;

static unsigned long last_backup(const char *path)
{
    const Path stem = path_format("%s.", path_name(path));
    StringList names = {0};
    folder_list(path_parent(path).text, ".bak", &names);
    unsigned long last = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (starts_with(names.items[i], stem.text)) {
            const unsigned long number = strtoul(names.items[i] + strlen(stem.text), NULL, 10);
            last = number > last ? number : last;
        }
    }
    list_free(&names);
    return last;
}

/* O_EXCL: not even a second restore at the same moment can overwrite a backup. */
static bool back_up(const char *path, const Text *work, mode_t mode, Path *backup, Error *error)
{
    unsigned long number = last_backup(path);
    int descriptor = -1;
    do {
        *backup = path_format("%s.%lu.bak", path, ++number);
        descriptor = open(backup->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor >= 0) {
        const bool written = write_all(descriptor, text_string(work), work->length) &&
                             (fsync(descriptor) == 0 || errno == EINVAL);
        if (close(descriptor) == 0 && written) {
            return true;
        }
    }
    error_format(error, "cannot write the backup %s: %s; your file is left as it is", backup->text,
                 strerror(errno));
    if (descriptor >= 0) {
        unlink(backup->text);
    }
    return false;
}

bool restore_file(const char *path, const Text *content, Restoration *done, Error *error)
{
    *done = (Restoration){.changed = true};
    struct stat status;
    Path real;
    if (!realpath(path, real.text) || stat(real.text, &status) != 0) {
        if (errno != ENOENT) {
            return FAILURE(error, "cannot read %s: %s", path, strerror(errno));
        }
        return file_write(path, content, error);
    }
    if (!S_ISREG(status.st_mode)) {
        return FAILURE(error, "%s is not a file", path);
    }
    const mode_t mode = status.st_mode & PERMISSIONS;
    Text work = {0};
    bool ok = file_read(path, NO_SIZE_LIMIT, &work, error);
    done->changed = !text_equal(&work, content);
    if (ok && done->changed) {
        ok = back_up(path, &work, mode, &done->backup, error) &&
             file_write_mode(real.text, content, mode, error);
    }
    text_free(&work);
    return ok;
}
