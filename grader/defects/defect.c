#include "defects/defect.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/list.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    FIELD_FORMAT,
    FIELD_STAGE,
    FIELD_TIER,
    FIELD_FUNCTION,
    FIELD_CAUGHT_BY,
    FIELD_EXPLANATION,
    FIELD_REPORT, /* from here on they are optional */
    FIELD_ROLE,
    FIELD_FOUND_BY,
    FIELD_COUNT,
} Field;

typedef struct {
    const char *rest;
    size_t line; /* the number of the last line that was read */
} Reader;

static const char *const FIELDS[FIELD_COUNT] = {"format",   "stage",     "tier",
                                                "function", "caught-by", "explanation",
                                                "report",   "role",      "found-by"};
static const char *const TIERS[TIER_COUNT] = {"easy", "medium", "hard"};
static const char *const ROLES[] = {"", "practice", "handout"};

static bool at_marker_or_end(const Reader *reader)
{
    return !*reader->rest || starts_with(reader->rest, "--- ");
}

/* Returns the line without the blanks at its end. The caller frees it. */
static char *read_line(Reader *reader)
{
    const char *start = reader->rest;
    size_t length = strcspn(start, "\n");
    reader->rest += length + (start[length] == '\n');
    reader->line++;
    while (length > 0 && strchr(" \t", start[length - 1])) {
        length--;
    }
    return copy_bytes(start, length);
}

static bool read_field(char *line, Text *fields, size_t *field, Error *error)
{
    const char *value = line + strspn(line, " \t");
    if (value == line) {
        const size_t length = strcspn(line, ":");
        const bool has_colon = line[length] == ':';
        line[length] = '\0';
        *field = has_colon ? place_among(line, FIELDS, FIELD_COUNT) : FIELD_COUNT;
        if (*field == FIELD_COUNT) {
            return FAILURE(error, "'%s' is not a field of a defect", line);
        }
        if (fields[*field].length > 0) {
            return FAILURE(error, "%s is given twice", line);
        }
        value = line + length + 1 + strspn(line + length + 1, " \t");
    } else if (*field == FIELD_COUNT) {
        return FAILURE(error, "this line is indented, but there is no field above it to continue");
    }
    text_format(&fields[*field], "%s%s", fields[*field].length ? " " : "", value);
    if (*field == FIELD_FORMAT && strcmp(value, "1") != 0) {
        return FAILURE(error, "the format is '%s', and this simlab reads format %d", value,
                       DEFECT_FORMAT);
    }
    return true;
}

static bool take_fields(const Text *fields, Defect *defect, Error *error)
{
    for (size_t i = 0; i < FIELD_REPORT; i++) {
        if (fields[i].length == 0) {
            return FAILURE(error, "the field %s is missing above this line", FIELDS[i]);
        }
    }
    const size_t tier = place_among(text_string(&fields[FIELD_TIER]), TIERS, TIER_COUNT);
    const size_t role = place_among(text_string(&fields[FIELD_ROLE]), ROLES, COUNT_OF(ROLES));
    if (tier == TIER_COUNT) {
        return FAILURE(error, "the tier above this line must be easy, medium or hard");
    }
    if (role == COUNT_OF(ROLES)) {
        return FAILURE(error, "the role above this line must be practice or handout");
    }
    const char *found_by = text_string(&fields[FIELD_FOUND_BY]);
    defect->needs_experiment = strcmp(found_by, "experiment") == 0;
    if (*found_by && !defect->needs_experiment && strcmp(found_by, "reading") != 0) {
        return FAILURE(error, "the field found-by above this line must be reading or experiment");
    }
    defect->tier = (Tier)tier;
    defect->role = (Role)role;
    defect->stage = copy_string(text_string(&fields[FIELD_STAGE]));
    defect->function = copy_string(text_string(&fields[FIELD_FUNCTION]));
    defect->caught_by = copy_string(text_string(&fields[FIELD_CAUGHT_BY]));
    defect->explanation = copy_string(text_string(&fields[FIELD_EXPLANATION]));
    if (fields[FIELD_REPORT].length > 0) {
        defect->report = copy_string(text_string(&fields[FIELD_REPORT]));
    }
    return true;
}

