#include "class/candidates.h"

#include "base/memory.h"

#include <string.h>

static Age own_age(const Upload *upload)
{
    switch (layout_rules(upload->layout)->order) {
    case ORDER_BY_NAME:
        return (Age){{1, upload->reading->attempt}};
    case ORDER_BY_DOWNLOAD:
        return (Age){{1, upload->packed_at, upload->run}};
    default:
        return (Age){{1, upload->run}};
    }
}

int age_compare(Age one, Age other)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(one.fields) && one.fields[i] == other.fields[i]) {
        i++;
    }
    return (one.fields[i] > other.fields[i]) - (one.fields[i] < other.fields[i]);
}

/* A file that came by email has no time that can be compared with a platform's. It counts as newer,
 * unless the platform's newest upload came in a later run. */
Age age_of(const Member *member, const Upload *upload)
{
    const Upload *newest = NULL;
    for (size_t i = 0; upload->layout == LAYOUT_PLAIN && i < member->upload_count; i++) {
        const Upload *each = member->uploads[i];
        if (each->layout != LAYOUT_PLAIN && upload_has_source(each) &&
            (!newest || age_compare(own_age(each), own_age(newest)) > 0)) {
            newest = each;
        }
    }
    Age age = own_age(upload);
    if (newest) {
        age.fields[0] = upload->run >= newest->run ? 2 : 0;
    }
    return age;
}

Candidates candidates_of(const Member *member, FileRole role)
{
    Candidates list = {0};
    for (size_t i = 0; i < member->upload_count; i++) {
        const Upload *upload = member->uploads[i];
        const Age age = age_of(member, upload);
        for (size_t k = 0; k < upload->file_count; k++) {
            if (upload->files[k].role == role) {
                list.items = grow_by_one(list.items, list.count, sizeof(Candidate));
                list.items[list.count++] =
                    (Candidate){{.file = &upload->files[k], .upload = upload}, .age = age};
            }
        }
    }
    return list;
}

static Match match_of(const Candidate *candidate)
{
    return candidate->work.file->match;
}

/* Scores how much the file looks like the work, whatever its age. */
static int merit(const Candidate *candidate)
{
    const bool named = match_of(candidate) == MATCH_NAME;
    return 16 * !candidate->unchanged + 8 * (named || candidate->complete) +
           2 * (int)match_of(candidate) + (named || candidate->partial);
}

static const Candidate *newer(const Candidate *best, const Candidate *each)
{
    const int order = best ? age_compare(each->age, best->age) : 1;
    return order > 0 || (order == 0 && merit(each) > merit(best)) ? each : best;
}

/* <lab>.c is preferred. A complete solution under another name wins if it is newer, or if <lab>.c
 * is unchanged. */
const Candidate *favourite(const Candidates *list)
{
    const Candidate *named = NULL, *whole = NULL, *renamed = NULL, *other = NULL;
    for (const Candidate *each = list->items; each && each < list->items + list->count; each++) {
        if (match_of(each) == MATCH_NAME) {
            named = newer(named, each);
        } else if (each->complete && !each->unchanged) {
            whole = newer(whole, each);
        } else if (match_of(each) == MATCH_PART || each->partial) {
            renamed = newer(renamed, each);
        } else {
            other = newer(other, each);
        }
    }
    if (!named) {
        return whole ? whole : renamed ? renamed : other;
    }
    return whole && (named->unchanged || age_compare(whole->age, named->age) > 0) ? whole : named;
}

/* Uploads with different labels have a certain order only if their names hold a time or number. */
static bool is_surely_older(const Candidate *other, const Candidate *chosen)
{
    const Upload *one = other->work.upload, *two = chosen->work.upload;
    return age_compare(other->age, chosen->age) < 0 && one->layout == two->layout &&
           (layout_rules(one->layout)->order == ORDER_BY_NAME ||
            strcmp(one->label, two->label) == 0);
}

bool is_rival(const Candidate *other, const Candidate *chosen)
{
    if (other->unchanged || same_digest(&other->work.file->digest, &chosen->work.file->digest)) {
        return false;
    }
    const bool plausible = match_of(other) > MATCH_ANY_C || other->partial ||
                           (match_of(chosen) == MATCH_ANY_C && !chosen->partial);
    return plausible && (!is_surely_older(other, chosen) || chosen->unchanged ||
                         match_of(other) > match_of(chosen));
}

bool is_tie(const Candidate *other, const Candidate *chosen)
{
    return is_rival(other, chosen) && age_compare(other->age, chosen->age) == 0 &&
           merit(other) == merit(chosen);
}
