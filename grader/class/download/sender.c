#include "class/download/sender.h"

#include "class/download/filename.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char DIGITS[] = "0123456789";

const char *layout_name(Layout layout)
{
    static const char *const names[] = {"moodle", "blackboard", "canvas", "plain"};
    return names[layout];
}

Layout layout_named(const char *name)
{
    Layout layout = LAYOUT_MOODLE;
    while (layout < LAYOUT_COUNT && strcasecmp(name, layout_name(layout)) != 0) {
        layout++;
    }
    return layout;
}

static void add_between(Text *out, const char *start, const char *end)
{
    text_append(out, start, end > start ? (size_t)(end - start) : 0);
}

static const char *part_end(const char *path)
{
    return path + strcspn(path, "/");
}

/* <Full Name>_<participant>_assignsubmission_<kind>, then a slash or an underscore. */
static bool read_moodle(const char *path, Sender *sender)
{
    static const char mark[] = "_assignsubmission_";
    const char *found = strstr(path, mark);
    if (!found || found > part_end(path)) {
        return false;
    }
    const char *id = found;
    while (id > path && isdigit((unsigned char)id[-1])) {
        id--;
    }
    if (id == found || (id > path && id[-1] != '_')) {
        return false;
    }
    const char *rest = found + strlen(mark) + strcspn(found + strlen(mark), "_/");
    add_between(&sender->id, id, found);
    add_between(&sender->name, path, id > path ? id - 1 : id);
    text_add(&sender->path, rest + strspn(rest, "_/"));
    text_format(&sender->reply, "%.*s%sfile%sfeedback.txt", (int)(found - path), path, mark,
                starts_with(rest, "_/") ? "_/"
                : *rest == '_'          ? "_"
                                        : "/");
    return true;
}

/* <Assignment>_<user>_attempt_<time>_<file>. The id is left with the assignment before it. */
static bool read_blackboard(const char *path, Sender *sender)
{
    static const char mark[] = "_attempt_";
    const char *found = strstr(path, mark);
    if (!found || found == path || found > part_end(path)) {
        return false;
    }
    const char *rest = found + strlen(mark);
    uint64_t time = 0;
    for (const char *form = "0000-00-00-00-00-00"; *form; form++, rest++) {
        if (*form == '-' ? *rest != '-' : !isdigit((unsigned char)*rest)) {
            return false;
        }
        time = *form == '-' ? time : 10 * time + (uint64_t)(*rest - '0');
    }
    add_between(&sender->id, path, found);
    sender->attempt = time;
    text_add(&sender->path, rest + (*rest == '_'));
    return true;
}

static bool starts_with_number(const char *field)
{
    return isdigit((unsigned char)*field) && field[strspn(field, DIGITS)] == '_';
}

/* [<name>_][LATE_]<user>_<attachment>_<file>, or <user>_text.html. */
static bool read_canvas(const char *path, Sender *sender)
{
    const char *end = part_end(path);
    for (const char *id = path; id < end; id += strcspn(id, "_/"), id += id < end) {
        const char *next = starts_with_number(id) ? strchr(id, '_') + 1 : "";
        const bool typed = strcmp(next, "text.html") == 0 || strcmp(next, "link.html") == 0;
        if (!typed && !starts_with_number(next)) {
            continue;
        }
        const char *file = typed ? next : strchr(next, '_') + 1;
        sender->late = id - path >= 5 && strncasecmp(id - 5, "late_", 5) == 0 &&
                       (id - path == 5 || id[-6] == '_');
        const char *after_name = sender->late ? id - 5 : id;
        add_between(&sender->name, path, after_name > path ? after_name - 1 : path);
        add_between(&sender->id, id, next - 1);
        sender->attempt = strtoull(next, NULL, 10);
        text_add(&sender->path, file);
        text_format(&sender->reply, "%.*sfeedback.txt", (int)(file - path), path);
        return true;
    }
    return false;
}

static bool read_platform(Layout layout, const char *path, Sender *sender)
{
    return (layout == LAYOUT_MOODLE && read_moodle(path, sender)) ||
           (layout == LAYOUT_BLACKBOARD && read_blackboard(path, sender)) ||
           (layout == LAYOUT_CANVAS && read_canvas(path, sender));
}

/* <id>/..., <id>.zip or <id>.c. A final -2 may well be part of an id, but (1) is not. */
static void read_plain(const char *lab, const char *path, Sender *sender)
{
    add_between(&sender->id, path, part_end(path));
    if (*part_end(path)) {
        text_add(&sender->path, part_end(path) + 1);
        return;
    }
    char *id = sender->id.data;
    bool is_c = false;
    for (char *dot; (dot = strrchr(id, '.')) && dot > id;) {
        const bool c = strcasecmp(dot, ".c") == 0;
        const bool last = strlen(id) == strlen(path);
        if (!last && !c && strcasecmp(dot, ".tar") != 0) {
            break; /* an earlier dot that belongs to the id: j.doe.c */
        }
        is_c = is_c || c;
        text_truncate(&sender->id, (size_t)(dot - id));
    }
    char *bracket = strstr(id, " (");
    if (bracket && bracket > id && strcmp(bracket + 2 + strspn(bracket + 2, DIGITS), ")") == 0) {
        text_truncate(&sender->id, (size_t)(bracket - id));
    }
    if (is_c && !is_archive_name(path)) {
        text_format(&sender->path, "%s.c", lab);
    } else {
        text_add(&sender->path, path);
    }
}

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

