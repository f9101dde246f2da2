#include "platforms/hosted.h"

#include "base/escape.h"
#include "class/download/filename.h"

#include <errno.h>
#include <fts.h>
#include <string.h>

enum {
    MOST_NAMED = 5,
};

/* Adds the files that match best, relative to the folder. Links are not followed. */
static bool find_candidates(const char *folder, const char *lab, StringList *names, Error *error)
{
    Path root = path_format("%s", folder);
    char *const roots[] = {root.text, NULL};
    FTS *walk = is_folder(folder) ? fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW, NULL) : NULL;
    if (!walk) {
        return FAILURE(error, "cannot open the submission's folder %s", folder);
    }
    Match best = MATCH_ANY_C;
    bool ok = true;
    for (const FTSENT *entry; ok && (entry = fts_read(walk));) {
        const char *name = entry->fts_path + strlen(folder);
        name += *name == '/';
        const Match match = entry->fts_info == FTS_F ? match_source(name, lab) : MATCH_NONE;
        if (match > best) {
            list_free(names);
            best = match;
        }
        if (match == best) {
            list_add(names, name);
        }
        if (entry->fts_errno != 0) {
            error_format(error, "cannot read %s: %s", entry->fts_path, strerror(entry->fts_errno));
            ok = false;
        }
    }
    fts_close(walk);
    list_sort(names);
    return ok;
}

static void refuse_several(const StringList *names, const char *lab, Text *refusal)
{
    text_add(refusal, "Several different files could be your work:");
    for (size_t i = 0; i < names->count && i < MOST_NAMED; i++) {
        text_add(refusal, i ? ", " : " ");
        escape_line(refusal, names->items[i]);
    }
    text_format(refusal, ". Submit again, with only %s.c.", lab);
}

bool upload_read(const char *folder, const char *lab, Text *source, Text *refusal, Error *error)
{
    StringList names = {0};
    bool ok = find_candidates(folder, lab, &names, error);
    if (ok && names.count == 0) {
        text_format(refusal, "There is no %s.c in what you sent. Submit that file itself.", lab);
    }
    for (size_t i = 0; ok && refusal->length == 0 && i < names.count; i++) {
        Text other = {0};
        ok = file_read(path_format("%s/%s", folder, names.items[i]).text, SOURCE_LIMIT,
                       i == 0 ? source : &other, error);
        if (ok && i > 0 && !text_equal(&other, source)) {
            refuse_several(&names, lab, refusal);
        }
        text_free(&other);
    }
    list_free(&names);
    return ok;
}
