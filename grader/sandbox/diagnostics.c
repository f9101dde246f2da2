#include "sandbox/diagnostics.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/list.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    RANK_ERROR,
    RANK_WRONG_RESULT, /* every warning that is not listed below */
    RANK_UNDECLARED,
    RANK_UNUSED,
    RANK_TIDINESS,
    RANK_TOTALS,
    RANK_COUNT,
} Rank;

typedef struct {
    const char *option; /* the start of the option that ends the warning's first line */
    Rank rank;
} Ranking;

/* The first that matches counts. */
static const Ranking RANKINGS[] = {
    {"[-Wunused-value", RANK_WRONG_RESULT},
    {"[-Wunused-comparison", RANK_WRONG_RESULT},
    {"[-Wimplicit-function-declaration", RANK_UNDECLARED},
    {"[-Wunused-function", RANK_TIDINESS},
    {"[-Wunused-label", RANK_TIDINESS},
    {"[-Wunused-", RANK_UNUSED},
    {"[-Wbuiltin-declaration-mismatch", RANK_TIDINESS},
    {"[-Wcomment", RANK_TIDINESS},
    {"[-Wmain", RANK_TIDINESS},
    {"[-Wmissing-braces", RANK_TIDINESS},
    {"[-Wmissing-field-initializers", RANK_TIDINESS},
    {"[-Wold-style-declaration", RANK_TIDINESS},
    {"[-Wsign-compare", RANK_TIDINESS},
    {"[-Wunknown-pragmas", RANK_TIDINESS},
};

static const char CUT_MARK[] = "\n[... the rest is cut ...]\n";

bool diagnostic_read(const char *line, Diagnostic *diagnostic)
{
    const char *after_file = line + strcspn(line, ": ");
    if (*after_file != ':' || !isdigit((unsigned char)after_file[1])) {
        return false;
    }
    char *rest = NULL;
    *diagnostic = (Diagnostic){.line = strtoul(after_file + 1, &rest, 10)};
    if (*rest == ':' && isdigit((unsigned char)rest[1])) {
        diagnostic->column = strtoul(rest + 1, &rest, 10);
    }
    diagnostic->is_error = starts_with(rest, ": error: ") || starts_with(rest, ": fatal error: ");
    if (!diagnostic->is_error && !starts_with(rest, ": warning: ")) {
        return false;
    }
    diagnostic->words = strchr(rest + 1, ':') + strlen(": ");
    return true;
}

static Rank rank_of(const Diagnostic *diagnostic)
{
    if (diagnostic->is_error) {
        return RANK_ERROR;
    }
    const char *option = strrchr(diagnostic->words, '[');
    for (size_t i = 0; option && i < COUNT_OF(RANKINGS); i++) {
        if (starts_with(option, RANKINGS[i].option)) {
            return RANKINGS[i].rank;
        }
    }
    return RANK_WRONG_RESULT;
}

/* gcc names the function once, above all of its diagnostics. */
static bool is_heading(const char *line)
{
    const char *after_file = line + strcspn(line, ": ");
    return starts_with(after_file, ": In function ") || strcmp(after_file, ": At top level:") == 0;
}

/* These lines belong to the diagnostic or the note that follows them. */
static bool is_inclusion(const char *line)
{
    return starts_with(line, "In file included from ") ||
           starts_with(line, "                 from ");
}

/* clang ends with a line such as `2 warnings generated.` */
static bool is_totals(const char *line)
{
    return isdigit((unsigned char)*line) && ends_with(line, " generated.");
}

/* Adds the diagnostics of one rank, each with its source lines and notes. `shown` is the last
 * heading in `out`. */
static void add_rank(const StringList *lines, Rank wanted, const char **shown, Text *out)
{
    Rank rank = RANK_ERROR;
    const char *heading = "";
    size_t first = 0; /* of the lines that wait for this one to tell their rank */
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        if (is_heading(line)) {
            heading = line;
            continue;
        }
        if (is_inclusion(line) && i + 1 < lines->count) {
            continue;
        }
        Diagnostic diagnostic;
        if (diagnostic_read(line, &diagnostic)) {
            rank = rank_of(&diagnostic);
        } else if (is_totals(line)) {
            rank = RANK_TOTALS;
        }
        if (rank == wanted && strcmp(heading, *shown) != 0) {
            text_format(out, "%s\n", *heading ? heading : "At top level:");
            *shown = heading;
        }
        for (; first <= i; first++) {
            if (rank == wanted && !is_heading(lines->items[first])) {
                text_format(out, "%s\n", lines->items[first]);
            }
        }
    }
}

void diagnostics_arrange(const Text *output, size_t limit, Text *out)
{
    Text safe = {0};
    StringList lines = {0};
    escape_plain(&safe, output->data, output->length);
    list_split(&lines, text_string(&safe), "\n");

    const size_t start = out->length;
    const char *shown = "";
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        add_rank(&lines, rank, &shown, out);
    }
    if (out->length - start > limit) {
        text_truncate(out, start + utf8_cut(out->data + start, limit - strlen(CUT_MARK)));
        text_add(out, CUT_MARK);
    }
    list_free(&lines);
    text_free(&safe);
}
