/* The files that prove a lab, each with its outcome. */
#ifndef SIMLAB_VARIANTS_AUTHOR_CASES_H
#define SIMLAB_VARIANTS_AUTHOR_CASES_H

#include "variants/author/sweep.h"
#include "variants/catalogue.h"

enum {
    MOST_COMPILERS = 2,
};

typedef enum {
    CASE_CORRECT, /* the reference, which comes first, or a rewrite */
    CASE_DEFECT,
    CASE_CHEAT,
    CASE_PRACTICE,
} CaseKind;

typedef struct {
    CaseKind kind;
    char *name;
    const Defect *defect;
    char *loses; /* for a cheat: the stages that it must lose */
    size_t first_sample;
    size_t sample_count; /* a correct file has one for each compiler */
} Case;

/* cases_free releases it, also after a failure. It must not move, as its samples point into it. */
typedef struct {
    Judge judges[MOST_COMPILERS];
    size_t compiler_count;
    Catalogue catalogue;
    Text driver;
    Case *cases;
    size_t count;
    Sample *samples;
    size_t sample_count;
    StringList problems; /* files that could not be made into cases, such as stale defects */
} Cases;

/* `compiler` may be NULL for gcc and clang, as far as they are installed. */
bool cases_gather(const Lab *lab, const char *compiler, uint64_t seeds, Cases *cases, Error *error);

/* Fills in the outcome of every sample. */
bool cases_judge(Cases *cases, size_t jobs, Error *error);

void cases_free(Cases *cases);

/* False if the two could meet in a variant, and their edits overlap. */
bool defects_combine(const char *reference, const Defect *one, const Defect *other, Error *error);

#endif