static bool read_fields(Reader *reader, Defect *defect, Error *error)
{
    Text fields[FIELD_COUNT] = {0};
    size_t field = FIELD_COUNT; /* the one that an indented line continues */
    bool ok = true;
    while (ok && !at_marker_or_end(reader)) {
        char *line = read_line(reader);
        ok = !*line || read_field(line, fields, &field, error);
        free(line);
    }
    if (ok && !take_fields(fields, defect, error)) {
        reader->line++;
        ok = false;
    }
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        text_free(&fields[i]);
    }
    return ok;
}

static char *read_text(Reader *reader)
{
    const char *start = reader->rest;
    while (!at_marker_or_end(reader)) {
        free(read_line(reader));
    }
    const size_t length = (size_t)(reader->rest - start);
    return copy_bytes(start, length - (length > 0 && start[length - 1] == '\n'));
}

static size_t length_before_blank_lines(const char *text)
{
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\n", text[length - 1])) {
        length--;
    }
    return length + strcspn(text + length, "\n");
}

/* Blank lines at the end of the file are ignored. The last new text keeps only the final blank
 * lines that its old text has too. */
static void drop_final_blanks(Edit *edit)
{
    const char *old_end = edit->old_text + length_before_blank_lines(edit->old_text);
    char *new_end = edit->new_text + length_before_blank_lines(edit->new_text);
    while (*new_end && *new_end == *old_end) {
        new_end++;
        old_end++;
    }
    *new_end = '\0';
}

static bool read_edit(Reader *reader, const char *function, Edit *edit, Error *error)
{
    static const char elsewhere[] = "--- old in ";
    char *marker = read_line(reader);
    const bool names_function = starts_with(marker, elsewhere);
    bool ok = names_function || strcmp(marker, "--- old") == 0;
    edit->function = copy_string(names_function ? marker + strlen(elsewhere) : function);
    free(marker);
    if (!ok) {
        return FAILURE(error, "expected '--- old'");
    }
    edit->old_text = read_text(reader);
    if (!*edit->old_text) {
        return FAILURE(error, "the old text is empty");
    }
    marker = read_line(reader);
    ok = strcmp(marker, "--- new") == 0;
    free(marker);
    if (!ok) {
        return FAILURE(error, "expected '--- new'");
    }
    edit->new_text = read_text(reader);
    if (!*reader->rest) {
        drop_final_blanks(edit);
    }
    if (strcmp(edit->old_text, edit->new_text) == 0) {
        return FAILURE(error, "the new text is the same as the old");
    }
    return true;
}

static bool read_defect(Reader *reader, size_t length, Defect *defect, Error *error)
{
    if (strlen(reader->rest) != length) {
        return FAILURE(error, "this is not a text file");
    }
    if (!read_fields(reader, defect, error)) {
        return false;
    }
    do {
        defect->edits = grow_by_one(defect->edits, defect->edit_count, sizeof(Edit));
        if (!read_edit(reader, defect->function, &defect->edits[defect->edit_count++], error)) {
            return false;
        }
    } while (*reader->rest);
    return true;
}

bool defect_parse(const char *path, const Text *content, Defect *defect, Error *error)
{
    const char *file = path_name(path);
    const size_t suffix = ends_with(file, ".defect") ? strlen(".defect") : 0;
    *defect = (Defect){.name = copy_bytes(file, strlen(file) - suffix), .path = copy_string(path)};
    if (!defect_name_is_valid(defect->name)) {
        return FAILURE(error, "%s: a defect's name is lower-case letters, digits and dashes", path);
    }
    Text text = {0};
    decode_text(text_string(content), content->length, &text);
    Reader reader = {.rest = text_string(&text)};
    const bool ok = read_defect(&reader, text.length, defect, error);
    if (!ok) {
        error_format(error, "%s:%zu: %s", path, reader.line ? reader.line : 1, error->message);
    }
    text_free(&text);
    return ok;
}

bool defect_name_is_valid(const char *name)
{
    return name[0] && name[0] != '-' &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

const char *tier_name(Tier tier)
{
    return TIERS[tier];
}

void defect_free(Defect *defect)
{
    for (size_t i = 0; i < defect->edit_count; i++) {
        free(defect->edits[i].function);
        free(defect->edits[i].old_text);
        free(defect->edits[i].new_text);
    }
    free(defect->edits);
    free(defect->name);
    free(defect->path);
    free(defect->stage);
    free(defect->function);
    free(defect->caught_by);
    free(defect->explanation);
    free(defect->report);
    *defect = (Defect){0};
}
