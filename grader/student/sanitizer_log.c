#include "student/sanitizer_log.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/list.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    INDENT = 2,
    MOST_FRAMES = 3,
    LONGEST_QUOTE = 200,
};

typedef struct {
    const char *sign; /* in the log's line that names the error */
    const char *words;
} Finding;

static const Finding FINDINGS[] = {
    {"stack-overflow", "the stack ran out"},
    {"buffer-", "memory outside an array was used"},
    {"use-after", "memory was used after its life had ended"},
    {"free", "memory was freed twice, or was never allocated"},
    {"SEGV", "a bad pointer or index was used"},
    {": ILL", "an index lay outside its array"},
    {": TRAP", "an index lay outside its array"},
    {"FPE", "an integer was divided by zero"},
    {"ABRT", "the code aborted"},
};

static const char *finding_in(const char *line, Ending ending)
{
    /* Apple's processors report a bad number as an illegal instruction. */
    if (ending == ENDING_NOT_FINITE && (strstr(line, "FPE") || strstr(line, ": ILL"))) {
        return "the first NaN or infinity arose";
    }
    if (ending == ENDING_TIMEOUT && strstr(line, "ABRT")) {
        return "the time ran out";
    }
    for (size_t i = 0; i < COUNT_OF(FINDINGS); i++) {
        if (strstr(line, FINDINGS[i].sign)) {
            return FINDINGS[i].words;
        }
    }
    return "memory was misused";
}

static void quote_line(const Text *source, unsigned long number, Text *out)
{
    Text code = {0};
    decode_text(text_string(source), source->length, &code);
    const char *line = text_string(&code);
    for (unsigned long at = 1; at < number && *line; at++) {
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    line += strspn(line, " \t");
    const size_t length = strcspn(line, "\n");
    text_format(out, "%*s", 3 * INDENT, "");
    escape_plain(out, line, length < LONGEST_QUOTE ? length : LONGEST_QUOTE);
    text_add(out, "\n");
    text_free(&code);
}

/* Adds the student's frames of the stack that comes first in `lines`, innermost first. */
static void add_frames(char *const *lines, const char *copy, const Text *source, Text *out)
{
    static const char mark[] = "frame ";
    while (*lines && !starts_with(*lines, mark)) {
        lines++;
    }
    StringList seen = {0};
    for (; *lines && starts_with(*lines, mark) && seen.count < MOST_FRAMES; lines++) {
        char *function = NULL;
        const unsigned long number = strtoul(*lines + strlen(mark), &function, 10);
        if (number > 0 && ends_with(*lines, copy) && !list_contains(&seen, *lines)) {
            function += *function == ' ';
            text_format(out, "%*s%s line %lu, in ", 2 * INDENT, "",
                        seen.count > 0 ? "called from" : "at", number);
            escape_plain(out, function, strcspn(function, " "));
            text_add(out, ":\n");
            quote_line(source, number, out);
            list_add(&seen, *lines);
        }
    }
    list_free(&seen);
}

void sanitizer_log_describe(const char *log, const char *copy, const Text *source, Ending ending,
                            Text *out)
{
    const char *report = strstr(log, "ERROR: AddressSanitizer");
    StringList lines = {0};
    Text frames = {0};
    list_split(&lines, report ? report : "", "\n");
    if (lines.count > 0) {
        add_frames(lines.items, copy, source, &frames);
    }
    if (frames.length > 0) {
        text_format(out, "%*sIn a rerun under a sanitizer, %s\n%s", INDENT, "",
                    finding_in(lines.items[0], ending), text_string(&frames));
    } else {
        text_wrap(out,
                  "A rerun under a sanitizer found no line of your file at fault. Look for a "
                  "variable that is never set, or a NAN or INFINITY that is written out, and print "
                  "what the function takes and returns.",
                  INDENT);
    }
    text_free(&frames);
    list_free(&lines);
}

void say_why_no_line(const char *cause, Text *out)
{
    Text words = {0};
    text_add(&words, "No source line can be given: ");
    escape_line(&words, cause);
    text_wrap(out, text_string(&words), INDENT);
    text_free(&words);
}
