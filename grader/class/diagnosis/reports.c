#include "class/diagnosis/reports.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "class/candidates.h"
#include "issue/bundle.h"
#include "sandbox/source.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool reports_are_in_use(const ClassRun *run)
{
    bool used = run->options->report_weight > 0;
    for (size_t i = 0; !used && i < run->members.count; i++) {
        used = run->members.items[i]->report_count > 0;
    }
    return used;
}

bool read_report(const ClassRun *run, const SentFile *report, Text *out)
{
    const Path path = grading_folder_path(&run->grades, report_copy_name(report).text);
    Text saved = {0};
    Error unreadable;
    const bool is_text = !sent_file_is_too_large(report) && ends_with(path.text, ".txt") &&
                         file_read(path.text, REPORT_LIMIT, &saved, &unreadable) &&
                         !source_document_kind(&saved);
    if (is_text) {
        decode_text(text_string(&saved), saved.length, out);
    }
    text_free(&saved);
    return is_text && strlen(text_string(out)) == out->length;
}

bool is_form_line(const ClassRun *run, const char *line)
{
    line += strspn(line, " \t");
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t", line[length - 1])) {
        length--;
    }
    char *trimmed = copy_bytes(line, length);
    const bool blank = length == 0 || list_contains(&run->blank_report, trimmed);
    free(trimmed);
    return blank;
}

static bool is_untouched(const ClassRun *run, const SentFile *report)
{
    Text text = {0};
    StringList lines = {0};
    bool untouched = read_report(run, report, &text);
    list_split(&lines, text_string(&text), "\n");
    for (size_t i = 0; untouched && i < lines.count; i++) {
        untouched = is_form_line(run, lines.items[i]);
    }
    list_free(&lines);
    text_free(&text);
    return untouched;
}

static int newest_first(const void *a, const void *b)
{
    const Candidate *one = a, *other = b;
    const int order = age_compare(other->age, one->age);
    const int named = (int)other->work.file->match - (int)one->work.file->match;
    return order ? order : named ? named : strcmp(one->work.file->path, other->work.file->path);
}

static bool has_report(const Member *member, const SentFile *file)
{
    bool found = false;
    for (size_t i = 0; i < member->report_count; i++) {
        found |= same_digest(&member->reports[i]->digest, &file->digest);
    }
    return found;
}

/* Lists all the member's reports for the marker, so that simlab cannot choose the wrong one. */
static void find_reports(const ClassRun *run, Member *member)
{
    const Candidates all = candidates_of(member, SENT_REPORT);
    if (all.count > 1) {
        qsort(all.items, all.count, sizeof(Candidate), newest_first);
    }
    member->reports = allocate(all.count + 1, sizeof(const SentFile *));
    for (size_t i = 0; i < all.count; i++) {
        const SentFile *file = all.items[i].work.file;
        if (sent_file_is_too_large(file)) {
            list_format(&member->advice, "%s is larger than the limit of 32 MiB, and was not kept",
                        file->path);
        } else if (!has_report(member, file) && !is_untouched(run, file)) {
            member->reports[member->report_count++] = file;
        }
    }
    free(all.items);
}

/* A team has one report, so a mark on any member's line counts for the whole team. */
static void share_mark(const Upload *upload)
{
    const Member *marked = NULL;
    bool agreed = true;
    for (size_t i = 0; i < upload->owner_count; i++) {
        const Member *owner = upload->owners[i];
        if (!isnan(owner->mark)) {
            agreed = agreed && (!marked || marked->mark == owner->mark);
            marked = marked && marked->comment.length > 0 ? marked : owner;
        }
    }
    for (size_t i = 0; marked && i < upload->owner_count; i++) {
        Member *owner = upload->owners[i];
        owner->mark = agreed ? marked->mark : NAN;
        if (!agreed) {
            member_note(owner, "marks.csv gives this team different marks, so none counts; give "
                               "one, and adjust single members in overrides.csv");
        } else if (owner->comment.length == 0) {
            text_add(&owner->comment, text_string(&marked->comment));
        }
    }
}

bool gather_reports(ClassRun *run, Error *error)
{
    Text blank = {0};
    const bool ok = bundle_diagnosis(&run->judge->lab, run->judge->suite, &blank, error);
    list_split(&run->blank_report, text_string(&blank), "\n");
    text_free(&blank);
    for (size_t i = 0; ok && i < run->members.count; i++) {
        Member *member = run->members.items[i];
        find_reports(run, member);
        if (member->work.file && member->work.upload->owners[0] == member) {
            share_mark(member->work.upload);
        }
    }
    return ok;
}
