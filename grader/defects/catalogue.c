#include "defects/catalogue.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "defects/edit.h"
#include "judge/load.h"
#include "measure/random.h"
#include "sandbox/library.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void add_files(const char *folder, const char *suffix, StringList *paths)
{
    StringList names = {0};
    folder_list(folder, suffix, &names);
    for (size_t i = 0; i < names.count; i++) {
        list_format(paths, "%s/%s", folder, names.items[i]);
    }
    list_free(&names);
}

void answer_files(const Lab *lab, const char *folder, const char *suffix, StringList *paths)
{
    const Path own = path_format("%s/%s", lab_path(lab, LAB_ANSWERS).text, folder);
    add_files(own.text, suffix, paths);
    const char *course = lab->kit->course.text;
    if (*course && !lab->in_course) {
        add_files(path_format("%s/reference/%s/%s", course, lab->name, folder).text, suffix, paths);
    }
}

bool answer_read(const char *path, Text *text, Error *error)
{
    Text saved = {0};
    bool ok = file_read(path, SOURCE_LIMIT, &saved, error);
    if (ok && saved.length > SOURCE_LIMIT) {
        error_format(error, "%s is larger than the limit of 1 MiB", path);
        ok = false;
    }
    decode_text(text_string(&saved), saved.length, text);
    text_free(&saved);
    return ok;
}

const char *defect_count_in_words(const LabSuite *suite)
{
    static const char *const words[MOST_DEFECTS] = {"one defect", "two defects", "three defects",
                                                    "four defects"};
    return words[defect_stage_count(suite) - 1];
}

static bool refuse_stage(const LabSuite *suite, const Defect *defect, Error *error)
{
    const size_t count = defect_stage_count(suite);
    Text names = {0};
    text_add(&names, suite->stages[0]->name);
    for (size_t i = 1; i < count; i++) {
        text_format(&names, "%s%s", i + 1 < count ? ", " : " or ", suite->stages[i]->name);
    }
    error_format(error, "%s: the stage must be %s", defect->path, text_string(&names));
    text_free(&names);
    return false;
}

static bool check_names(const LabSuite *suite, const Defect *defect, Error *error)
{
    const int stage = suite_stage(suite, defect->stage);
    if (stage < 0 || is_whole_simulator(suite, (size_t)stage)) {
        return refuse_stage(suite, defect, error);
    }
    StringList checks = {0};
    list_split(&checks, defect->caught_by, ", ");
    bool ok = false;
    bool in_own_stage = false;
    for (size_t i = 0; i < checks.count; i++) {
        size_t its_stage = 0;
        if (!suite_check(suite, checks.items[i], &its_stage)) {
            error_format(error, "%s: the lab has no check %s", defect->path, checks.items[i]);
            goto done;
        }
        in_own_stage |= its_stage == (size_t)stage;
    }
    if (!in_own_stage) {
        error_format(error, "%s: caught-by names no check of the stage %s", defect->path,
                     defect->stage);
        goto done;
    }
    ok = true;
done:
    list_free(&checks);
    return ok;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Defect *)a)->name, ((const Defect *)b)->name);
}

/* The course's files come last, and hide the kit's of the same name. So a defect that a later
 * release adds cannot break a course. */
static bool add_defect(const Lab *lab, Catalogue *catalogue, const char *path, Error *error)
{
    Text content = {0};
    Defect defect = {0};
    const bool ok = answer_read(path, &content, error) &&
                    defect_parse(path, &content, &defect, error) &&
                    check_names(catalogue->suite, &defect, error);
    text_free(&content);
    if (!ok) {
        defect_free(&defect);
        return false;
    }
    defect.in_course = lab->in_course || !starts_with(path, lab_path(lab, LAB_ANSWERS).text);
    const Defect *hidden = catalogue_find(catalogue, defect.name);
    const size_t index = hidden ? (size_t)(hidden - catalogue->defects) : catalogue->count;
    if (!hidden) {
        catalogue->defects = grow_by_one(catalogue->defects, catalogue->count++, sizeof(Defect));
    }
    defect_free(&catalogue->defects[index]);
    catalogue->defects[index] = defect;
    return true;
}

