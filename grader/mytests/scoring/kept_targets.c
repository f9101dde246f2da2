#include "mytests/scoring/kept_targets.h"

#include "defects/catalogue.h"
#include "mytests/scoring/targets.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A number that changes when any file that the targets depend on is changed, added or removed. */
static uint64_t fingerprint(const Judge *judge)
{
    const Lab *lab = &judge->lab;
    StringList paths = {0};
    answer_files(lab, ".", "", &paths);
    answer_files(lab, "rewrites", "", &paths);
    answer_files(lab, "defects", "", &paths);
    list_add(&paths, judge->header.text);
    list_add(&paths, judge->compiler.program.text);
    list_format(&paths, "%s/simlab", lab->kit->programs.text);
    list_add(&paths, lab_built_checks(lab).text);
    Text listing = {0};
    for (size_t i = 0; i < paths.count; i++) {
        text_format(&listing, "%s %.17g\n", paths.items[i], changed_at(paths.items[i]));
    }
    Random random = random_stream(0, text_string(&listing));
    text_free(&listing);
    list_free(&paths);
    return random_bits(&random);
}

/* The folder gets its name only when it is complete. Only its owner can read it. */
static void keep(const Path *scratch, const Path *folder)
{
    const Path parent = path_parent(folder->text);
    Path draft = path_format("%s/draft-XXXXXX", parent.text);
    Error ignored;
    if (!folder_make(parent.text, &ignored) || !mkdtemp(draft.text)) {
        return;
    }
    StringList names = {0};
    folder_list(scratch->text, "", &names);
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        ok = file_copy(path_format("%s/%s", scratch->text, names.items[i]).text,
                       path_format("%s/%s", draft.text, names.items[i]).text, &ignored);
    }
    list_free(&names);
    if (!ok || rename(draft.text, folder->text) != 0) {
        remove_tree(draft.text);
    }
}

/* Removes what was compiled from an older answer key. */
static void remove_others(const Path *folder)
{
    const Path parent = path_parent(folder->text);
    StringList names = {0};
    folder_list(parent.text, ".kept", &names);
    for (size_t i = 0; i < names.count; i++) {
        if (strcmp(names.items[i], path_name(folder->text)) != 0) {
            remove_tree(path_format("%s/%s", parent.text, names.items[i]).text);
        }
    }
    list_free(&names);
}

bool kept_targets_find(const Judge *judge, const Path *scratch, Path *folder, Error *error)
{
    const Kit *kit = judge->lab.kit;
    const Path kept = path_format("%s/targets/%s/%016" PRIx64 ".kept", kit->programs.text,
                                  judge->lab.name, fingerprint(judge));
    if (access(kept.text, R_OK | X_OK) == 0) {
        *folder = kept;
        return true;
    }
    *folder = *scratch;
    if (!targets_prepare(judge, scratch->text, error)) {
        return false;
    }
    if (!kit->installed) {
        remove_others(&kept);
        keep(scratch, &kept);
    }
    return true;
}
