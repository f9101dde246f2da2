/* The other names that a reference's local variables and static helpers may have, so that each
 * student's file has names of its own. handouts/manual/formats.md describes the file. */
#ifndef SIMLAB_AUTHORING_SPELLINGS_H
#define SIMLAB_AUTHORING_SPELLINGS_H

#include "defects/catalogue.h"

#define SPELLINGS_FILE "spellings.txt"

enum {
    MOST_CHOICES = 26, /* each has a letter, from a to z */
};

/* One line of the file. */
typedef struct {
    size_t line;
    char *functions;                  /* the functions it applies in; empty for the whole file */
    StringList choices[MOST_CHOICES]; /* of equal length; the first has the reference's names */
    size_t count;
} Spelling;

/* spellings_free releases it, also after a failure. */
typedef struct {
    Text saved; /* the file, decoded */
    Spelling *items;
    size_t count;
    size_t most_choices; /* on one line */
} Spellings;

/* A missing file has no lines. */
bool spellings_read(const char *path, Spellings *spellings, Error *error);

/* Reads the lab's own file, and refuses a line whose names the reference does not have. */
bool spellings_of_lab(const Lab *lab, const Catalogue *catalogue, Spellings *spellings,
                      Error *error);

/* Whether `letters` has one letter for each line, and each stands for a choice of that line. */
bool spellings_allow(const Spellings *spellings, const char *letters);

void spellings_free(Spellings *spellings);

#endif
