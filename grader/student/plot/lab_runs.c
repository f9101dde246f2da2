#include "student/plot/lab_runs.h"

#include "base/memory.h"

#include <string.h>

static const char FORMAT[] = "1";

typedef struct {
    const char *name;
    StringList *words;
} Field;

static bool read_line(const char *line, LabRuns *runs, StringList *format)
{
    const Field fields[] = {
        {"format:", format},      {"plot:", &runs->plot},     {"example:", &runs->example},
        {"study:", &runs->study}, {"ignore:", &runs->ignore}, {"conserved:", &runs->conserved},
    };
    line += strspn(line, " \t");
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (starts_with(line, fields[i].name)) {
            list_split(fields[i].words, line + strlen(fields[i].name), " \t");
            return true;
        }
    }
    return !*line || *line == '#';
}

bool lab_runs_read(const Lab *lab, LabRuns *runs, Error *error)
{
    *runs = (LabRuns){0};
    const Path path = lab_path(lab, LAB_RUNS);
    if (!is_file(path.text)) {
        return true;
    }
    Text text = {0};
    StringList lines = {0};
    StringList format = {0};
    bool ok = false;
    if (!file_read_text(path.text, &text, error)) {
        goto done;
    }
    list_split(&lines, text_string(&text), "\n");
    const char *unknown = NULL;
    for (size_t i = 0; i < lines.count; i++) {
        unknown = read_line(lines.items[i], runs, &format) ? unknown : lines.items[i];
    }
    if (format.count != 1 || strcmp(format.items[0], FORMAT) != 0) {
        error_format(error, "%s needs the line `format: %s`, the only format that this kit reads",
                     path.text, FORMAT);
    } else if (unknown) {
        error_format(error,
                     "%s has the line \"%s\", but a line starts with format:, plot:, example:, "
                     "study:, ignore:, conserved: or #",
                     path.text, unknown);
    } else {
        ok = true;
    }
done:
    list_free(&format);
    list_free(&lines);
    text_free(&text);
    return ok;
}

void lab_runs_free(LabRuns *runs)
{
    list_free(&runs->plot);
    list_free(&runs->example);
    list_free(&runs->study);
    list_free(&runs->ignore);
    list_free(&runs->conserved);
}
