#include "defects/edit.h"

#include "base/memory.h"
#include "sandbox/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Span span;
    const Edit *edit;
    const Defect *defect;
} Placed;

static bool is_identifier_letter(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool names_function(const char *source, size_t at, const char *name)
{
    if (!starts_with(source + at, name) || (at > 0 && is_identifier_letter(source[at - 1]))) {
        return false;
    }
    const char *after = source + at + strlen(name);
    return after[strspn(after, " \t\n")] == '(';
}

bool function_span(const char *source, const char *name, Span *span)
{
    bool inside = false;
    size_t line_start = 0;
    int depth = 0;
    for (size_t at = 0; source[at];) {
        const char letter = source[at];
        if (depth == 0 && !inside && names_function(source, at, name)) {
            inside = true;
            span->start = line_start;
        }
        depth += (letter == '{') - (letter == '}');
        if (inside && depth == 0 && letter == '}') {
            span->end = at + 1;
            return true;
        }
        inside = inside && !(depth == 0 && letter == ';'); /* that was a prototype */
        const size_t prose = source_prose_length(source + at);
        at += prose ? prose : 1;
        line_start = letter == '\n' ? at : line_start;
    }
    return false;
}

static bool place(const char *reference, Placed *placed, Error *error)
{
    const Edit *edit = placed->edit;
    Span function;
    if (!function_span(reference, edit->function, &function)) {
        return FAILURE(error, "%s is stale: the reference has no function %s", placed->defect->path,
                       edit->function);
    }
    const size_t length = strlen(edit->old_text);
    size_t matches = 0;
    for (size_t at = function.start; at + length <= function.end; at++) {
        if (memcmp(reference + at, edit->old_text, length) == 0) {
            placed->span = (Span){at, at + length};
            matches++;
        }
    }
    if (matches != 1) {
        return FAILURE(error,
                       "%s is stale: its old text occurs %zu times in %s, and must occur once:\n%s",
                       placed->defect->path, matches, edit->function, edit->old_text);
    }
    return true;
}

static int by_position(const void *a, const void *b)
{
    const size_t first = ((const Placed *)a)->span.start;
    const size_t second = ((const Placed *)b)->span.start;
    return (first > second) - (first < second);
}

static bool splice(const char *reference, const Placed *placed, size_t count, Text *out,
                   Error *error)
{
    size_t done = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && placed[i].span.start < done) {
            return FAILURE(error, "edits of %s and %s overlap in %s", placed[i - 1].defect->name,
                           placed[i].defect->name, placed[i].edit->function);
        }
        text_append(out, reference + done, placed[i].span.start - done);
        text_add(out, placed[i].edit->new_text);
        done = placed[i].span.end;
    }
    text_add(out, reference + done);
    return true;
}

bool apply_defects(const char *reference, const Defect *const *defects, size_t count, Text *out,
                   Error *error)
{
    Placed *placed = NULL;
    size_t placed_count = 0;
    bool ok = false;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < defects[i]->edit_count; j++) {
            placed = grow_by_one(placed, placed_count, sizeof *placed);
            placed[placed_count] = (Placed){.edit = &defects[i]->edits[j], .defect = defects[i]};
            if (!place(reference, &placed[placed_count++], error)) {
                goto done;
            }
        }
    }
    if (placed_count > 1) {
        qsort(placed, placed_count, sizeof *placed, by_position);
    }
    ok = splice(reference, placed, placed_count, out, error);
done:
    free(placed);
    return ok;
}
