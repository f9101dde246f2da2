/* The students of a class, from a platform's export, a table with ids, or a list of ids. */
#ifndef SIMLAB_ROSTER_ROSTER_H
#define SIMLAB_ROSTER_ROSTER_H

#include "roster/csv_table.h"
#include "roster/student.h"

/* The headings that the user gave with ID= and BY=. Each may be NULL. */
typedef struct {
    const char *id;
    const char *group;
} RosterColumns;

/* roster_free releases it, also after a failure. */
typedef struct {
    Student *students; /* at least one; no two ids compare equal */
    size_t count;
    Text id_heading;   /* empty for a bare list */
    size_t first_line; /* the line of the first student */
} Roster;

/* Finds the students in a table. `path` is used only in messages. */
bool roster_from_table(const char *path, const CsvTable *table, const RosterColumns *columns,
                       Roster *roster, Error *error);

void roster_free(Roster *roster);

#endif
