/* One defect file. handouts/manual/formats.md describes the format. */
#ifndef SIMLAB_DEFECTS_DEFECT_H
#define SIMLAB_DEFECTS_DEFECT_H

#include "base/error.h"
#include "base/text.h"

enum {
    DEFECT_FORMAT = 1,
};

typedef enum {
    TIER_EASY,
    TIER_MEDIUM,
    TIER_HARD,
    TIER_COUNT,
} Tier;

typedef enum {
    ROLE_DRAWN,
    ROLE_PRACTICE,
    ROLE_HANDOUT,
} Role;

typedef struct {
    char *function;
    char *old_text;
    char *new_text;
} Edit;

/* Owns its strings. defect_free releases it, also after a failure. */
typedef struct {
    char *name;
    char *path;
    char *stage;
    Tier tier;
    Role role;
    bool needs_experiment; /* proofreading against the header is unlikely to find it */
    bool in_course;        /* the catalogue sets this */
    char *function;
    char *caught_by; /* names of checks, separated by spaces */
    char *explanation;
    char *report; /* NULL if there is none */
    Edit *edits;
    size_t edit_count;
} Defect;

/* Parses a defect file, whose raw bytes are `content`. The defect's name comes from `path`, which
 * is not opened. */
bool defect_parse(const char *path, const Text *content, Defect *defect, Error *error);

bool defect_name_is_valid(const char *name);
const char *tier_name(Tier tier);
void defect_free(Defect *defect);

#endif
