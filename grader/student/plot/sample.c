#include "student/plot/sample.h"

#include "base/escape.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static double *row_at(const Sample *sample, size_t index)
{
    return sample->values + index * sample->width;
}

static void drop_every_other_row(Sample *sample)
{
    sample->count /= 2;
    sample->stride *= 2;
    for (size_t i = 1; i < sample->count; i++) {
        memcpy(row_at(sample, i), row_at(sample, 2 * i), sample->width * sizeof(double));
    }
}

void sample_add(Sample *sample, const Rows *rows)
{
    const size_t most_rows = 2 * (1 + sample->most_numbers / rows->names.count / 2);
    if (sample->seen == 0) {
        sample->width = rows->names.count;
        sample->stride = 1;
        sample->values = allocate((most_rows + 1) * sample->width, sizeof(double));
    }
    if (sample->count == most_rows) {
        drop_every_other_row(sample);
    }
    memcpy(row_at(sample, sample->count), rows->latest, sample->width * sizeof(double));
    sample->count += sample->seen++ % sample->stride == 0;
}

void sample_markup(const Sample *sample, const StringList *names, const char *label, Text *out)
{
    text_add(out, "<pre hidden class=\"table\" title=\"");
    escape_markup(out, label);
    text_add(out, "\">");
    for (size_t column = 0; column < names->count; column++) {
        Text name = {0};
        escape_line(&name, names->items[column]);
        escape_markup(out, text_string(&name));
        text_add(out, column + 1 < names->count ? "\t" : "");
        text_free(&name);
    }
    const bool latest_is_kept = sample->seen == 0 || (sample->seen - 1) % sample->stride == 0;
    for (size_t row = 0; row < sample->count + !latest_is_kept; row++) {
        for (size_t column = 0; column < sample->width; column++) {
            text_format(out, "%c%.15g", column == 0 ? '\n' : '\t', row_at(sample, row)[column]);
        }
    }
    text_add(out, "</pre>\n");
}

void sample_free(Sample *sample)
{
    free(sample->values);
    sample->values = NULL;
}
