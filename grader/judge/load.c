#include "judge/load.h"

#include "base/memory.h"
#include "base/scratch.h"
#include "base/system/loader.h"
#include "base/system/system.h"
#include "judge/stages.h"
#include "sandbox/compiler.h"

#include <dlfcn.h>
#include <math.h>
#include <string.h>

const LabCheck *suite_check(const LabSuite *suite, const char *name, size_t *stage)
{
    for (size_t i = 0; i < stage_count(suite); i++) {
        for (const LabCheck *check = suite->stages[i]->checks; check->name; check++) {
            if (strcmp(check->name, name) == 0) {
                if (stage) {
                    *stage = i;
                }
                return check;
            }
        }
    }
    return NULL;
}

int suite_stage(const LabSuite *suite, const char *name)
{
    for (size_t i = 0; i < stage_count(suite); i++) {
        if (strcmp(suite->stages[i]->name, name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

static bool is_current(const Lab *lab, const char *built)
{
    const Path folder = lab_path(lab, LAB_CHECKS);
    Path program = {""};
    own_program(&program);
    double newest = fmax(changed_at(folder.text), changed_at(lab_path(lab, LAB_HEADER).text));
    newest = fmax(newest, changed_at(program.text));
    StringList names = {0};
    folder_list(folder.text, "", &names);
    for (size_t i = 0; i < names.count; i++) {
        newest = fmax(newest, changed_at(path_format("%s/%s", folder.text, names.items[i]).text));
    }
    list_free(&names);
    return changed_at(built) > newest;
}

static bool compile_checks(const Lab *lab, const char *output, Error *error)
{
    Compiler compiler;
    if (!compiler_find(NULL, &compiler, error)) {
        return false;
    }
    const Path folder = lab_path(lab, LAB_CHECKS);
    StringList names = {0};
    StringList argv = {0};
    folder_list(folder.text, ".c", &names);
    list_add(&argv, compiler.program.text);
    list_split(&argv, "-std=gnu11 -D_GNU_SOURCE -O2 -ffp-contract=off -Wall -fPIC -shared", " ");
    /* A helper of the checks stays their own, even if the grader has a function of that name. */
    list_split(&argv, loader.library_flags, " ");
    compiler_add_check_flags(&argv);
    list_add(&argv, "-o");
    list_add(&argv, output);
    list_format(&argv, "-I%s/grader", lab->kit->root.text);
    list_format(&argv, "-I%s", lab_path(lab, LAB_FOLDER).text);
    for (size_t i = 0; i < names.count; i++) {
        list_format(&argv, "%s/%s", folder.text, names.items[i]);
    }
    list_add(&argv, "-lm");
    const Launch launch = {.argv = (const char *const *)argv.items};
    bool ok = false;
    if (names.count == 0) {
        error_format(error, "%s holds no .c file", folder.text);
    } else {
        ok = process_succeeds(&launch, NULL, error);
    }
    list_free(&argv);
    list_free(&names);
    if (!ok) {
        return FAILURE(error, "cannot build the checks of %s: %s", lab->name, error->message);
    }
    return true;
}

static bool open_checks(const char *path, const LabSuite **suite, Error *error)
{
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    *suite = handle ? dlsym(handle, "lab_suite") : NULL;
    if (*suite) {
        return true;
    }
    const char *sign = loader.undefined_sign;
    const char *cause = dlerror();
    const char *undefined = handle ? NULL : strstr(cause, sign);
    if (undefined) {
        return FAILURE(error,
                       "the checks use %s, which they do not define and simlab does not offer "
                       "to checks; see grader/judge/checks.h and grader/measure for what it offers",
                       undefined + strlen(sign));
    }
    return FAILURE(error, "cannot load the checks: %s", cause);
}

static bool open_course_checks(const Lab *lab, const LabSuite **suite, Error *error)
{
    const Path kept = lab_built_checks(lab);
    if (is_current(lab, kept.text) && open_checks(kept.text, suite, error)) {
        return true;
    }
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    const Path fresh = path_format("%s/%s.so", folder.text, lab->name);
    bool ok = compile_checks(lab, fresh.text, error);
    if (ok) {
        ok = file_copy(fresh.text, kept.text, error) && open_checks(kept.text, suite, error);
        if (!ok) {
            /* A course that cannot be written to is merely slower. */
            ok = open_checks(fresh.text, suite, error);
        }
    }
    scratch_remove(&folder);
    return ok;
}

static bool validate_check(const LabCheck *check, Error *error)
{
    if (!check->functions || !check->meaning || !check->method) {
        return FAILURE(error, "%s needs all of functions, meaning and method", check->name);
    }
    if (check->cases ? check->test || check->try_this : !check->test || !check->try_this) {
        return FAILURE(error, "%s needs either cases, or both test and try_this", check->name);
    }
    for (size_t i = 0; i < COUNT_OF(check->tryouts) && check->tryouts[i].arguments; i++) {
        const Tryout *tryout = &check->tryouts[i];
        if (!tryout->column || !tryout->why || !(tryout->tolerance > 0.0)) {
            return FAILURE(error, "each tryout of %s needs a column, a tolerance and a reason",
                           check->name);
        }
    }
    return true;
}

static bool validate_stage(const LabSuite *suite, int index, Error *error)
{
    const Stage *stage = suite->stages[index];
    if (suite_stage(suite, stage->name) != index) {
        return FAILURE(error, "two stages are called %s", stage->name);
    }
    for (const LabCheck *check = stage->checks; check->name; check++) {
        if (suite_check(suite, check->name, NULL) != check) {
            return FAILURE(error, "two checks are called %s", check->name);
        }
        if (!validate_check(check, error)) {
            return false;
        }
    }
    StringList needs = {0};
    list_split(&needs, stage->needs ? stage->needs : "", ", ");
    bool ok = true;
    for (size_t i = 0; ok && i < needs.count; i++) {
        const int needed = suite_stage(suite, needs.items[i]);
        ok = needed >= 0 && needed < index && !is_whole_simulator(suite, (size_t)index);
        if (!ok) {
            error_format(error,
                         "%s cannot need %s: only an earlier stage can be needed, and the "
                         "last one always runs",
                         stage->name, needs.items[i]);
        }
    }
    list_free(&needs);
    return ok;
}

static bool validate_points(const LabSuite *suite, Error *error)
{
    int total = 0;
    for (size_t i = 0; i < stage_count(suite); i++) {
        const int points = stage_max_points(suite, i);
        if (points < 1 || points > FULL_MARKS) {
            return FAILURE(error, "the stage %s needs .points, from 1 to %d",
                           suite->stages[i]->name, FULL_MARKS);
        }
        total += points;
    }
    if (total != FULL_MARKS) {
        return FAILURE(error, "the points of the stages add up to %d, and must add up to %d", total,
                       FULL_MARKS);
    }
    return true;
}

static bool validate(const LabSuite *suite, Error *error)
{
    if (suite->format != SUITE_FORMAT) {
        return FAILURE(error, "their format is %d, and this simlab reads format %d", suite->format,
                       SUITE_FORMAT);
    }
    if (!suite->title || !suite->stages[0]) {
        return FAILURE(error, "a lab needs a title and from 1 to %d stages", MOST_STAGES);
    }
    for (size_t i = 0; i < MOST_STAGES; i++) {
        const Stage *stage = suite->stages[i];
        if (stage && i >= stage_count(suite)) {
            return FAILURE(error, "the list of stages has a gap before stage %zu", i + 1);
        }
        if (stage && (!stage->name || !stage->checks || !stage->checks->name)) {
            return FAILURE(error, "stage %zu needs a name and at least one check", i + 1);
        }
    }
    for (size_t i = 0; i < stage_count(suite); i++) {
        if (!validate_stage(suite, (int)i, error)) {
            return false;
        }
    }
    return validate_points(suite, error);
}

bool suite_load(const Lab *lab, const LabSuite **suite, Error *error)
{
    if (lab->in_course ? !open_course_checks(lab, suite, error)
                       : !open_checks(lab_built_checks(lab).text, suite, error)) {
        return false;
    }
    if (!validate(*suite, error)) {
        return FAILURE(error, "the checks of %s are not usable: %s", lab->name, error->message);
    }
    return true;
}
