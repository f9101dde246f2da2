/* A run can be interrupted safely, because it works in this order: prove the variants, write the
 * issued and the fixed files, write the key, and pack each missing bundle from its issued file. A
 * variant counts as issued once it is in the key. */
#include "issue/issue.h"

#include "base/memory.h"
#include "issue/check_subsets.h"
#include "issue/packing.h"
#include "issue/secret.h"
#include "issue/variant_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

typedef struct {
    const Issue *issue;
    const Lab *lab;
    Text *report;
    Secret secret;
    Key key;
    size_t kept; /* the key's first entries, which earlier runs issued */
    Catalogue catalogue;
    Spellings spellings;
    VariantPool variant_pool;
} Run;

/* The lock lasts until the descriptor is closed. Not every file system has locks. */
static bool lock_folder(const char *folder, int *descriptor, Error *error)
{
    if (!folder_make(folder, error)) {
        return false;
    }
    *descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(*descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return FAILURE(error, "another run is writing to %s; wait for it to end", folder);
    }
    return true;
}

/* Removes the half-written files of a run that was killed. */
static void remove_drafts(const char *out)
{
    static const char *const folders[] = {".", "bundles", "issued", "fixed"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        folder_remove_drafts(path_format("%s/%s", out, folders[i]).text);
    }
}

static bool open_key(Run *run, Error *error)
{
    const char *out = run->issue->out;
    if (!is_file(key_path(out).text)) {
        run->key = (Key){.folder = path_format("%s", out), .lab = copy_string(run->lab->name)};
        return true;
    }
    if (!key_read(out, &run->key, error)) {
        return false;
    }
    if (strcmp(run->key.lab, run->lab->name) != 0) {
        return FAILURE(error, "%s holds the variants of %s; give %s a folder of its own", out,
                       run->key.lab, run->lab->name);
    }
    run->kept = run->key.count;
    return true;
}

/* If a student who is new to the key already has a bundle, the key was lost or is an old copy. */
static bool check_key_is_whole(const Run *run, Error *error)
{
    for (size_t i = run->kept; i < run->key.count; i++) {
        const Path bundle = key_bundle_path(&run->key, &run->key.entries[i]);
        if (is_file(bundle.text)) {
            return FAILURE(error,
                           "%s was issued, but is not in key.csv; put back the latest key, or name "
                           "another folder",
                           bundle.text);
        }
    }
    return true;
}

static bool open_secret(Run *run, Error *error)
{
    const char *path = run->issue->secret;
    if (access(path, F_OK) != 0 && errno == ENOENT) {
        if (run->kept > 0) {
            return FAILURE(error, "there is no %s; name the secret that %s was issued with", path,
                           run->issue->out);
        }
        if (!secret_create(path, error)) {
            return false;
        }
        fprintf(stderr, "Made the secret %s. Keep a backup, and do not show it to students.\n",
                path);
    }
    if (!secret_read(path, &run->secret, error)) {
        return false;
    }
    if (run->secret.guessable) {
        fprintf(stderr, "The secret in %s is short enough to guess.\n", path);
    }
    const IdToken check = secret_token(&run->secret, run->lab->name, "check");
    if (run->kept > 0 && strcmp(check.text, run->key.secret_check.text) != 0) {
        return FAILURE(error,
                       "%s was issued with another secret, and not with %s; name that secret, or "
                       "another folder",
                       run->issue->out, path);
    }
    run->key.secret_check = check;
    return true;
}

static bool open_variant_pool(Run *run, Error *error)
{
    Variant chosen = {0};
    const Catalogue *catalogue = &run->catalogue;
    if (!catalogue_load(run->lab, run->issue->judge->suite, &run->catalogue, error) ||
        !variant_choose(catalogue, run->issue->defects, &chosen, error)) {
        return false;
    }
    bool has_own = false;
    for (size_t i = 0; i < catalogue->count; i++) {
        has_own |= catalogue->defects[i].in_course && catalogue->defects[i].role == ROLE_DRAWN;
    }
    if (run->issue->from == DRAW_COURSE && !has_own) {
        return FAILURE(error,
                       "DRAW=course needs a COURSE= that has defects of %s to draw; add some with "
                       "`make defect`",
                       run->lab->name);
    }
    return variant_pool_build(catalogue, &chosen, run->issue->from, &run->variant_pool, error);
}

