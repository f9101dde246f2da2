#include "class/download/survey.h"

#include "base/file.h"
#include "base/memory.h"
#include "class/download/filename.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    CANVAS_SHARE = 4, /* a download is Canvas's only if one work in this many has a Canvas name */
};

static bool is_astray(const char *path)
{
    return path[0] == '/' || starts_with(path, "../") || strcmp(path, "..") == 0 ||
           (isalpha((unsigned char)path[0]) && starts_with(path + 1, ":/"));
}

static bool is_hidden(const char *path)
{
    return !*path || path[0] == '.' || starts_with(path, "__MACOSX/") ||
           strcasecmp(path, "Thumbs.db") == 0 || strcasecmp(path, "desktop.ini") == 0;
}

static size_t depth_of(const char *path)
{
    size_t depth = 0;
    for (; *path; path++) {
        depth += *path == '/';
    }
    return depth;
}

/* Cuts `common` down to the folders that it shares with the path. */
static void keep_common_folders(Text *common, const char *path, bool first)
{
    text_add(common, first ? path : "");
    size_t same = 0;
    for (size_t i = 0; i < common->length && common->data[i] == path[i]; i++) {
        same = path[i] == '/' ? i + 1 : same;
    }
    text_truncate(common, same);
}

static void limit_depth(Survey *survey, size_t depth)
{
    survey->most_depth = depth < survey->most_depth ? depth : survey->most_depth;
}

/* The name of the folder that holds `part`, which lies in `path`. The caller frees it. */
static char *folder_around(const Survey *survey, const char *path, const char *part)
{
    if (part == path) {
        return copy_string(survey->name ? survey->name : "");
    }
    const char *slash = memrchr(path, '/', (size_t)(part - 1 - path));
    const char *start = slash ? slash + 1 : path;
    return copy_bytes(start, (size_t)(part - 1 - start));
}

static bool names_somebody_known(const Survey *survey, const char *part)
{
    Sender sender = {0};
    plain_rules.split("", part, &sender);
    const bool known = survey->known &&
                       members_find(survey->known, BY_ALIAS, text_string(&sender.label)).count > 0;
    sender_free(&sender);
    return known;
}

/* Any name with two numbers in it looks like Canvas's. It is a plain name if all of it is a known
 * student's id. */
static bool is_plain_after_all(const Survey *survey, Layout layout, const char *part)
{
    return layout == LAYOUT_CANVAS && survey->chosen == LAYOUT_COUNT &&
           names_somebody_known(survey, part);
}

static bool is_named_by(const Survey *survey, Layout layout, const char *path, const char *part)
{
    char *around = folder_around(survey, path, part);
    Sender sender = {0};
    const bool named = layout_rules(layout)->split(around, part, &sender) && !sender.weak;
    sender_free(&sender);
    free(around);
    return named && !is_plain_after_all(survey, layout, part);
}

/* Counts a vote for the first platform that could have named a part of the path. Returns whether
 * there was one. */
static bool vote(Survey *survey, const char *path)
{
    size_t depth = 0;
    for (const char *part = path; *part; part = part_end(part), part += *part == '/', depth++) {
        for (Layout layout = LAYOUT_MOODLE; layout < LAYOUT_PLAIN; layout++) {
            const bool allowed = survey->chosen == LAYOUT_COUNT || survey->chosen == layout;
            if (allowed && is_named_by(survey, layout, path, part)) {
                survey->votes[layout]++;
                limit_depth(survey, depth);
                return true;
            }
        }
    }
    return false;
}

static void look_for_known(Survey *survey, const char *path)
{
    size_t depth = 0;
    for (const char *part = path; *part; part = part_end(part), part += *part == '/', depth++) {
        if (survey->knows_one && depth >= survey->known_depth) {
            return;
        }
        if (names_somebody_known(survey, part)) {
            survey->knows_one = true;
            survey->known_depth = depth;
        }
    }
}

