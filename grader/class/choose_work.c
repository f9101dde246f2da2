/* Decides which of a student's files is the work. */
#include "class/steps.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "class/passed_over.h"
#include "defects/edit.h"
#include "sandbox/source.h"
#include "student/diff.h"

#include <stdlib.h>
#include <string.h>

static void count_functions(const ClassRun *run, const Text *source, Candidate *candidate)
{
    Text code = {0};
    decode_text(text_string(source), source->length, &code);
    size_t defined = 0;
    for (size_t i = 0; i < run->functions.count; i++) {
        defined += function_span(text_string(&code), run->functions.items[i], &(Span){0});
    }
    candidate->partial = defined > 0;
    candidate->complete = defined == run->functions.count;
    text_free(&code);
}

static bool examine_source(const ClassRun *run, Member *member, Candidate *candidate, bool alone,
                           Error *error)
{
    Text source = {0};
    Text issued = {0};
    bool ok = true;
    if (read_sent_file(&run->grades, member, candidate->work.file, &source)) {
        candidate->work.variant = issued_by_token(&run->issued_files, &source);
        candidate->document = source_document_kind(&source);
        if (!alone) {
            ok = issued_source(&run->issued_files, issued_for_work(member, &candidate->work),
                               &issued, error);
            candidate->unchanged = same_lines(&issued, &source);
            count_functions(run, &source, candidate);
        }
    }
    text_free(&issued);
    text_free(&source);
    return ok;
}

static void end_without_work(Member *member, Status status, char *message)
{
    member->status = status;
    member->message = message;
}

static void accept_work(const ClassRun *run, Member *member, const Candidates *sources,
                        const Candidate *chosen)
{
    const SentFile *file = chosen->work.file;
    Text ties = {0};
    name_files(sources, chosen, is_tie, &ties);
    if (ties.length > 0) {
        end_without_work(member, STATUS_AMBIGUOUS,
                         string_format("several files could be the work: %s, %s (sources/%.8s*)",
                                       ties.data, file->path, file->digest.text));
    } else if (sent_file_is_too_large(file)) {
        end_without_work(member, STATUS_REFUSED,
                         string_format("%s is larger than the limit of 1 MiB", file->path));
    } else {
        member->work = chosen->work;
        tell_rivals(member, sources, chosen);
        find_ignored(run, member, sources, chosen);
        if (chosen->document) {
            list_format(&member->advice, "%s is %s, and not C", file->path, chosen->document);
        }
    }
    text_free(&ties);
}

static void end_without_source(const ClassRun *run, Member *member, const Upload *newest)
{
    if (*newest->former_status) {
        const Status status = status_named(newest->former_status);
        end_without_work(member, status < STATUS_COUNT ? status : STATUS_NO_SOURCE,
                         copy_string(newest->former_message));
        return;
    }
    Text why = {0};
    text_format(&why, "no %s.c was found", run->judge->lab.name);
    const char *separator = " among ";
    for (size_t i = 0; i < member->upload_count && i < MOST_NAMED; i++) {
        const StringList *others = &member->uploads[i]->others;
        text_add(&why, others->count > 0 ? separator : "");
        list_join(others, ", ", &why);
        separator = others->count > 0 ? ", " : separator;
    }
    end_without_work(member, STATUS_NO_SOURCE, why.data);
}

/* Adds advice about what could not be read in any upload that is at least as new as the chosen
 * file. Returns a limit that one of those uploads exceeded, or NULL. */
static const char *report_troubles(Member *member, const Candidate *chosen)
{
    const char *limit = NULL;
    for (size_t i = 0; i < member->upload_count; i++) {
        const Upload *upload = member->uploads[i];
        if (*upload->fault) {
            member_fault(member, "%s", upload->fault);
        }
        if (!chosen || age_compare(age_of(member, upload), chosen->age) >= 0) {
            limit = *upload->limit ? upload->limit : limit;
            list_add_all(&member->advice, &upload->troubles);
        }
    }
    return limit;
}

static void choose_suite(const ClassRun *run, Member *member)
{
    const Candidates suites = candidates_of(member, SENT_SUITE);
    const bool counts = run->options->tests_weight > 0;
    for (size_t i = 0; suites.count > 1 && i < suites.count; i++) {
        Text suite = {0};
        Candidate *each = &suites.items[i];
        each->partial = each->complete =
            read_sent_file(&run->grades, member, each->work.file, &suite);
        each->unchanged = same_lines(&suite, &run->example_suite);
        text_free(&suite);
    }
    const Candidate *chosen = favourite(&suites);
    if (chosen) {
        member->suite = chosen->work;
    }
    if (chosen && counts) {
        tell_rivals(member, &suites, chosen);
    }
    free(suites.items);
}

/* Returns the member's newest upload. With `needs_reply`, it considers only uploads that can take
 * feedback, and prefers the member's own to a teammate's. */
static const Upload *newest_upload(const Member *member, bool needs_reply)
{
    const Upload *best = NULL;
    for (size_t i = 0; i < member->upload_count; i++) {
        const Upload *each = member->uploads[i];
        const int own =
            best && needs_reply ? (each->sender == member) - (best->sender == member) : 0;
        if ((!needs_reply || *each->reading->reply) &&
            (!best || own > 0 ||
             (own == 0 && age_compare(age_of(member, each), age_of(member, best)) > 0))) {
            best = each;
        }
    }
    return best;
}

/* A file is on time if the platform also gave the same file without the late mark. */
static Lateness lateness(const Member *member, const Candidates *sources, const Upload *upload)
{
    if (!layout_rules(upload->layout)->marks_late) {
        return member->row && member->row->late && upload->layout != LAYOUT_PLAIN ? LATE_YES
                                                                                  : LATE_UNKNOWN;
    }
    for (size_t i = 0; member->work.file && i < sources->count; i++) {
        const Work *each = &sources->items[i].work;
        if (each->upload->layout == upload->layout && !each->upload->reading->late &&
            same_digest(&each->file->digest, &member->work.file->digest)) {
            return LATE_NO;
        }
    }
    return upload->reading->late ? LATE_YES : LATE_NO;
}

static void decide(const ClassRun *run, Member *member, const Candidates *sources)
{
    const Upload *newest = newest_upload(member, false);
    const Candidate *chosen = favourite(sources);
    const char *limit = report_troubles(member, chosen);
    if (member->disputed) {
        end_without_work(member, STATUS_AMBIGUOUS,
                         copy_string("it is not certain which upload is this student's newest"));
    } else if (limit && (!chosen || chosen->work.file->match != MATCH_NAME)) {
        end_without_work(member, STATUS_REFUSED,
                         string_format("the submission exceeds the limit of %s", limit));
    } else if (!chosen) {
        end_without_source(run, member, newest);
    } else {
        accept_work(run, member, sources, chosen);
    }
    if (limit && member->work.file) {
        list_format(&member->advice,
                    "part of the submission exceeds the limit of %s and was not read", limit);
    }
    const Upload *counting = member->work.file ? member->work.upload : newest;
    member->late = lateness(member, sources, counting);
}

bool choose_work(const ClassRun *run, Member *member, Error *error)
{
    const Candidates sources = candidates_of(member, SENT_WORK);
    bool ok = true;
    for (size_t i = 0; ok && i < sources.count; i++) {
        ok = examine_source(run, member, &sources.items[i], sources.count == 1, error);
    }
    if (ok) {
        decide(run, member, &sources);
        choose_suite(run, member);
        member->reply_to = newest_upload(member, true);
    }
    free(sources.items);
    return ok;
}
