#include "variants/author/cases.h"

#include "base/memory.h"
#include "variants/author/warnings.h"
#include "variants/edit.h"
#include "workbench/drive.h"

#include <stdlib.h>
#include <string.h>

/* A wrong file meets every check on this many seeds, and on the others only those it declares. */
enum {
    FULL_SEEDS = 20,
};

static bool open_judges(const Lab *lab, const char *compiler, Cases *cases, Error *error)
{
    const bool both = clang_is_second(compiler);
    cases->compiler_count = both ? 2 : 1;
    return judge_open(lab, compiler, &cases->judges[0], error) &&
           (!both || judge_open(lab, "clang", &cases->judges[1], error));
}

static void add_case(Cases *cases, Case entry, const char *name, const Text *source, uint64_t seeds)
{
    entry.name = copy_string(name);
    entry.first_sample = cases->sample_count;
    const uint64_t full_seeds = seeds < FULL_SEEDS ? seeds : FULL_SEEDS;
    entry.sample_count = entry.kind == CASE_CORRECT ? cases->compiler_count : 1;
    for (size_t i = 0; i < entry.sample_count; i++) {
        cases->samples = grow_by_one(cases->samples, cases->sample_count, sizeof(Sample));
        Sample *sample = &cases->samples[cases->sample_count++];
        sample->judge = &cases->judges[i];
        sample->seeds = entry.kind == CASE_CORRECT || entry.defect ? seeds : full_seeds;
        sample->driver =
            i == 0 && entry.kind != CASE_CHEAT && cases->driver.length ? &cases->driver : NULL;
        sample->full_seeds = full_seeds;
        sample->only = entry.defect ? entry.defect->caught_by : NULL;
        text_append(&sample->source, source->data, source->length);
    }
    cases->cases = grow_by_one(cases->cases, cases->count, sizeof(Case));
    cases->cases[cases->count++] = entry;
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

static bool add_files(Cases *cases, const char *folder, CaseKind kind, uint64_t seeds, Error *error)
{
    StringList paths = {0};
    answer_files(&cases->judges[0].lab, folder, ".c", &paths);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        Text source = {0};
        ok = answer_read(paths.items[i], &source, error);
        Case entry = {.kind = kind};
        if (kind == CASE_CHEAT) {
            entry.loses = stages_lost(&source);
            text_replace(&source, "#include \"reference.c\"",
                         text_string(&cases->catalogue.reference));
        }
        add_case(cases, entry, path_format("%s/%s", folder, path_name(paths.items[i])).text,
                 &source, seeds);
        text_free(&source);
    }
    list_free(&paths);
    return ok;
}

static void add_defects(Cases *cases, uint64_t seeds)
{
    const Catalogue *catalogue = &cases->catalogue;
    for (size_t stage = 0; stage < VARIANT_SIZE; stage++) {
        for (size_t i = 0; i < catalogue->count; i++) {
            const Defect *defect = &catalogue->defects[i];
            if (defect_stage(catalogue, defect) != stage) {
                continue;
            }
            Text source = {0};
            Error stale;
            if (apply_defects(text_string(&catalogue->reference), &defect, 1, &source, &stale)) {
                add_case(cases, (Case){.kind = CASE_DEFECT, .defect = defect}, defect->name,
                         &source, seeds);
            } else {
                list_add(&cases->problems, stale.message);
            }
            text_free(&source);
        }
    }
}

static void add_practice(Cases *cases, uint64_t seeds)
{
    Variant practice = {0};
    Text source = {0};
    Error problem;
    if (variant_practice(&cases->catalogue, &practice, &problem) &&
        variant_source(&cases->catalogue, &practice, &source, &problem)) {
        add_case(cases, (Case){.kind = CASE_PRACTICE}, "practice variant", &source, seeds);
    } else if (!list_contains(&cases->problems, problem.message)) {
        list_add(&cases->problems, problem.message);
    }
    text_free(&source);
}

/* What `make variants` needs: a defect to draw in each stage, and no pair whose edits collide. */
static void try_draws(Cases *cases)
{
    Error problem;
    if (!variant_draw(&cases->catalogue, DEFAULT_SEED, &(Variant){0}, &problem)) {
        list_add(&cases->problems, problem.message);
    }
    for (size_t i = 0; i < cases->count; i++) {
        for (size_t j = 0; cases->cases[i].defect && j < i; j++) {
            if (cases->cases[j].defect &&
                !defects_combine(text_string(&cases->catalogue.reference), cases->cases[j].defect,
                                 cases->cases[i].defect, &problem)) {
                list_add(&cases->problems, problem.message);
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

bool cases_gather(const Lab *lab, const char *compiler, uint64_t seeds, Cases *cases, Error *error)
{
    *cases = (Cases){0};
    if (!open_judges(lab, compiler, cases, error) ||
        !catalogue_load(lab, cases->judges[0].suite, &cases->catalogue, error)) {
        return false;
    }
    Error problem;
    if (!drive_compile(&cases->judges[0], &cases->catalogue.reference, &cases->driver, &problem)) {
        list_add(&cases->problems, problem.message);
    }
    add_case(cases, (Case){.kind = CASE_CORRECT}, "reference", &cases->catalogue.reference, seeds);
    if (!add_files(cases, "rewrites", CASE_CORRECT, seeds, error)) {
        return false;
    }
    add_defects(cases, seeds);
    add_practice(cases, seeds);
    try_draws(cases);
    return add_files(cases, "cheats", CASE_CHEAT, seeds, error);
}

bool cases_judge(Cases *cases, size_t jobs, Error *error)
{
    Sample **issued = allocate(cases->count, sizeof(Sample *));
    size_t count = 0;
    for (const Case *entry = cases->cases; entry < cases->cases + cases->count; entry++) {
        if (cases->compiler_count > 1 && (entry->defect || entry->kind == CASE_PRACTICE)) {
            issued[count++] = &cases->samples[entry->first_sample];
        }
    }
    const bool ok = sweep(cases->samples, cases->sample_count, jobs, NULL, error) &&
                    add_clang_warnings(issued, count, error);
    free(issued);
    return ok;
}

void cases_free(Cases *cases)
{
    for (size_t i = 0; i < cases->count; i++) {
        free(cases->cases[i].name);
        free(cases->cases[i].loses);
    }
    for (size_t i = 0; i < cases->sample_count; i++) {
        text_free(&cases->samples[i].source);
    }
    free(cases->cases);
    free(cases->samples);
    list_free(&cases->problems);
    text_free(&cases->driver);
    catalogue_free(&cases->catalogue);
}