/* Each problem starts with a path. Each folder is named only once, so that more problems fit. */
static void report_together(const StringList *problems, Error *error)
{
    Text all = {0};
    Path folder = {""};
    text_format(&all, "%zu defects cannot be used.", problems->count);
    for (size_t i = 0; i < problems->count; i++) {
        const char *problem = problems->items[i];
        const char *name = strstr(problem, "/defects/");
        name = name ? name + strlen("/defects/") : problem;
        const Path own = path_format("%.*s", (int)(name - problem), problem);
        if (*own.text && strcmp(own.text, folder.text) != 0) {
            text_format(&all, "\nIn %s", own.text);
            folder = own;
        }
        text_format(&all, "\n  %s", name);
    }
    error_format(error, "%s", all.data);
    text_free(&all);
}

bool catalogue_load(const Lab *lab, const LabSuite *suite, Catalogue *catalogue, Error *error)
{
    *catalogue = (Catalogue){.suite = suite};
    if (!answer_read(lab_path(lab, LAB_REFERENCE).text, &catalogue->reference, error)) {
        return FAILURE(error, "this needs the answer key of %s, which is for staff: %s", lab->name,
                       error->message);
    }
    StringList paths = {0};
    answer_files(lab, "defects", ".defect", &paths);
    StringList problems = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (!add_defect(lab, catalogue, paths.items[i], error)) {
            list_add(&problems, error->message);
        }
    }
    if (catalogue->count > 1) {
        qsort(catalogue->defects, catalogue->count, sizeof(Defect), by_name);
    }
    const bool ok = problems.count == 0;
    if (problems.count > 1) {
        report_together(&problems, error);
    } else if (!ok) {
        error_format(error, "%s", problems.items[0]);
    }
    list_free(&problems);
    list_free(&paths);
    return ok;
}

void catalogue_free(Catalogue *catalogue)
{
    for (size_t i = 0; i < catalogue->count; i++) {
        defect_free(&catalogue->defects[i]);
    }
    free(catalogue->defects);
    text_free(&catalogue->reference);
    *catalogue = (Catalogue){0};
}

const Defect *catalogue_find(const Catalogue *catalogue, const char *name)
{
    for (size_t i = 0; i < catalogue->count; i++) {
        if (strcmp(catalogue->defects[i].name, name) == 0) {
            return &catalogue->defects[i];
        }
    }
    return NULL;
}

size_t defect_stage(const Catalogue *catalogue, const Defect *defect)
{
    return (size_t)suite_stage(catalogue->suite, defect->stage);
}

static bool put(const Catalogue *catalogue, const Defect *defect, Variant *variant, Error *error)
{
    const Defect **place = &variant->defects[defect_stage(catalogue, defect)];
    if (*place && *place != defect) {
        return FAILURE(error, "%s and %s are both of the stage %s; a variant has one per stage",
                       (*place)->name, defect->name, defect->stage);
    }
    *place = defect;
    return true;
}

static bool refuse_unknown(const Catalogue *catalogue, const char *name, Error *error)
{
    Text known = {0};
    for (size_t i = 0; i < catalogue->count; i++) {
        text_format(&known, "%s%s", i ? ", " : "", catalogue->defects[i].name);
    }
    error_format(error, "there is no defect '%s'; the lab has %s", name, text_string(&known));
    text_free(&known);
    return false;
}

bool variant_choose(const Catalogue *catalogue, const char *names, Variant *variant, Error *error)
{
    StringList list = {0};
    list_split(&list, names, ", ");
    bool ok = true;
    for (size_t i = 0; ok && i < list.count; i++) {
        const Defect *defect = catalogue_find(catalogue, list.items[i]);
        ok = defect ? put(catalogue, defect, variant, error)
                    : refuse_unknown(catalogue, list.items[i], error);
    }
    list_free(&list);
    return ok;
}

