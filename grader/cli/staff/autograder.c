/* simlab autograder: packages a lab for Gradescope or PrairieLearn. */
#include "cli/staff/commands.h"

#include "cli/subject.h"
#include "judge/load.h"
#include "platforms/package.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    DRAWN_SEEDS = 999999998,
};

/* A random seed is never the default seed, which students use at home. */
static bool choose_seed(const Call *call, uint64_t *seed, Error *error)
{
    if (sodium_init() < 0) {
        return FAILURE(error, "libsodium cannot start");
    }
    *seed = DEFAULT_SEED + 1 + randombytes_uniform(DRAWN_SEEDS);
    return call_number(call, "seed", 0, MOST_SEED, seed, error);
}

/* Gradescope needs a zip, so if OUT is a folder, the zip is written into it. */
static Path destination(const Package *package, const char *out)
{
    if (package->platform == PLATFORM_GRADESCOPE && (is_folder(out) || ends_with(out, "/"))) {
        return path_format("%s%s%s-gradescope.zip", out, ends_with(out, "/") ? "" : "/",
                           package->lab->name);
    }
    size_t length = strlen(out);
    while (length > 1 && out[length - 1] == '/') {
        length--;
    }
    return path_format("%.*s", (int)length, out);
}

static bool write_package(const Call *call, const Package *package, const char *path, Error *error)
{
    const bool zipped = package->platform == PLATFORM_GRADESCOPE || ends_with(path, ".zip");
    const bool force = call_switch(call, "force");
    const Path landmark = path_format("%s%s", path, zipped ? "" : "/info.json");
    if (!force && access(landmark.text, F_OK) == 0) {
        return FAILURE(error, "%s exists; add %s%s to replace the package", landmark.text,
                       call_spelling(call, "force").text, call->from_make ? "1" : "");
    }
    FileSet set = {0};
    const bool ok = package_gather(package, &set, error) &&
                    (zipped ? fileset_write_zip(&set, path, error)
                            : fileset_write_folder(&set, path, force, error));
    fileset_free(&set);
    return ok;
}

static ExitStatus make_autograder(const Call *call, Error *error)
{
    Lab lab;
    Package package = {.lab = &lab};
    const char *platform = NULL;
    const char *out = NULL;
    if (!call_lab(call, &lab, error) || !call_require(call, "for", &platform, error) ||
        !platform_find(platform, &package.platform, error) ||
        !call_require(call, "out", &out, error) || !choose_seed(call, &package.seed, error) ||
        !suite_load(&lab, &package.suite, error)) {
        return EXIT_FAULT;
    }
    const Path path = destination(&package, out);
    package.name = path_name(path.text);
    if (!write_package(call, &package, path.text, error)) {
        return EXIT_FAULT;
    }
    printf("Wrote %s, which grades with the seed %" PRIu64 ".\n%s\n", path.text, package.seed,
           package.platform == PLATFORM_GRADESCOPE
               ? "Upload it under Configure Autograder, in an assignment worth 100 points."
               : "It is a question: put it in the questions folder of your course.");
    return EXIT_DONE;
}

const Command autograder_command = {
    .name = "autograder",
    .summary = "package a lab for Gradescope or PrairieLearn",
    .run = make_autograder,
    .options =
        {
            LAB_OPTION,
            {"for", "PLATFORM", "gradescope or prairielearn"},
            {"out", "PATH", "a zip for Gradescope, a question's folder for PrairieLearn"},
            {"seed", "N", "the seed that it grades with (default: a random one)"},
            {"force", NULL, "replace an existing package"},
            COURSE_OPTION,
        },
};
