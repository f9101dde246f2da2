#include "class/passed_over.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "sandbox/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void name_files(const Candidates *list, const Candidate *chosen,
                bool (*picks)(const Candidate *other, const Candidate *chosen), Text *out)
{
    size_t named = 0;
    for (const Candidate *each = list->items; each < list->items + list->count; each++) {
        if (each != chosen && picks(each, chosen) && named++ < MOST_NAMED) {
            text_format(out, "%s%s", out->length ? ", " : "", each->work.file->path);
            if (!sent_file_is_too_large(each->work.file)) {
                text_format(out, " (sources/%.8s*)", each->work.file->digest.text);
            }
        }
    }
    text_add(out, named > MOST_NAMED ? " and more" : "");
}

void tell_rivals(Member *member, const Candidates *list, const Candidate *chosen)
{
    const SentFile *file = chosen->work.file;
    Text rivals = {0};
    name_files(list, chosen, is_rival, &rivals);
    if (rivals.length > 0) {
        list_format(&member->advice, "%s was graded, and not %s", file->path, rivals.data);
    } else if (file->match == MATCH_ANY_C) {
        list_format(&member->advice, "%s was graded, though it is not named after the lab",
                    file->path);
    }
    text_free(&rivals);
}

static bool is_helper(const Candidate *other, const Candidate *chosen)
{
    const bool together =
        other->work.upload == chosen->work.upload || (other->work.upload->layout == LAYOUT_CANVAS);
    const char *path = other->work.file->path, *own = chosen->work.file->path;
    const size_t folder = (size_t)(path_name(own) - own);
    return together && other->work.file->match == MATCH_ANY_C && !other->partial &&
           strncmp(path, own, folder) == 0;
}

/* Adds the file's code to `out`, without comments and white space. */
static void add_code(const Text *saved, Text *out)
{
    Text text = {0};
    decode_text(text_string(saved), saved->length, &text);
    for (const char *at = text_string(&text); *at;) {
        const size_t comment = *at == '/' ? source_prose_length(at) : 0;
        text_append(out, at, !comment && !isspace((unsigned char)*at));
        at += comment ? comment : 1;
    }
    text_free(&text);
}

static bool changes_the_header(const ClassRun *run, Member *member, const SentFile *file)
{
    Text saved[2] = {{0}};
    Text code[2] = {{0}};
    Error absent;
    file_read(run->judge->header.text, SOURCE_LIMIT, &saved[0], &absent);
    const bool readable = read_sent_file(&run->grades, member, file, &saved[1]);
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        add_code(&saved[i], &code[i]);
        text_free(&saved[i]);
    }
    const bool changes = readable && !text_equal(&code[0], &code[1]);
    text_free(&code[0]);
    text_free(&code[1]);
    return changes;
}

void find_ignored(const ClassRun *run, Member *member, const Candidates *sources,
                  const Candidate *chosen)
{
    const Candidates headers = candidates_of(member, SENT_HEADER);
    const Candidate *header = favourite(&headers);
    Text helpers = {0};
    name_files(sources, chosen, is_helper, &helpers);
    name_files(&headers, chosen, is_helper, &helpers);
    if (helpers.length > 0) {
        list_format(&member->ignored, "all the work must be in one file, so %s was not compiled",
                    helpers.data);
    }
    if (header && header->work.file->match == MATCH_NAME &&
        changes_the_header(run, member, header->work.file)) {
        list_format(&member->ignored,
                    "%s was edited, but the header that was issued is the one used",
                    header->work.file->path);
    }
    text_free(&helpers);
    free(headers.items);
}