bool variant_practice(const Catalogue *catalogue, Variant *variant, Error *error)
{
    Variant practice = {0};
    for (size_t i = 0; i < catalogue->count; i++) {
        if (catalogue->defects[i].role == ROLE_PRACTICE &&
            !put(catalogue, &catalogue->defects[i], &practice, error)) {
            return false;
        }
    }
    for (size_t stage = 0; stage < defect_stage_count(catalogue->suite); stage++) {
        if (!practice.defects[stage]) {
            return FAILURE(error, "no defect of the stage %s has 'role: practice'",
                           catalogue->suite->stages[stage]->name);
        }
        if (!variant->defects[stage]) {
            variant->defects[stage] = practice.defects[stage];
        }
    }
    return true;
}

bool variant_needs_experiment(const Variant *variant)
{
    bool found = false;
    for (size_t stage = 0; stage < MOST_DEFECTS; stage++) {
        found |= variant->defects[stage] && variant->defects[stage]->needs_experiment;
    }
    return found;
}

/* Each defect gets a random number from the seed and its own name, and the highest wins. So adding
 * a defect changes only the variants in which it wins. */
static bool beats(const Defect *defect, const Defect *best, uint64_t seed)
{
    Random own = random_stream(seed, defect->name);
    Random other = random_stream(seed, best ? best->name : defect->name);
    return random_bits(&own) >= random_bits(&other);
}

bool variant_draw(const Catalogue *catalogue, uint64_t seed, Variant *variant, Error *error)
{
    const Variant given = *variant;
    const Defect *experiment = NULL;
    for (const Defect *defect = catalogue->defects; defect < catalogue->defects + catalogue->count;
         defect++) {
        const size_t stage = defect_stage(catalogue, defect);
        if (defect->role != ROLE_DRAWN || given.defects[stage]) {
            continue;
        }
        if (beats(defect, variant->defects[stage], seed)) {
            variant->defects[stage] = defect;
        }
        if (defect->needs_experiment && beats(defect, experiment, seed)) {
            experiment = defect;
        }
    }
    if (experiment && !variant_needs_experiment(variant)) {
        variant->defects[defect_stage(catalogue, experiment)] = experiment;
    }
    for (size_t stage = 0; stage < defect_stage_count(catalogue->suite); stage++) {
        if (!variant->defects[stage]) {
            return FAILURE(error, "the stage %s has no defect without a role, so none can be drawn",
                           catalogue->suite->stages[stage]->name);
        }
    }
    return true;
}

bool variant_source(const Catalogue *catalogue, const Variant *variant, Text *out, Error *error)
{
    const Defect *present[MOST_DEFECTS];
    size_t count = 0;
    for (size_t stage = 0; stage < defect_stage_count(catalogue->suite); stage++) {
        if (variant->defects[stage]) {
            present[count++] = variant->defects[stage];
        }
    }
    return apply_defects(text_string(&catalogue->reference), present, count, out, error);
}

bool has_answer_key(const Lab *lab)
{
    const Path defects = path_format("%s/defects", lab_path(lab, LAB_ANSWERS).text);
    return access(lab_path(lab, LAB_REFERENCE).text, R_OK) == 0 &&
           access(defects.text, R_OK | X_OK) == 0;
}

bool practice_file(const Lab *lab, const LabSuite *suite, Text *out, Error *error)
{
    /* An installed kit has an unedited copy, for users who may not read the answer key. */
    if (lab->kit->installed && !lab->in_course && !has_answer_key(lab)) {
        return answer_read(lab_path(lab, LAB_SOURCE).text, out, error);
    }
    Catalogue catalogue = {0};
    Variant variant = {0};
    const bool ok = catalogue_load(lab, suite, &catalogue, error) &&
                    variant_practice(&catalogue, &variant, error) &&
                    variant_source(&catalogue, &variant, out, error);
    catalogue_free(&catalogue);
    return ok;
}
