#include "report/tools.h"

#include "base/escape.h"
#include "base/memory.h"
#include "base/process.h"
#include "base/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double TOOL_SECONDS = 120.0;

typedef struct {
    const char *program;
    const char *package;
} Tool;

/* Those whose package has another name. */
static const Tool TOOLS[] = {
    {"dot", "graphviz"},       {"gnuplot", "gnuplot-nox"}, {"genhtml", "lcov"},   {"gcov", "gcc"},
    {"addr2line", "binutils"}, {"llvm-cov", "llvm"},       {"diff", "diffutils"},
};

bool tool_find(const char *program, const char *loss, Error *error)
{
    const char *package = program;
    for (size_t i = 0; i < COUNT_OF(TOOLS); i++) {
        package = strcmp(TOOLS[i].program, program) == 0 ? TOOLS[i].package : package;
    }
    Path found;
    if (!find_program(program, &found)) {
        return FAILURE(error, "%s is missing, so %s; install the package %s", program, loss,
                       package);
    }
    return true;
}

bool tool_present(const char *program, const char *loss)
{
    Error error;
    const bool present = tool_find(program, loss, &error);
    if (!present) {
        fprintf(stderr, "simlab: %s\n", error.message);
    }
    return present;
}

/* The input is UTF-8 whatever the user's locale, and gnuplot complains under an ASCII one. */
static bool use_utf8(const void *context)
{
    (void)context;
    return setenv("LC_ALL", "C.UTF-8", 1) == 0;
}

bool tool_filter(const char *const *argv, const Text *input, Text *out, Error *error)
{
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    StringList words = {0};
    for (; *argv; argv++) {
        list_add(&words, *argv);
    }
    list_format(&words, "%s/input", folder.text);
    const Launch launch = {
        .argv = (const char *const *)words.items,
        .prepare = use_utf8,
        .capture = CAPTURE_OUTPUT,
        .wall_seconds = TOOL_SECONDS,
    };
    const bool ok = file_write(words.items[words.count - 1], input, error) &&
                    process_succeeds(&launch, out, error);
    list_free(&words);
    scratch_remove(&folder);
    return ok;
}

bool graphviz_draw(const Text *graph, const char *format, Text *out, Error *error)
{
    return tool_find("dot", "the graph cannot be drawn", error) &&
           tool_filter((const char *const[]){"dot", "-T", format, NULL}, graph, out, error);
}

void graphviz_quote(Text *out, const char *string)
{
    Text safe = {0};
    escape_plain(&safe, string, strlen(string));
    text_replace(&safe, "\\", "\\\\");
    text_replace(&safe, "\"", "\\\"");
    text_replace(&safe, "&", "&amp;");
    text_replace(&safe, "\n", "\\n");
    text_format(out, "\"%s\"", text_string(&safe));
    text_free(&safe);
}

void svg_inline(const char *document, const char *prefix, Text *out)
{
    static const char *const marks[] = {" id=\"", " id='", "href=\"#", "href='#", "url(#"};
    const char *start = strstr(document, "<svg");
    Text element = {0};
    text_add(&element, start ? start : "");
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        char *prefixed = string_format("%s%s-", marks[i], prefix);
        text_replace(&element, marks[i], prefixed);
        free(prefixed);
    }
    text_add(out, text_string(&element));
    text_free(&element);
}