static void keep_common_start(Text *common, const char *other, bool first)
{
    if (first) {
        text_add(common, other);
    }
    size_t same = 0;
    while (same < common->length && common->data[same] == other[same]) {
        same++;
    }
    text_truncate(common, same);
}

static void cut_after_last(Text *text, char mark)
{
    const char *last = strrchr(text_string(text), mark);
    text_truncate(text, last ? (size_t)(last + 1 - text->data) : 0);
}

static void limit_depth(Survey *survey, size_t depth)
{
    survey->most_depth = depth < survey->most_depth ? depth : survey->most_depth;
}

/* The first part of the path that a platform named gets the vote. */
static bool vote(Survey *survey, const char *path)
{
    size_t depth = 0;
    for (const char *part = path; *part; part = part_end(part), part += *part == '/', depth++) {
        for (Layout layout = LAYOUT_MOODLE; layout < LAYOUT_PLAIN; layout++) {
            Sender sender = {0};
            if ((survey->layout != LAYOUT_COUNT && survey->layout != layout) ||
                !read_platform(layout, part, &sender)) {
                continue;
            }
            if (layout == LAYOUT_BLACKBOARD) {
                keep_common_start(&survey->assignment, sender.id.data, !survey->votes[layout]);
            }
            sender_free(&sender);
            survey->votes[layout]++;
            limit_depth(survey, depth);
            return true;
        }
    }
    return false;
}

Survey survey_begin(const char *lab, Layout layout)
{
    return (Survey){.lab = lab, .layout = layout, .most_depth = SIZE_MAX};
}

void survey_add(Survey *survey, const char *path)
{
    if (is_astray(path) || is_clutter(path, survey->lab)) {
        return;
    }
    const Match match = match_source(path, survey->lab);
    const bool named = vote(survey, path);
    const bool work = named || match != MATCH_NONE || is_archive_name(path);
    survey->works += work;
    if (work || strchr(path, '/')) {
        keep_common_start(&survey->wrapper, path, survey->paths++ == 0);
    }
    /* A folder that holds <lab>.c, or a bundle's labs/, is a student's and not the class's. */
    if (!named && match == MATCH_NAME) {
        char *lab_folder = string_format("/labs/%s/", survey->lab);
        const char *labs = strstr(path, lab_folder);
        free(lab_folder);
        const size_t depth = depth_of(path) - (labs ? depth_of(labs + 1) : 0);
        limit_depth(survey, depth > 0 ? depth - 1 : 0);
    }
}

void survey_close(Survey *survey)
{
    if (survey->layout == LAYOUT_COUNT) {
        survey->layout = LAYOUT_PLAIN;
        for (Layout layout = LAYOUT_MOODLE; layout < LAYOUT_PLAIN; layout++) {
            if (survey->votes[layout] > survey->votes[survey->layout]) {
                survey->layout = layout;
            }
        }
    }
    if (survey->layout == LAYOUT_PLAIN && survey->works < 2) {
        limit_depth(survey, 0);
    }
    cut_after_last(&survey->assignment, '_');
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
    text_free(&survey->assignment);
}

Sending sender_read(const Survey *survey, const char *path, Sender *sender)
{
    *sender = (Sender){.layout = survey->layout};
    const char *wrapper = text_string(&survey->wrapper);
    if (starts_with(wrapper, path)) {
        return SENT_AS_CLUTTER;
    }
    path += starts_with(path, wrapper) ? survey->wrapper.length : 0;
    if (is_astray(path)) {
        return SENT_ASTRAY;
    }
    if (is_hidden(path)) {
        return SENT_AS_CLUTTER;
    }
    if (!read_platform(survey->layout, path, sender)) {
        sender->layout = LAYOUT_PLAIN;
        read_plain(survey->lab, path, sender);
    }
    const Text *assignment = &survey->assignment;
    if (sender->layout == LAYOUT_BLACKBOARD && sender->id.length > assignment->length &&
        starts_with(sender->id.data, text_string(assignment))) {
        Text user = {0};
        text_add(&user, sender->id.data + assignment->length);
        text_free(&sender->id);
        sender->id = user;
    }
    return SENT_BY_STUDENT;
}

void sender_free(Sender *sender)
{
    text_free(&sender->id);
    text_free(&sender->name);
    text_free(&sender->path);
    text_free(&sender->reply);
}
