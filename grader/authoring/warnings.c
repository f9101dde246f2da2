#include "authoring/warnings.h"

#include "base/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool clang_is_second(const char *compiler)
{
    Path found;
    return !compiler && find_program("gcc", &found) && find_program("clang", &found);
}

/* clang finds its warnings while it parses, so one call with -fsyntax-only checks every file.
 * Passing the files through -Xclang makes them share one process, which takes longer to start than
 * a file takes to parse. */
static bool parse(const char *folder, const Sample *samples, size_t count, Text *said, Error *error)
{
    const Lab *lab = &samples->judge->lab;
    Compiler clang;
    if (!compiler_find("clang", &clang, error)) {
        return false;
    }
    StringList argv = {0};
    list_add(&argv, clang.program.text);
    compiler_student_flags(&clang, &argv);
    list_split(&argv, "-fsyntax-only -fno-caret-diagnostics -iquote", " ");
    list_add(&argv, lab_path(lab, LAB_FOLDER).text);
    Exit exit = {0};
    bool ok = false;
    for (size_t i = 0; i < count; i++) {
        if (!samples[i].asks_clang) {
            continue;
        }
        list_split(&argv, i > 0 ? "-Xclang" : "", " ");
        list_format(&argv, "%zu.c", i);
        if (!file_write(path_format("%s/%zu.c", folder, i).text, &samples[i].source, error)) {
            goto done;
        }
    }
    const Launch launch = {.argv = (const char *const *)argv.items, .directory = folder};
    if (!process_run(&launch, &exit, error)) {
        goto done;
    }
    if (exit.status != 0 && exit.output.length == 0) {
        error_format(error, "clang was stopped");
        goto done;
    }
    ok = true;
done:
    *said = exit.output;
    list_free(&argv);
    return ok;
}

static void take_own_warnings(const StringList *lines, size_t index, Sample *sample)
{
    char *name = string_format("%zu.c:", index);
    Text own = {0};
    for (size_t i = 0; i < lines->count; i++) {
        if (starts_with(lines->items[i], name)) {
            text_format(&own, "clang: %s.c:%s\n", sample->judge->lab.name,
                        lines->items[i] + strlen(name));
        }
    }
    Outcome *outcome = &sample->outcome;
    if (!outcome->diagnostics[0]) {
        snprintf(outcome->diagnostics, sizeof outcome->diagnostics, "%s", text_string(&own));
    }
    text_free(&own);
    free(name);
}

bool add_clang_warnings(Sample *samples, size_t count, Error *error)
{
    for (; count > 0 && !samples->asks_clang; count--) {
        samples++;
    }
    Path folder;
    if (count == 0 || !scratch_create(&folder, error)) {
        return count == 0;
    }
    Text said = {0};
    StringList lines = {0};
    const bool ok = parse(folder.text, samples, count, &said, error);
    scratch_remove(&folder);
    list_split(&lines, text_string(&said), "\n");
    for (size_t i = 0; i < count; i++) {
        take_own_warnings(&lines, i, &samples[i]);
    }
    list_free(&lines);
    text_free(&said);
    return ok;
}
