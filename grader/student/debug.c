#include "student/debug.h"

#include "base/memory.h"
#include "base/template.h"
#include "student/rerun.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const Debugger DEBUGGERS[] = {
    {"gdb", "gdb -quiet -x start.gdb --args", "tbreak %s.c:%s\n", "info locals"},
    {"lldb", "lldb -s start.lldb --", "breakpoint set --one-shot true --file %s.c --name %s\n",
     "frame variable"},
};

const Debugger *debugger_find(Error *error)
{
    Path found;
    for (size_t i = 0; i < COUNT_OF(DEBUGGERS); i++) {
        if (find_program(DEBUGGERS[i].name, &found)) {
            return &DEBUGGERS[i];
        }
    }
    error_format(error, "gdb is missing, so the debugger cannot start; install the package gdb");
    return NULL;
}

/* A check without cases does not say which call failed, so the debugger stops at the first. */
static bool write_script(const Debugger *debugger, const Judge *judge, const CheckResult *check,
                         const char *folder, Error *error)
{
    const CaseResult *shown = check->failing ? check->failing : check->cases;
    StringList functions = {0};
    list_split(&functions,
               shown && shown->finding.function ? shown->finding.function : check->check->functions,
               " ");
    Text breaks = {0};
    for (size_t i = 0; i < functions.count; i++) {
        text_format(&breaks, debugger->stop_format, judge->lab.name, functions.items[i]);
    }
    const Blank blanks[] = {{"breaks", text_string(&breaks)}, {0}};
    const Path name = path_format("start.%s", debugger->name);
    Text script = {0};
    const bool ok = template_fill(kit_template(judge->lab.kit, "student", name.text).text, blanks,
                                  &script, error) &&
                    file_write(path_format("%s/%s", folder, name.text).text, &script, error);
    text_free(&script);
    text_free(&breaks);
    list_free(&functions);
    return ok;
}

bool debug_start(const Debugger *debugger, const Judge *judge, const Text *source, uint64_t seed,
                 const CheckResult *check, Error *error)
{
    const Path folder = path_format("build/debug/%s", judge->lab.name);
    if (!write_script(debugger, judge, check, folder.text, error) ||
        !rerun_build(judge, source, "-g", folder.text, error)) {
        return false;
    }
    StringList argv = {0};
    list_split(&argv, debugger->command, " ");
    rerun_arguments(judge, seed, check, "debug", "debug", &argv);
    fflush(stdout);
    if (chdir(folder.text) == 0) {
        execvp(argv.items[0], argv.items);
    }
    error_format(error, "cannot start %s in %s: %s", debugger->name, folder.text, strerror(errno));
    list_free(&argv);
    return false;
}
