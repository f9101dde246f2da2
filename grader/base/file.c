#include "base/file.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char DRAFT_PREFIX[] = ".simlab-draft-";

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof path.text) {
        Text start = {0};
        escape_plain(&start, path.text, SCREEN_WIDTH);
        stop_with_fault("a path is longer than the limit of %zu bytes; it starts with %s",
                        sizeof path.text - 1, text_string(&start));
    }
    return path;
}

Path path_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash) {
        return path_format(".");
    }
    return path_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool is_program(const char *path)
{
    return is_file(path) && access(path, X_OK) == 0;
}

bool find_program(const char *name, Path *found)
{
    if (strchr(name, '/')) {
        *found = path_format("%s", name);
        return is_program(name);
    }
    const char *search = getenv("PATH");
    StringList folders = {0};
    list_split(&folders, search ? search : "/usr/local/bin:/usr/bin:/bin", ":");
    bool present = false;
    for (size_t i = 0; i < folders.count && !present; i++) {
        *found = path_format("%s/%s", folders.items[i], name);
        present = is_program(found->text);
    }
    list_free(&folders);
    return present;
}

bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

double changed_at(const char *path)
{
    struct stat status;
    const struct timespec time =
        stat(path, &status) == 0 ? change_time(&status) : (struct timespec){0};
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_read(const char *path, size_t limit, Text *content, Error *error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t got = descriptor < 0 ? -1 : 1;
    for (size_t room = limit + 1; got > 0 && room > 0;) {
        char block[16384];
        got = read(descriptor, block, room < sizeof block ? room : sizeof block);
        if (got >= 0) {
            text_append(content, block, (size_t)got);
            room -= (size_t)got;
        }
    }
    if (got < 0) {
        error_format(error, "cannot read %s: %s", path, strerror(errno));
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    return got >= 0;
}

bool file_read_text(const char *path, Text *text, Error *error)
{
    Text saved = {0};
    const bool ok = file_read(path, NO_SIZE_LIMIT, &saved, error);
    decode_text(text_string(&saved), saved.length, text);
    text_free(&saved);
    return ok;
}

bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
    return true;
}

static bool write_and_close(int descriptor, const Text *content)
{
    if (descriptor < 0) {
        return false;
    }
    const bool written = write_all(descriptor, text_string(content), content->length);
    return close(descriptor) == 0 && written;
}

static bool replace_file(const char *path, const Text *content, mode_t mode)
{
    const Path folder = path_parent(path);
    const Path draft = path_format("%s/%s%ld", folder.text, DRAFT_PREFIX, (long)getpid());
    unlink(draft.text);
    const int descriptor = open(draft.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (write_and_close(descriptor, content) && rename(draft.text, path) == 0) {
        return true;
    }
    const int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

bool file_write_mode(const char *path, const Text *content, mode_t mode, Error *error)
{
    const Path folder = path_parent(path);
    if (!folder_make(folder.text, error)) {
        return false;
    }
    /* A device or a pipe is written to, never replaced. */
    struct stat status;
    const bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    if (special || starts_with(path, "/dev/std")
            ? write_and_close(open(path, O_WRONLY | O_APPEND | O_CLOEXEC), content)
            : replace_file(path, content, mode)) {
        return true;
    }
    return FAILURE(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_write(const char *path, const Text *content, Error *error)
{
    return file_write_mode(path, content, 0666, error);
}

bool file_copy(const char *from, const char *to, Error *error)
{
    Text content = {0};
    const bool ok =
        file_read(from, NO_SIZE_LIMIT, &content, error) && file_write(to, &content, error);
    text_free(&content);
    return ok;
}

bool folder_make(const char *path, Error *error)
{
    if (is_folder(path)) {
        return true;
    }
    for (size_t end = 0; path[end];) {
        end += strspn(path + end, "/");
        end += strcspn(path + end, "/");
        const Path step = path_format("%.*s", (int)end, path);
        if (mkdir(step.text, 0777) != 0) {
            const int cause = errno;
            if (!is_folder(step.text)) {
                return FAILURE(error, "cannot make the folder %s: %s", step.text, strerror(cause));
            }
        }
    }
    return true;
}

void folder_list(const char *path, const char *suffix, StringList *names)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] != '.' && ends_with(entry->d_name, suffix)) {
            list_add(names, entry->d_name);
        }
    }
    closedir(folder);
    list_sort(names);
}

void folder_remove_drafts(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (starts_with(entry->d_name, DRAFT_PREFIX)) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    closedir(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
