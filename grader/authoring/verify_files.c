#include "authoring/verify_files.h"

#include "authoring/respell.h"
#include "authoring/warnings.h"
#include "base/memory.h"
#include "defects/edit.h"
#include "student/run_driver.h"

#include <stdlib.h>
#include <string.h>

/* A wrong file is graded with every check on this many seeds. On later seeds, a defect is graded
 * only with the checks in its caught-by line. */
enum {
    FULL_SEEDS = 20,
};

static bool open_judges(const Lab *lab, const char *compiler, VerifyFiles *files, Error *error)
{
    const bool both = clang_is_second(compiler);
    files->compiler_count = both ? 2 : 1;
    if (!judge_open(lab, compiler, &files->judges[0], error)) {
        return false;
    }
    return both ? judge_open(lab, "clang", &files->judges[1], error) : true;
}

static void add_file(VerifyFiles *files, VerifyFile entry, const char *name, const Text *source,
                     uint64_t seeds)
{
    entry.name = copy_string(name);
    entry.first_sample = files->sample_count;
    const uint64_t full_seeds = seeds < FULL_SEEDS ? seeds : FULL_SEEDS;
    entry.sample_count = entry.kind == FILE_CORRECT ? files->compiler_count : 1;
    for (size_t i = 0; i < entry.sample_count; i++) {
        files->samples = grow_by_one(files->samples, files->sample_count, sizeof(Sample));
        Sample *sample = &files->samples[files->sample_count++];
        sample->judge = &files->judges[i];
        sample->seeds = entry.kind == FILE_CORRECT || entry.defect ? seeds : full_seeds;
        sample->driver =
            i == 0 && entry.kind != FILE_CHEAT && files->driver.length ? &files->driver : NULL;
        sample->full_seeds = full_seeds;
        sample->only = entry.defect ? entry.defect->caught_by : NULL;
        sample->asks_clang =
            files->compiler_count > 1 && (entry.defect || entry.kind == FILE_PRACTICE);
        text_append(&sample->source, source->data, source->length);
    }
    files->items = grow_by_one(files->items, files->count, sizeof(VerifyFile));
    files->items[files->count++] = entry;
}

static char *stages_lost(const Text *cheat)
{
    static const char opening[] = "/* loses:";
    if (!starts_with(text_string(cheat), opening)) {
        return copy_string("");
    }
    const char *names = cheat->data + strlen(opening);
    return copy_bytes(names, strcspn(names, "*\n"));
}

static bool add_files(VerifyFiles *files, const char *folder, FileKind kind, uint64_t seeds,
                      Error *error)
{
    StringList paths = {0};
    answer_files(&files->judges[0].lab, folder, ".c", &paths);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        Text source = {0};
        ok = answer_read(paths.items[i], &source, error);
        VerifyFile entry = {.kind = kind};
        if (kind == FILE_CHEAT) {
            entry.loses = stages_lost(&source);
            text_replace(&source, "#include \"reference.c\"",
                         text_string(&files->catalogue.reference));
        }
        add_file(files, entry, path_format("%s/%s", folder, path_name(paths.items[i])).text,
                 &source, seeds);
        text_free(&source);
    }
    list_free(&paths);
    return ok;
}

/* Renaming has nothing to do with the seed, so one seed is enough. */
static void add_spellings(VerifyFiles *files)
{
    Spellings spellings;
    Error problem;
    const bool usable =
        spellings_of_lab(&files->judges[0].lab, &files->catalogue, &spellings, &problem);
    if (!usable) {
        list_add(&files->problems, problem.message);
    }
    for (size_t nth = 1; usable && nth < spellings.most_choices; nth++) {
        Text source = {0};
        char *name = string_format(SPELLINGS_FILE ", choice %zu", nth + 1);
        respell_in_turn(&spellings, nth, text_string(&files->catalogue.reference), &source);
        add_file(files, (VerifyFile){.kind = FILE_CORRECT}, name, &source, 1);
        free(name);
        text_free(&source);
    }
    spellings_free(&spellings);
}

static void add_defects(VerifyFiles *files, uint64_t seeds)
{
    const Catalogue *catalogue = &files->catalogue;
    for (size_t stage = 0; stage < defect_stage_count(catalogue->suite); stage++) {
        for (size_t i = 0; i < catalogue->count; i++) {
            const Defect *defect = &catalogue->defects[i];
            if (defect_stage(catalogue, defect) != stage) {
                continue;
            }
            Text source = {0};
            Error stale;
            if (apply_defects(text_string(&catalogue->reference), &defect, 1, &source, &stale)) {
                add_file(files, (VerifyFile){.kind = FILE_DEFECT, .defect = defect}, defect->name,
                         &source, seeds);
            } else {
                list_add(&files->problems, stale.message);
            }
            text_free(&source);
        }
    }
}

static void add_practice(VerifyFiles *files, uint64_t seeds)
{
    Variant practice = {0};
    Text source = {0};
    Error problem;
    if (variant_practice(&files->catalogue, &practice, &problem) &&
        variant_source(&files->catalogue, &practice, &source, &problem)) {
        add_file(files, (VerifyFile){.kind = FILE_PRACTICE}, "practice variant", &source, seeds);
    } else if (!list_contains(&files->problems, problem.message)) {
        list_add(&files->problems, problem.message);
    }
    text_free(&source);
}

/* `make variants` needs a defect to draw in each stage, and no two defects whose edits overlap. */
static void try_draws(VerifyFiles *files)
{
    Error problem;
    if (!variant_draw(&files->catalogue, DEFAULT_SEED, &(Variant){0}, &problem)) {
        list_add(&files->problems, problem.message);
    }
    for (size_t i = 0; i < files->count; i++) {
        for (size_t j = 0; files->items[i].defect && j < i; j++) {
            if (files->items[j].defect &&
                !defects_combine(text_string(&files->catalogue.reference), files->items[j].defect,
                                 files->items[i].defect, &problem)) {
                list_add(&files->problems, problem.message);
            }
        }
    }
}

bool defects_combine(const char *reference, const Defect *one, const Defect *other, Error *error)
{
    const Defect *const pair[] = {one, other};
    Text source = {0};
    const bool ok =
        strcmp(one->stage, other->stage) == 0 || apply_defects(reference, pair, 2, &source, error);
    text_free(&source);
    return ok;
}

bool verify_files_gather(const Lab *lab, const char *compiler, uint64_t seeds, VerifyFiles *files,
                         Error *error)
{
    *files = (VerifyFiles){0};
    if (!open_judges(lab, compiler, files, error) ||
        !catalogue_load(lab, files->judges[0].suite, &files->catalogue, error)) {
        return false;
    }
    Error problem;
    if (!driver_compile(&files->judges[0], &files->catalogue.reference, &files->driver, &problem)) {
        list_add(&files->problems, problem.message);
    }
    add_file(files, (VerifyFile){.kind = FILE_CORRECT}, "reference", &files->catalogue.reference,
             seeds);
    if (!add_files(files, "rewrites", FILE_CORRECT, seeds, error)) {
        return false;
    }
    add_spellings(files);
    add_defects(files, seeds);
    add_practice(files, seeds);
    try_draws(files);
    return add_files(files, "cheats", FILE_CHEAT, seeds, error);
}

void verify_files_free(VerifyFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].loses);
    }
    for (size_t i = 0; i < files->sample_count; i++) {
        text_free(&files->samples[i].source);
    }
    free(files->items);
    free(files->samples);
    list_free(&files->problems);
    text_free(&files->driver);
    catalogue_free(&files->catalogue);
}
