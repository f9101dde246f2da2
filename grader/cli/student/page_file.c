#include "cli/student/page_file.h"

bool page_choose_path(const Call *call, Path *path, Error *error)
{
    if (call_value(call, "out")) {
        *path = path_format("%s", call_value(call, "out"));
    }
    const char *name = path->text;
    if (!is_file(name) || starts_with(name, "/dev/") || ends_with(name, ".html") ||
        ends_with(name, ".htm")) {
        return true;
    }
    return FAILURE(error, "%s exists and is no page; give %s a name that ends in .html", name,
                   call_spelling(call, "out").text);
}

bool page_write(const Call *call, const Path *path, const Text *page, Error *error)
{
    if (!file_write(path->text, page, error)) {
        return FAILURE(error, "%s; name another place with %s", error->message,
                       call_spelling(call, "out").text);
    }
    return true;
}
