#include "issue/key.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"
#include "roster/csv_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    COLUMN_ID,
    COLUMN_DEFECTS,
    COLUMN_TOKEN,
    COLUMN_NAME,
    COLUMN_EMAIL,
    COLUMN_GROUP,
    COLUMN_BUNDLE,
    COLUMN_LAB,
    COLUMN_SECRET_CHECK,
    COLUMN_FORMAT,
    COLUMN_SPELLINGS, /* format 1 lacks it */
    COLUMN_COUNT,
} Column;

static const char *const HEADINGS[COLUMN_COUNT] = {
    "id",     "defects", "token",        "name",   "email",     "group",
    "bundle", "lab",     "secret_check", "format", "spellings",
};

static bool token_at(const char *text, IdToken *token)
{
    if (!starts_with(text, TOKEN_PREFIX) ||
        strspn(text + strlen(TOKEN_PREFIX), "0123456789abcdef") != TOKEN_DIGITS) {
        return false;
    }
    *token = (IdToken){""};
    memcpy(token->text, text, sizeof token->text - 1);
    return true;
}

bool token_find(const Text *source, IdToken *token)
{
    Text decoded = {0};
    decode_text(text_string(source), source->length, &decoded);
    bool found = false;
    for (size_t at = 0; !found && at < decoded.length; at++) {
        found = decoded.data[at] == TOKEN_PREFIX[0] && token_at(decoded.data + at, token);
    }
    text_free(&decoded);
    return found;
}

void key_add(Key *key, const Student *student, const Issued *issued)
{
    const KeyEntry copy = {
        .student = student_make(student->id, student->name, student->email, student->group),
        .defects = copy_string(issued->defects),
        .token = issued->token,
        .file = copy_string(issued->file),
        .spellings = copy_string(issued->spellings),
    };
    key->entries = grow_by_one(key->entries, key->count, sizeof(KeyEntry));
    key->entries[key->count++] = copy;
}

/* Removes the apostrophe that escape_csv puts before a cell that looks like a formula. */
static const char *unescaped(const char *cell)
{
    return cell[0] == '\'' && cell[1] && strchr("=+-@", cell[1]) ? cell + 1 : cell;
}

static bool read_entry(const CsvRow *row, const size_t *columns, Key *key, Error *error)
{
    const char *cells[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        cells[i] = unescaped(csv_cell(row, columns[i]));
    }
    const long format = strtol(cells[COLUMN_FORMAT], NULL, 10);
    if (format > KEY_FORMAT) {
        return FAILURE(error, "its format is %ld, and this simlab reads format %d; use a newer one",
                       format, KEY_FORMAT);
    }
    const char *bundle = cells[COLUMN_BUNDLE];
    IdToken token;
    if (format < 1 || !*cells[COLUMN_ID] || !token_at(cells[COLUMN_TOKEN], &token) ||
        !token_at(cells[COLUMN_SECRET_CHECK], &key->secret_check) || !ends_with(bundle, ".zip") ||
        strchr(bundle, '/')) {
        return FAILURE(error, "line %zu is damaged; put back a copy of the key", row->line);
    }
    free(key->lab);
    key->lab = copy_string(cells[COLUMN_LAB]);
    Student student = student_make(cells[COLUMN_ID], cells[COLUMN_NAME], cells[COLUMN_EMAIL],
                                   cells[COLUMN_GROUP]);
    const Path file = path_format("%.*s", (int)(strlen(bundle) - strlen(".zip")), bundle);
    key_add(key, &student,
            &(Issued){cells[COLUMN_DEFECTS], token, file.text, cells[COLUMN_SPELLINGS]});
    student_free(&student);
    return true;
}

static bool read_entries(const CsvTable *table, Key *key, Error *error)
{
    const CsvRow *header = csv_header(table, HEADINGS[COLUMN_TOKEN]);
    if (!header || header + 1 == table->rows + table->count) {
        return FAILURE(error, "it is not a key that `make variants` wrote");
    }
    size_t columns[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        columns[i] = csv_column(header, HEADINGS[i]);
    }
    bool ok = true;
    for (const CsvRow *row = header + 1; ok && row < table->rows + table->count; row++) {
        ok = read_entry(row, columns, key, error);
    }
    return ok;
}

bool key_read(const char *folder, Key *key, Error *error)
{
    *key = (Key){.folder = path_format("%s", folder)};
    const Path path = key_path(folder);
    CsvTable table;
    bool ok = csv_table_read(path.text, &table, error);
    if (ok && !read_entries(&table, key, error)) {
        error_format(error, "%s: %s", path.text, error->message);
        ok = false;
    }
    csv_table_free(&table);
    return ok;
}

static void add_row(const char *const *cells, Text *out)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        escape_csv(out, cells[i]);
        text_add(out, i + 1 < COLUMN_COUNT ? "," : "\n");
    }
}

bool key_write(const Key *key, Error *error)
{
    char *format = string_format("%d", KEY_FORMAT);
    Text out = {0};
    add_row(HEADINGS, &out);
    for (size_t i = 0; i < key->count; i++) {
        const KeyEntry *entry = &key->entries[i];
        const Student *student = &entry->student;
        const Path bundle = path_format("%s.zip", entry->file);
        const char *const cells[COLUMN_COUNT] = {
            student->id,   entry->defects,   entry->token.text,
            student->name, student->email,   student->group,
            bundle.text,   key->lab,         key->secret_check.text,
            format,        entry->spellings,
        };
        add_row(cells, &out);
    }
    const bool ok = file_write_mode(key_path(key->folder.text).text, &out, 0600, error);
    text_free(&out);
    free(format);
    return ok;
}

void key_free(Key *key)
{
    for (size_t i = 0; i < key->count; i++) {
        student_free(&key->entries[i].student);
        free(key->entries[i].defects);
        free(key->entries[i].file);
        free(key->entries[i].spellings);
    }
    free(key->entries);
    free(key->lab);
    *key = (Key){0};
}

const KeyEntry *key_find_id(const Key *key, const char *id)
{
    for (size_t i = 0; i < key->count; i++) {
        /* A key of release 1.0 may hold the whole of a translated identifier from Moodle. */
        if (id_compare(participant_number(key->entries[i].student.id), participant_number(id)) ==
            0) {
            return &key->entries[i];
        }
    }
    return NULL;
}

const KeyEntry *key_find_token(const Key *key, const char *token)
{
    for (size_t i = 0; i < key->count; i++) {
        if (strcmp(key->entries[i].token.text, token) == 0) {
            return &key->entries[i];
        }
    }
    return NULL;
}

Path key_path(const char *folder)
{
    return path_format("%s/key.csv", folder);
}

Path key_issued_path(const Key *key, const KeyEntry *entry)
{
    return path_format("%s/issued/%s.c", key->folder.text, entry->file);
}

Path key_fixed_path(const Key *key, const KeyEntry *entry)
{
    return path_format("%s/fixed/%s.c", key->folder.text, entry->file);
}

Path key_bundle_path(const Key *key, const KeyEntry *entry)
{
    return path_format("%s/bundles/%s.zip", key->folder.text, entry->file);
}
