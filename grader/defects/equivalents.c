#include "defects/equivalents.h"

#include "base/memory.h"
#include "defects/catalogue.h"
#include "defects/tokens.h"

#include <stdlib.h>
#include <string.h>

/* The entry that is being read. Its strings point into the file's text. */
typedef struct {
    bool versioned;
    const char *function;
    bool reasoned;
    const char *before;
    size_t line;
} Entry;

static const char *value_after(const char *line, const char *key)
{
    return starts_with(line, key) ? line + strlen(key) + strspn(line + strlen(key), " \t") : NULL;
}

static bool read_line(const char *line, Entry *entry, Equivalents *equivalents, Error *error)
{
    const char *format = value_after(line, "format:");
    const char *function = value_after(line, "function:");
    const char *reason = value_after(line, "reason:");
    if (!entry->versioned) {
        if (!format || !same_code(format, "1")) {
            return FAILURE(error, "this simlab reads files that start 'format: 1'");
        }
        entry->versioned = true;
        return true;
    }
    if (function) {
        *entry = (Entry){.versioned = true, .function = function, .line = entry->line};
    } else if (reason || *line == ' ' || *line == '\t') {
        entry->reasoned = reason ? *reason != '\0' : true;
    } else if (*line == '-') {
        entry->before = line + 1;
    } else if (*line != '+') {
        return FAILURE(error, "a line starts with 'function:', 'reason:', '-' or '+'");
    } else if (!entry->function || !entry->reasoned || !entry->before) {
        return FAILURE(error, "a '+' line needs a function, a reason and a '-' line above it");
    } else {
        equivalents->items =
            grow_by_one(equivalents->items, equivalents->count, sizeof(Equivalent));
        equivalents->items[equivalents->count++] = (Equivalent){
            copy_bytes(entry->function, strcspn(entry->function, " \t")),
            copy_string(entry->before),
            copy_string(line + 1),
            entry->line,
        };
    }
    return true;
}

Path equivalents_path(const Lab *lab)
{
    return path_format("%s/equivalents.txt", lab_path(lab, LAB_ANSWERS).text);
}

bool equivalents_read(const char *path, Equivalents *equivalents, Error *error)
{
    *equivalents = (Equivalents){0};
    if (!is_file(path)) {
        return true;
    }
    Text content = {0};
    Entry entry = {0};
    bool ok = answer_read(path, &content, error);
    for (char *rest = content.data; ok && rest;) {
        const char *line = strsep(&rest, "\n");
        entry.line++;
        const bool ignored = !line[strspn(line, " \t")] || *line == '#';
        if (!ignored && !read_line(line, &entry, equivalents, error)) {
            error_format(error, "%s:%zu: %s", path, entry.line, error->message);
            ok = false;
        }
    }
    text_free(&content);
    return ok;
}

void equivalents_free(Equivalents *equivalents)
{
    for (size_t i = 0; i < equivalents->count; i++) {
        free(equivalents->items[i].function);
        free(equivalents->items[i].before);
        free(equivalents->items[i].after);
    }
    free(equivalents->items);
    *equivalents = (Equivalents){0};
}
