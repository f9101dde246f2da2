#include "class/download/filename.h"

#include "base/file.h"
#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static Path folded(const char *path)
{
    Path plain = path_format("/%s", path);
    for (char *letter = plain.text; *letter; letter++) {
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

/* What browsers and platforms add to a name that is taken: -2, (1). */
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

/* The name less its extensions and counters; false if it is not that of a C file. */
static bool c_stem(const char *path, Path *stem)
{
    *stem = path_format("%s", path_name(folded(path).text));
    bool is_c = false;
    for (bool cut = true; cut;) {
        const bool extension = cut_suffix(stem->text, ".c");
        is_c = is_c || extension;
        cut = extension || cut_suffix(stem->text, ".txt") || cut_counter(stem->text);
    }
    for (char *letter = stem->text; (letter = strpbrk(letter, " -+"));) {
        *letter = '_';
    }
    return is_c;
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
    const Path plain = folded(path);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (strstr(plain.text, folders[i])) {
            return true;
        }
    }
    return has_hidden_part(plain.text) ||
           strstr(plain.text, path_format("/reference/%s/", lab).text);
}

static bool is_about_tests(const char *stem)
{
    return starts_with(stem, "test_") || starts_with(stem, "tests_") || ends_with(stem, "_test") ||
           ends_with(stem, "_tests") || strstr(stem, "_test_") || has_word("test tests", stem);
}

Match match_source(const char *path, const char *lab)
{
    Path stem;
    const bool is_c = c_stem(path, &stem);
    if (is_clutter(path, lab)) {
        return MATCH_NONE;
    }
    if (strcmp(stem.text, lab) == 0) {
        /* hopper.txt may be the work or a note on it, and plain hopper is a program. */
        return is_c ? MATCH_NAME : ends_with(folded(path).text, ".txt") ? MATCH_ANY_C : MATCH_NONE;
    }
    if (!is_c || is_about_tests(stem.text) || strcmp(stem.text, "main") == 0) {
        return MATCH_NONE;
    }
    return strstr(stem.text, lab) ? MATCH_PART : MATCH_ANY_C;
}

Match match_tests(const char *path, const char *lab)
{
    Path stem;
    if (!c_stem(path, &stem) || is_clutter(path, lab) || strcmp(stem.text, lab) == 0) {
        return MATCH_NONE;
    }
    if (strcmp(stem.text, path_format("test_%s", lab).text) == 0) {
        return MATCH_NAME;
    }
    return is_about_tests(stem.text) && strstr(stem.text, lab) ? MATCH_PART : MATCH_NONE;
}

bool is_archive_name(const char *path)
{
    Path name = folded(path);
    cut_counter(name.text);
    const char *dot = strrchr(path_name(name.text), '.');
    return dot && has_word("zip tar gz tgz bz2 tbz2 xz txz zst 7z rar", dot + 1);
}