void survey_add(Survey *survey, const char *path)
{
    if (is_astray(path) || is_clutter(path, survey->lab)) {
        return;
    }
    survey->most_depth = survey->paths == 0 ? SIZE_MAX : survey->most_depth;
    const Match match = match_source(path, survey->lab);
    const bool named = vote(survey, path);
    const bool work = named || match != MATCH_NONE || is_archive_name(path);
    survey->works += work;
    if (work || strchr(path, '/')) {
        keep_common_folders(&survey->wrapper, path, survey->paths++ == 0);
    }
    /* A folder that holds <lab>.c, or a bundle's labs/, is a student's and not the class's. */
    if (!named && match == MATCH_NAME) {
        char *lab_folder = string_format("/labs/%s/", survey->lab);
        const char *labs = strstr(path, lab_folder);
        free(lab_folder);
        const size_t depth = depth_of(path) - (labs ? depth_of(labs + 1) : 0);
        limit_depth(survey, depth > 0 ? depth - 1 : 0);
    }
    if (work && !named) {
        look_for_known(survey, path);
    }
}

/* If all the work is in one student's folder, the names cannot show which of the nested folders is
 * that student's. The outermost one is taken. */
static void settle_plain_depth(Survey *survey)
{
    const size_t shared = depth_of(text_string(&survey->wrapper));
    if (survey->knows_one && survey->known_depth <= shared) {
        survey->most_depth = survey->known_depth;
    } else if (survey->works < 2 || survey->most_depth < shared) {
        survey->guessed = survey->most_depth > 0 && shared > 0;
        survey->most_depth = 0;
    }
}

void survey_close(Survey *survey)
{
    survey->layout = survey->chosen;
    if (survey->layout == LAYOUT_COUNT) {
        survey->layout = LAYOUT_PLAIN;
        /* A few Canvas-like names among many plain ones are a coincidence. */
        if (survey->votes[LAYOUT_CANVAS] * CANVAS_SHARE < survey->works) {
            survey->votes[LAYOUT_CANVAS] = 0;
        }
        for (Layout layout = LAYOUT_MOODLE; layout < LAYOUT_PLAIN; layout++) {
            if (survey->votes[layout] > survey->votes[survey->layout]) {
                survey->layout = layout;
            }
        }
    }
    if (survey->layout == LAYOUT_PLAIN) {
        settle_plain_depth(survey);
        survey->layout = survey->expects_clones ? LAYOUT_GITHUB : LAYOUT_PLAIN;
    }
    const char *wrapper = text_string(&survey->wrapper);
    const char *end = wrapper;
    for (size_t depth = 0; depth < survey->most_depth && strchr(end, '/'); depth++) {
        end = strchr(end, '/') + 1;
    }
    text_truncate(&survey->wrapper, (size_t)(end - wrapper));
}

void survey_free(Survey *survey)
{
    text_free(&survey->wrapper);
}

Sending survey_read(const Survey *survey, const char *path, Layout *layout, Sender *sender)
{
    const LayoutRules *rules = layout_rules(survey->layout);
    const char *wrapper = text_string(&survey->wrapper);
    const char *part = path + (starts_with(path, wrapper) ? survey->wrapper.length : 0);
    *sender = (Sender){0};
    if (starts_with(wrapper, path)) {
        return SENT_AS_CLUTTER;
    }
    if (is_astray(part)) {
        return SENT_ASTRAY;
    }
    if (is_hidden(part) || (rules->clutter && strcmp(part, rules->clutter) == 0)) {
        return SENT_AS_CLUTTER;
    }
    char *around = folder_around(survey, path, part);
    *layout = survey->layout;
    if (is_plain_after_all(survey, *layout, part) || !rules->split(around, part, sender)) {
        *layout = LAYOUT_PLAIN;
        plain_rules.split(around, part, sender);
    }
    free(around);
    /* The file jdoe.c stands for jdoe/<lab>.c. */
    if (*layout == LAYOUT_PLAIN && !strchr(part, '/') && *text_string(&sender->path) == '.') {
        Text named = {0};
        text_format(&named, "%s%s", survey->lab, is_archive_name(part) ? sender->path.data : ".c");
        text_free(&sender->path);
        sender->path = named;
    }
    return SENT_BY_STUDENT;
}
