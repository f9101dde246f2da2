#include "student/diff.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/process.h"
#include "base/scratch.h"

#include <string.h>

enum {
    FILES_DIFFER = 1, /* the exit status of diff */
};

static void trim_end(Text *text, const char *blanks)
{
    while (text->length > 0 && strspn(text->data + text->length - 1, blanks) == 1) {
        text_truncate(text, text->length - 1);
    }
}

/* The caller frees it. */
static Text tidy_lines(const Text *saved)
{
    Text decoded = {0};
    Text tidy = {0};
    decode_text(text_string(saved), saved->length, &decoded);
    for (size_t at = 0; at < decoded.length; at++) {
        if (decoded.data[at] == '\n') {
            trim_end(&tidy, " \t");
        }
        text_append(&tidy, decoded.data + at, 1);
    }
    trim_end(&tidy, " \t\n");
    text_add(&tidy, tidy.length > 0 ? "\n" : "");
    text_free(&decoded);
    return tidy;
}

bool same_lines(const Text *one, const Text *other)
{
    Text first = tidy_lines(one);
    Text second = tidy_lines(other);
    const bool same = text_equal(&first, &second);
    text_free(&first);
    text_free(&second);
    return same;
}

static bool run_diff(const char *folder, DiffSide before, DiffSide after, Text *out, Error *error)
{
    if (!file_write(path_format("%s/before", folder).text, before.text, error) ||
        !file_write(path_format("%s/after", folder).text, after.text, error)) {
        return false;
    }
    Text old_name = {0};
    Text new_name = {0};
    escape_line(&old_name, before.name);
    escape_line(&new_name, after.name);
    const char *const argv[] = {
        "diff",   "-au",   "--label", text_string(&old_name), "--label", text_string(&new_name),
        "before", "after", NULL};
    Exit exit;
    bool ok = process_run(&(Launch){.argv = argv, .directory = folder}, &exit, error);
    if (ok && exit.status != FILES_DIFFER) {
        error_format(error, "diff failed: %s", text_string(&exit.output));
        ok = false;
    }
    if (ok) {
        escape_plain(out, exit.output.data, exit.output.length);
    }
    text_free(&exit.output);
    text_free(&new_name);
    text_free(&old_name);
    return ok;
}

bool diff_unified(DiffSide before, DiffSide after, Text *out, Error *error)
{
    Text old_lines = tidy_lines(before.text);
    Text new_lines = tidy_lines(after.text);
    Path folder;
    bool ok = text_equal(&old_lines, &new_lines);
    if (!ok && scratch_create(&folder, error)) {
        ok = run_diff(folder.text, (DiffSide){before.name, &old_lines},
                      (DiffSide){after.name, &new_lines}, out, error);
        scratch_remove(&folder);
    }
    text_free(&new_lines);
    text_free(&old_lines);
    return ok;
}
