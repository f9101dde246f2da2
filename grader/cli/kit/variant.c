/* simlab variant: one defective source file. */
#include "cli/kit/commands.h"

#include "cli/subject.h"
#include "defects/catalogue.h"

#include <stdio.h>
#include <string.h>

static bool choose(const Call *call, const Catalogue *catalogue, Variant *variant, Error *error)
{
    const char *names = call_value(call, "defects");
    uint64_t seed = DEFAULT_SEED;
    if (!call_number(call, "seed", 0, MOST_SEED, &seed, error) ||
        !variant_choose(catalogue, names ? names : "", variant, error)) {
        return false;
    }
    if (call_switch(call, "practice")) {
        return variant_practice(catalogue, variant, error);
    }
    return call_switch(call, "partial") || variant_draw(catalogue, seed, variant, error);
}

/* OUT may name somebody's work by mistake, so a file that differs is replaced only with FORCE. */
static bool save(const Call *call, const char *path, const Text *source, Error *error)
{
    Text present = {0};
    const bool differs = is_file(path) && file_read(path, source->length, &present, error) &&
                         present.length > 0 && strcmp(present.data, source->data) != 0;
    text_free(&present);
    if (differs && !call_switch(call, "force")) {
        return FAILURE(error, "%s exists and differs; add %s%s to replace it", path,
                       call_spelling(call, "force").text, call->from_make ? "1" : "");
    }
    return file_write(path, source, error);
}

static bool deliver(const Call *call, const Variant *variant, const Text *source, Error *error)
{
    const char *path = call_value(call, "out");
    if (!path) {
        fputs(text_string(source), stdout);
        return true;
    }
    if (!save(call, path, source, error)) {
        return false;
    }
    for (size_t stage = 0; stage < MOST_DEFECTS; stage++) {
        const Defect *defect = variant->defects[stage];
        if (defect) {
            printf("%-12s %s (%s)\n", defect->stage, defect->name, tier_name(defect->tier));
        }
    }
    return true;
}

static ExitStatus write_variant(const Call *call, Error *error)
{
    Judge judge;
    Catalogue catalogue = {0};
    Variant variant = {0};
    Text source = {0};
    const bool ok = call_judge(call, &judge, error) &&
                    catalogue_load(&judge.lab, judge.suite, &catalogue, error) &&
                    choose(call, &catalogue, &variant, error) &&
                    variant_source(&catalogue, &variant, &source, error) &&
                    deliver(call, &variant, &source, error);
    text_free(&source);
    catalogue_free(&catalogue);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

const Command variant_command = {
    .name = "variant",
    .summary = "write one source file with a defect in each stage",
    .run = write_variant,
    .options =
        {
            LAB_OPTION,
            {"seed", "N", "the seed for drawing the defects (default 1)"},
            {"defects", "A,B,C", "use these defects, and draw those of the other stages"},
            {"practice", NULL, "take the practice variant's defects"},
            {"partial", NULL, "draw no defects; the other stages stay correct"},
            {"out", "FILE", "where to write it (default standard output)"},
            {"force", NULL, "replace a file that differs"},
            COURSE_OPTION,
        },
};
