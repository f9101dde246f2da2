#include "student/debug.h"

#include "base/template.h"
#include "student/rerun.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char SCRIPT[] = "start.gdb";

/* A check without cases does not say which call failed, so gdb stops at the first. */
static bool write_script(const Judge *judge, const CheckResult *check, const char *folder,
                         Error *error)
{
    const CaseResult *shown = check->failing ? check->failing : check->cases;
    StringList functions = {0};
    list_split(&functions,
               shown && shown->finding.function ? shown->finding.function : check->check->functions,
               " ");
    Text breaks = {0};
    for (size_t i = 0; i < functions.count; i++) {
        text_format(&breaks, "tbreak %s.c:%s\n", judge->lab.name, functions.items[i]);
    }
    const Blank blanks[] = {{"breaks", text_string(&breaks)}, {0}};
    Text script = {0};
    const bool ok = template_fill(kit_template(judge->lab.kit, "student", SCRIPT).text, blanks,
                                  &script, error) &&
                    file_write(path_format("%s/%s", folder, SCRIPT).text, &script, error);
    text_free(&script);
    text_free(&breaks);
    list_free(&functions);
    return ok;
}

bool debug_start(const Judge *judge, const Text *source, uint64_t seed, const CheckResult *check,
                 Error *error)
{
    const Path folder = path_format("build/debug/%s", judge->lab.name);
    if (!write_script(judge, check, folder.text, error) ||
        !rerun_build(judge, source, "-g", folder.text, error)) {
        return false;
    }
    StringList argv = {0};
    list_split(&argv, "gdb -quiet -x", " ");
    list_add(&argv, SCRIPT);
    list_add(&argv, "--args");
    rerun_arguments(judge, seed, check, "debug", "debug", &argv);
    fflush(stdout);
    if (chdir(folder.text) == 0) {
        execvp(argv.items[0], argv.items);
    }
    error_format(error, "cannot start gdb in %s: %s", folder.text, strerror(errno));
    list_free(&argv);
    return false;
}
