#include "platforms/package.h"

#include "base/memory.h"
#include "defects/catalogue.h"
#include "issue/bundle.h"
#include "measure/random.h"

#include <inttypes.h>
#include <stdlib.h>

/* Beside a bundle's grader. */
static const char *const SOURCES[] = {
    "grader/class/download/filename.c", "grader/class/download/filename.h",
    "grader/platforms/hosted.h",        "grader/platforms/upload.c",
    "grader/platforms/results.c",       "grader/cli/staff/commands.h",
    "grader/cli/staff/hosted.c",        "grader/cli/programs/hosted.c",
};

/* The same for the same question, so that packing it again does not make it a new one. The
 * caller frees it. */
static char *question_uuid(const Package *package)
{
    char *question = string_format("%s/%s", package->lab->name, package->name);
    Random random = random_stream(1, question);
    free(question);
    const uint64_t high = random_bits(&random);
    const uint64_t low = random_bits(&random);
    return string_format("%08" PRIx64 "-%04" PRIx64 "-4%03" PRIx64 "-8%03" PRIx64 "-%012" PRIx64,
                         high >> 32, high >> 16 & 0xffff, high & 0xfff, low >> 52,
                         low & 0xffffffffffff);
}

/* Every file of one folder of templates, with its blanks filled in. */
static bool add_templates(const Package *package, const char *name, FileSet *set, Error *error)
{
    const Lab *lab = package->lab;
    const Path folder = kit_template(lab->kit, "platforms", name);
    char *seed = string_format("%" PRIu64, package->seed);
    char *uuid = question_uuid(package);
    const Blank blanks[] = {
        {"lab", lab->name},
        {"seed", seed},
        {"uuid", uuid},
        {"defects", defect_count_in_words(package->suite)},
        {0},
    };
    StringList files = {0};
    folder_list(folder.text, "", &files);
    bool ok = files.count > 0;
    if (!ok) {
        error_format(error, "%s is missing; the kit is incomplete", folder.text);
    }
    for (size_t i = 0; ok && i < files.count; i++) {
        const Path path = path_format("%s/%s", folder.text, files.items[i]);
        if (is_file(path.text)) {
            ok = fileset_fill(set, files.items[i], path.text, blanks, error);
        }
    }
    free(uuid);
    free(seed);
    list_free(&files);
    return ok;
}

bool package_gather(const Package *package, FileSet *set, Error *error)
{
    if (!bundle_add_grader(package->lab, set, error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        const Path path = path_format("%s/%s", package->lab->kit->root.text, SOURCES[i]);
        if (!fileset_copy(set, SOURCES[i], path.text, error)) {
            return false;
        }
    }
    if (!add_templates(package, ".", set, error)) {
        return false;
    }
    if (package->platform == PLATFORM_PRAIRIELEARN) {
        if (!add_templates(package, "prairielearn/tests", set, error)) {
            return false;
        }
        fileset_nest(set, "tests");
    }
    return add_templates(package, platform_name(package->platform), set, error);
}
