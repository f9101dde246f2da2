#include "student/diff.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/process.h"
#include "base/scratch.h"

#include <stdlib.h>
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

static bool write_side(const char *folder, const char *side, size_t index, const Text *saved,
                       Error *error)
{
    Text lines = tidy_lines(saved);
    const bool ok = file_write(path_format("%s/%s/%zu", folder, side, index).text, &lines, error);
    text_free(&lines);
    return ok;
}

static void add_label(const char *mark, const char *name, Text *out)
{
    text_add(out, mark);
    escape_line(out, name);
    text_add(out, "\n");
}

/* Each pair's part opens with the lines "diff ... after/7", "---" and "+++". No other line starts
 * with a letter. */
static void share_out(const char *line, Comparison *pairs, size_t count)
{
    Comparison *pair = NULL;
    int to_skip = 0;
    while (*line) {
        const size_t length = strcspn(line, "\n");
        const char *name = starts_with(line, "diff ") ? strstr(line, " after/") : NULL;
        const size_t index = name ? strtoul(name + strlen(" after/"), NULL, 10) : count;
        if (index < count) {
            pair = &pairs[index];
            add_label("--- ", pair->before_name, &pair->changes);
            add_label("+++ ", pair->after_name, &pair->changes);
            to_skip = 2;
        } else if (to_skip > 0) {
            to_skip--;
        } else if (pair) {
            text_format(&pair->changes, "%.*s\n", (int)length, line);
        }
        line += length + (line[length] == '\n');
    }
}

static bool run_diff(const char *folder, Comparison *pairs, size_t count, Error *error)
{
    const char *const argv[] = {"diff", "-aru", "before", "after", NULL};
    Exit exit;
    bool ok = process_run(&(Launch){.argv = argv, .directory = folder}, &exit, error);
    if (ok && exit.status != FILES_DIFFER) {
        error_format(error, "diff failed: %s", text_string(&exit.output));
        ok = false;
    }
    if (ok) {
        Text safe = {0};
        escape_plain(&safe, exit.output.data, exit.output.length);
        share_out(text_string(&safe), pairs, count);
        text_free(&safe);
    }
    text_free(&exit.output);
    return ok;
}

bool diff_pairs(Comparison *pairs, size_t count, Error *error)
{
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    bool ok = true;
    bool any_differs = false;
    for (size_t i = 0; ok && i < count; i++) {
        if (!same_lines(&pairs[i].before, &pairs[i].after)) {
            any_differs = true;
            ok = write_side(folder.text, "before", i, &pairs[i].before, error) &&
                 write_side(folder.text, "after", i, &pairs[i].after, error);
        }
    }
    if (ok && any_differs) {
        ok = run_diff(folder.text, pairs, count, error);
    }
    scratch_remove(&folder);
    return ok;
}

void comparison_free(Comparison *pair)
{
    text_free(&pair->before);
    text_free(&pair->after);
    text_free(&pair->changes);
}
