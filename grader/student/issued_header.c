#include "student/issued_header.h"

#include "base/process.h"
#include "sandbox/library.h"
#include "student/diff.h"

#include <sys/stat.h>
#include <unistd.h>

static bool is_same_place(const char *one, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* False if the kit is not a clone, git is missing, or the last commit does not have this lab. */
static bool read_committed(const Lab *lab, Text *header)
{
    const char *root = lab->kit->root.text;
    if (lab->in_course || access(path_format("%s/.git", root).text, F_OK) != 0) {
        return false;
    }
    StringList argv = {0};
    list_split(&argv, "git cat-file blob", " ");
    list_format(&argv, "HEAD:labs/%s/%s.h", lab->name, lab->name);
    const Launch launch = {.argv = (const char *const *)argv.items, .directory = root};
    Error ignored;
    const bool found = process_succeeds(&launch, header, &ignored);
    list_free(&argv);
    return found;
}

OwnHeader header_compare(const Lab *lab, const char *source)
{
    const Path folder = path_parent(source);
    const Path graded = lab_path(lab, LAB_HEADER);
    OwnHeader own = {.path = path_format("%s/%s.h", folder.text, lab->name)};
    if (!is_file(own.path.text) && !is_same_place(folder.text, lab_path(lab, LAB_FOLDER).text)) {
        return own;
    }
    Error ignored;
    const bool in_use = is_same_place(own.path.text, graded.text);
    const bool known = in_use ? read_committed(lab, &own.issued)
                              : file_read(graded.text, NO_SIZE_LIMIT, &own.issued, &ignored);
    Text saved = {0};
    if (known && !(file_read(own.path.text, SOURCE_LIMIT, &saved, &ignored) &&
                   same_lines(&saved, &own.issued))) {
        own.state = in_use ? HEADER_UNCOMMITTED : HEADER_IGNORED;
    }
    text_free(&saved);
    return own;
}
