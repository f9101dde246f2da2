/* Decides which of a student's files is the work. */
#include "class/steps.h"

#include "student/diff.h"

#include <string.h>

static bool examine(const ClassRun *run, const Member *member, Candidate *candidate, Error *error)
{
    if (candidate->too_large) {
        return true;
    }
    Text source = {0};
    Text issued = {0};
    bool ok = grading_folder_read_source(&run->grades, &candidate->digest, &source, error);
    candidate->variant = issued_by_token(&run->issued_files, &source);
    if (ok && member->sources.count > 1) {
        ok = issued_source(&run->issued_files, issued_for_work(member, candidate), &issued, error);
        candidate->unchanged = same_lines(&issued, &source);
    }
    text_free(&issued);
    text_free(&source);
    return ok;
}

/* The newest with that kind of name; of equals, one that was worked on. NULL if there is none. */
static const Candidate *newest(const Candidates *list, Match match)
{
    const Candidate *best = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const Candidate *each = &list->items[i];
        if (each->match == match && (!best || each->attempt > best->attempt ||
                                     (each->attempt == best->attempt && best->unchanged))) {
            best = each;
        }
    }
    return best;
}

/* An untouched hopper.c gives way to hopper_fixed.c, but not to scratch.c. */
static const Candidate *favourite(const Candidates *list)
{
    const Candidate *named = newest(list, MATCH_NAME);
    const Candidate *renamed = newest(list, MATCH_PART);
    if (renamed && (!named || (named->unchanged && !renamed->unchanged))) {
        return renamed;
    }
    return named ? named : newest(list, MATCH_ANY_C);
}

const Candidate *choose_suite(const Member *member)
{
    return favourite(&member->suites);
}

static bool is_rival(const Candidate *other, const Candidate *work)
{
    return !other->unchanged && other->attempt >= work->attempt &&
           strcmp(other->digest.text, work->digest.text) != 0 &&
           (other->match > MATCH_ANY_C || work->match == MATCH_ANY_C);
}

static void add_file(const Candidate *candidate, Text *out)
{
    text_format(out, "%s%s", out->length ? ", " : "", candidate->path);
    if (!candidate->too_large) {
        text_format(out, " (sources/%.8s*)", candidate->digest.text);
    }
}

/* The reason becomes the member's first note. */
static __attribute__((format(printf, 3, 4))) void end_without_work(Member *member, Status status,
                                                                   const char *format, ...)
{
    Text why = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&why, format, arguments);
    va_end(arguments);
    member->status = status;
    list_add(&member->notes, text_string(&why));
    text_free(&why);
    char **notes = member->notes.items;
    char *added = notes[member->notes.count - 1];
    memmove(notes + 1, notes, (member->notes.count - 1) * sizeof *notes);
    notes[0] = added;
}

static void weigh_rivals(Member *member, const Candidate *work)
{
    Text rivals = {0};
    bool tied = false;
    for (size_t i = 0; i < member->sources.count; i++) {
        const Candidate *other = &member->sources.items[i];
        if (is_rival(other, work)) {
            tied = tied || other->match == work->match;
            add_file(other, &rivals);
        }
    }
    if (tied) {
        add_file(work, &rivals);
        end_without_work(member, STATUS_AMBIGUOUS, "several files could be the work: %s",
                         rivals.data);
    } else if (work->too_large) {
        end_without_work(member, STATUS_REFUSED, "%s is larger than the limit of 1 MiB",
                         work->path);
    } else {
        member->work = work;
        if (rivals.length > 0) {
            list_format(&member->notes, "%s was graded, and not %s", work->path, rivals.data);
        } else if (work->match == MATCH_ANY_C) {
            list_format(&member->notes, "%s was graded, though it is not named after the lab",
                        work->path);
        }
    }
    text_free(&rivals);
}

static void end_without_source(Member *member, const char *lab)
{
    Text why = {0};
    text_format(&why, "no %s.c was found%s", lab, member->others.count ? " among " : "");
    list_join(&member->others, ", ", &why);
    end_without_work(member, STATUS_NO_SOURCE, "%s", why.data);
    text_free(&why);
}

bool choose_work(const ClassRun *run, Member *member, Error *error)
{
    member->own = issued_to_member(&run->issued_files, member);
    for (size_t i = 0; i < member->sources.count; i++) {
        if (!examine(run, member, &member->sources.items[i], error)) {
            return false;
        }
    }
    const Candidate *work = favourite(&member->sources);
    if (member->limit && (!work || work->match != MATCH_NAME)) {
        end_without_work(member, STATUS_REFUSED, "the submission passes the limit of %s",
                         member->limit);
    } else if (!work) {
        end_without_source(member, run->judge->lab.name);
    } else {
        weigh_rivals(member, work);
        if (member->limit) {
            list_format(&member->notes,
                        "part of the submission passes the limit of %s and was not "
                        "read",
                        member->limit);
        }
    }
    list_free(&member->others);
    return true;
}