static uint64_t lot_for(const Run *run, const char *purpose, const char *holder)
{
    char *subject = string_format("%s%s", purpose, holder);
    const uint64_t lot = secret_lot(&run->secret, run->lab->name, subject);
    free(subject);
    return lot;
}

/* Draws the student's variant, and adds them to the key. A student who joins a group gets the
 * variant that the group was issued, even if today's draw would differ. */
static bool enter_student(Run *run, const Student *student, Error *error)
{
    char *name = id_canonical(*student->group ? student->group : student->id);
    char *holder = string_format("%s %s", *student->group ? "group" : "student", name);
    const IdToken token = secret_token(&run->secret, run->lab->name, holder);
    const KeyEntry *peer = *student->group ? key_find_token(&run->key, token.text) : NULL;
    const Path file = id_file_name(student->id);
    Text names = {0};
    char *letters = NULL;
    bool ok = true;
    if (peer) {
        key_add(&run->key, student, &(Issued){peer->defects, token, file.text, peer->spellings});
    } else {
        const VariantPool *pool = &run->variant_pool;
        const Variant *variant = &pool->variants[lot_for(run, "", holder) % pool->count];
        variant_names(variant, &names);
        ok = variant_spelling(&run->catalogue, &run->spellings, variant,
                              lot_for(run, "spellings of ", holder), &letters, error);
        key_add(&run->key, student, &(Issued){text_string(&names), token, file.text, letters});
    }
    free(letters);
    text_free(&names);
    free(holder);
    free(name);
    return ok;
}

static bool enter_class(Run *run, Error *error)
{
    bool ok = issued_spellings_open(run->lab, &run->catalogue, &run->key, &run->spellings, error);
    for (size_t i = 0; ok && i < run->issue->count; i++) {
        Key earlier = run->key;
        earlier.count = run->kept;
        if (!key_find_id(&earlier, run->issue->students[i].id)) {
            ok = enter_student(run, &run->issue->students[i], error);
        }
    }
    return ok;
}

/* Returns the entry from an earlier run that has the same issued file as this one, or NULL. That
 * may be the entry itself. */
static const KeyEntry *issued_before(const Run *run, const KeyEntry *entry)
{
    const KeyEntry *first =
        *entry->student.group ? key_find_token(&run->key, entry->token.text) : entry;
    const bool kept = first && first < run->key.entries + run->kept;
    return kept && is_file(key_issued_path(&run->key, first).text) ? first : NULL;
}

static bool entry_variant(const Run *run, const KeyEntry *entry, Variant *variant, Error *error)
{
    *variant = (Variant){0};
    bool ok = variant_choose(&run->catalogue, entry->defects, variant, error);
    for (size_t stage = 0; ok && stage < defect_stage_count(run->catalogue.suite); stage++) {
        if (!variant->defects[stage]) {
            error_format(error, "the key names too few defects");
            ok = false;
        }
    }
    if (!ok) {
        return FAILURE(error, "%s is missing and cannot be made again: %s",
                       key_issued_path(&run->key, entry).text, error->message);
    }
    return true;
}

static bool lacks_source(const Run *run, size_t index)
{
    return index >= run->kept ||
           !is_file(key_issued_path(&run->key, &run->key.entries[index]).text);
}

static bool prove_class(const Run *run, Error *error)
{
    Variant *variants = allocate(run->key.count, sizeof(Variant));
    size_t count = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < run->key.count; i++) {
        if (lacks_source(run, i) && !issued_before(run, &run->key.entries[i])) {
            ok = entry_variant(run, &run->key.entries[i], &variants[count++], error);
        }
    }
    size_t graded = 0;
    if (ok) {
        ok = variants_prove(run->issue->judge, &run->catalogue, &run->spellings, variants, count,
                            run->issue->jobs, &graded, error);
    }
    if (ok && graded > 0) {
        text_format(run->report,
                    "Variants to draw from: %zu. Those drawn were proven by grading "
                    "%zu files.\n",
                    run->variant_pool.count, graded);
    }
    free(variants);
    return ok;
}

