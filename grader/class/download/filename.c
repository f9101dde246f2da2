#include "class/download/filename.h"

#include "base/file.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The path in lower case, with forward slashes and a slash in front. The caller frees it. */
static char *folded(const char *path)
{
    char *plain = string_format("/%s", path);
    for (char *letter = plain; *letter; letter++) {
        *letter = (char)(*letter == '\\' ? '/' : tolower((unsigned char)*letter));
    }
    return plain;
}

static bool cut_suffix(char *name, const char *suffix)
{
    const bool present = ends_with(name, suffix);
    if (present) {
        name[strlen(name) - strlen(suffix)] = '\0';
    }
    return present;
}

/* Removes a counter such as -2 or (1), which browsers and platforms add to a name that is taken. */
static bool cut_counter(char *name)
{
    size_t end = strlen(name);
    const bool bracketed = end > 0 && name[end - 1] == ')';
    end -= bracketed;
    size_t start = end;
    while (start > 0 && isdigit((unsigned char)name[start - 1])) {
        start--;
    }
    if (start == end || start == 0 || name[start - 1] != (bracketed ? '(' : '-')) {
        return false;
    }
    for (start--; start > 0 && strchr(" _+", name[start - 1]);) {
        start--;
    }
    name[start] = '\0';
    return true;
}

/* Returns the file's name without its extensions and counters. The caller frees it. */
static char *stem_of(const char *path, bool *is_c)
{
    char *plain = folded(path);
    char *stem = copy_string(path_name(plain));
    free(plain);
    *is_c = false;
    for (bool cut = true; cut;) {
        const bool extension = cut_suffix(stem, ".c");
        *is_c = *is_c || extension;
        cut = extension || cut_suffix(stem, ".txt") || cut_counter(stem);
    }
    for (char *letter = stem; (letter = strpbrk(letter, " -+"));) {
        *letter = '_';
    }
    return stem;
}

static bool has_hidden_part(const char *path)
{
    for (const char *dot = path; (dot = strstr(dot, "/.")); dot += 2) {
        if (!starts_with(dot, "/./") && !starts_with(dot, "/../")) {
            return true;
        }
    }
    return false;
}

bool is_clutter(const char *path, const char *lab)
{
    /* Students also send bundles and kits of release 1.0, which have the last three. */
    static const char *const folders[] = {
        "/__macosx/",         "/labs/common/",     "/tests/figures/",    "/tests/physics/",
        "/grader/authoring/", "/grader/base/",     "/grader/checks/",    "/grader/class/",
        "/grader/cli/",       "/grader/defects/",  "/grader/issue/",     "/grader/judge/",
        "/grader/kit/",       "/grader/measure/",  "/grader/mytests/",   "/grader/platforms/",
        "/grader/report/",    "/grader/roster/",   "/grader/sandbox/",   "/grader/student/",
        "/grader/course/",    "/grader/variants/", "/grader/workbench/",
    };
    char *plain = folded(path);
    char *answers = string_format("/reference/%s/", lab);
    bool clutter = has_hidden_part(plain) || strstr(plain, answers);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        clutter = clutter || strstr(plain, folders[i]);
    }
    free(answers);
    free(plain);
    return clutter;
}

static bool is_about_tests(const char *stem)
{
    return starts_with(stem, "test_") || starts_with(stem, "tests_") || ends_with(stem, "_test") ||
           ends_with(stem, "_tests") || strstr(stem, "_test_") || has_word("test tests", stem);
}

static bool is_text_name(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".txt") == 0;
}

Match match_source(const char *path, const char *lab)
{
    bool is_c = false;
    char *stem = stem_of(path, &is_c);
    Match match = MATCH_NONE;
    if (strcmp(stem, lab) == 0) {
        /* hopper.txt may be the work or a note on it, and plain hopper is a program. */
        match = is_c ? MATCH_NAME : is_text_name(path) ? MATCH_ANY_C : MATCH_NONE;
    } else if (is_c && !is_about_tests(stem) && strcmp(stem, "main") != 0) {
        match = strstr(stem, lab) ? MATCH_PART : MATCH_ANY_C;
    }
    free(stem);
    return match == MATCH_NONE || is_clutter(path, lab) ? MATCH_NONE : match;
}

Match match_tests(const char *path, const char *lab)
{
    bool is_c = false;
    char *stem = stem_of(path, &is_c);
    Match match = MATCH_NONE;
    if (is_c && strcmp(stem, lab) != 0 && is_about_tests(stem)) {
        const bool exact = starts_with(stem, "test_") && strcmp(stem + strlen("test_"), lab) == 0;
        match = exact ? MATCH_NAME : strstr(stem, lab) ? MATCH_PART : MATCH_ANY_C;
    }
    free(stem);
    return match == MATCH_NONE || is_clutter(path, lab) ? MATCH_NONE : match;
}

Match match_header(const char *path, const char *lab)
{
    char *plain = folded(path);
    Match match = MATCH_NONE;
    if (cut_suffix(plain, ".h") && !is_clutter(path, lab)) {
        cut_counter(plain);
        match = strcmp(path_name(plain), lab) == 0 ? MATCH_NAME : MATCH_ANY_C;
    }
    free(plain);
    return match;
}

const char *report_extension(const char *path)
{
    static const char *const documents[] = {"pdf", "docx", "doc", "odt", "rtf", "pages"};
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(documents); i++) {
        if (strcasecmp(dot + 1, documents[i]) == 0) {
            return documents[i];
        }
    }
    return "txt";
}

Match match_report(const char *path, const char *lab)
{
    char *plain = folded(path);
    const char *name = path_name(plain);
    const bool document = strcmp(report_extension(name), "txt") != 0;
    const bool text = ends_with(name, ".md") || ends_with(name, ".txt");
    const bool notes = ends_with(name, ".md") && !strstr(name, "readme");
    const bool kits =
        strstr(plain, "/handouts/") || strstr(plain, "/reference/") || is_clutter(path, lab);
    Match match = MATCH_NONE;
    if ((document || text) && !kits) {
        match = strstr(name, "diagnos")  ? MATCH_NAME
                : strstr(name, "report") ? MATCH_PART
                : document || notes      ? MATCH_ANY_C
                                         : MATCH_NONE;
    }
    free(plain);
    return match;
}

bool is_archive_name(const char *path)
{
    char *name = folded(path);
    cut_counter(name);
    const char *dot = strrchr(path_name(name), '.');
    const bool archive = dot && has_word("zip tar gz tgz bz2 tbz2 xz txz zst 7z rar", dot + 1);
    free(name);
    return archive;
}
