/* The sheet that Canvas or Moodle exported. One column is filled in; every other byte stays. */
#ifndef SIMLAB_CLASS_GRADEBOOK_H
#define SIMLAB_CLASS_GRADEBOOK_H

#include "base/encoding.h"
#include "class/members.h"

/* What a download may call a student, from the surest to the least sure. */
typedef enum {
    ALIAS_SIS,
    ALIAS_LOGIN,
    ALIAS_EMAIL,
    ALIAS_MAILBOX, /* the address up to its @ */
    ALIAS_ID,      /* the platform's own */
    ALIAS_COUNT,
} Alias;

typedef struct GradebookRow {
    char *aliases[ALIAS_COUNT]; /* may be empty */
    char *name;
    char *grade; /* as it was exported */
    bool late;
    size_t start; /* of the grade's cell, in the saved bytes */
    size_t end;
    size_t absent_cells; /* if the row ends before that cell */
    Member *member;      /* optional */
} GradebookRow;

/* gradebook_free releases it, also after a failure. */
typedef struct {
    Text saved;
    Layout layout;
    Text column; /* its heading */
    double maximum;
    char delimiter;
    char decimal_mark;
    Encoding encoding;
    GradebookRow *rows; /* of students */
    size_t count;
} Gradebook;

/* `column` may be NULL. `path` is for messages, and gradebook_parse does not open it. */
bool gradebook_read(const char *path, const char *column, const char *lab, Gradebook *book,
                    Error *error);
bool gradebook_parse(const char *path, const Text *saved, const char *column, const char *lab,
                     Gradebook *book, Error *error);
void gradebook_free(Gradebook *book);

/* Ties rows to members, and adds a member for each student who has none. */
bool gradebook_link(Gradebook *book, Members *members, Error *error);

/* Adds the sheet to `out` with each member's score, and returns how many it filled in. A grade
 * that is replaced by another is noted on the member. */
size_t gradebook_fill(const Gradebook *book, Text *out);

bool row_is_excused(const GradebookRow *row);

/* A number of 0 or more with a decimal point or comma; NaN for anything else, and for 1,000. */
double decimal_read(const char *text);

#endif