static bool write_source(const Run *run, const KeyEntry *entry, Error *error)
{
    const Path path = key_issued_path(&run->key, entry);
    const KeyEntry *peer = issued_before(run, entry);
    if (peer) {
        return file_copy(key_issued_path(&run->key, peer).text, path.text, error);
    }
    Variant variant;
    return entry_variant(run, entry, &variant, error) &&
           variant_write(&run->catalogue, &run->spellings, entry, &variant, path.text, error);
}

static bool write_sources_and_key(const Run *run, Error *error)
{
    for (size_t i = 0; i < run->key.count; i++) {
        const KeyEntry *entry = &run->key.entries[i];
        const Path fixed = key_fixed_path(&run->key, entry);
        if (lacks_source(run, i) && !write_source(run, entry, error)) {
            return false;
        }
        if (*entry->spellings && !issued_spellings_keep(&run->key, &run->spellings, error)) {
            return false;
        }
        if ((i >= run->kept || !is_file(fixed.text)) &&
            !variant_write(&run->catalogue, &run->spellings, entry, &(Variant){0}, fixed.text,
                           error)) {
            return false;
        }
    }
    return run->key.count == run->kept || key_write(&run->key, error);
}

/* The bundle's files are gathered first. So if a lab cannot be bundled, for example because it has
 * no handout, the run fails before anything is issued. */
static bool write_all_files(const Run *run, Error *error)
{
    Packing packing;
    const bool ok = packing_prepare(run->lab, run->catalogue.suite, &run->key, &packing, error) &&
                    prove_class(run, error) && write_sources_and_key(run, error) &&
                    packing_run(&packing, run->issue->jobs, error);
    packing_free(&packing);
    return ok;
}

static size_t count_distinct(StringList *list)
{
    list_sort(list);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += i == 0 || strcmp(list->items[i], list->items[i - 1]) != 0;
    }
    return count;
}

/* The students of a group are meant to share a variant, so a group counts once. */
static void describe_variety(const Key *key, Text *report)
{
    StringList defects = {0};
    StringList tokens = {0};
    for (size_t i = 0; i < key->count; i++) {
        list_add(&defects, key->entries[i].defects);
        list_add(&tokens, key->entries[i].token.text);
    }
    const size_t distinct = count_distinct(&defects);
    text_format(report, "The class has %zu distinct variant%s.\n", distinct,
                distinct == 1 ? "" : "s");
    if (distinct < ENOUGH_VARIANTS && count_distinct(&tokens) >= 2 * distinct) {
        text_add(report, "Warning: that is few, so many students have the same defects. For "
                         "more, add defects\nwith `make defect`, or leave out DEFECTS= or "
                         "DRAW=, and issue into a new folder.\n");
    }
    list_free(&tokens);
    list_free(&defects);
}

static void summarise(const Run *run)
{
    describe_variety(&run->key, run->report);
    const size_t fresh = run->key.count - run->kept;
    text_format(run->report, "%s: %zu newly issued, %zu kept as issued", run->lab->name, fresh,
                run->kept);
    if (run->key.count > run->issue->count) {
        text_format(run->report, " (%zu not on this roster)", run->key.count - run->issue->count);
    }
    text_format(run->report, ".\n  for students   %s/bundles\n  for staff      %s\n",
                run->issue->out, key_path(run->issue->out).text);
}

bool issue_variants(const Issue *issue, Text *report, Error *error)
{
    Run run = {.issue = issue, .lab = &issue->judge->lab, .report = report};
    int lock = -1;
    bool ok = false;
    if (!open_variant_pool(&run, error) || !lock_folder(issue->out, &lock, error) ||
        !open_key(&run, error) || !open_secret(&run, error)) {
        goto done;
    }
    remove_drafts(issue->out);
    if (!enter_class(&run, error) || !check_key_is_whole(&run, error) ||
        !write_all_files(&run, error)) {
        goto done;
    }
    summarise(&run);
    ok = true;
done:
    if (lock >= 0) {
        close(lock);
    }
    free(run.variant_pool.variants);
    spellings_free(&run.spellings);
    catalogue_free(&run.catalogue);
    key_free(&run.key);
    return ok;
}
