/* The correct and wrong files that `verify` grades, each with its outcome. */
#ifndef SIMLAB_AUTHORING_VERIFY_FILES_H
#define SIMLAB_AUTHORING_VERIFY_FILES_H

#include "authoring/sweep.h"
#include "defects/catalogue.h"

enum {
    MOST_COMPILERS = 2,
};

typedef enum {
    FILE_CORRECT, /* the reference, which comes first, or a rewrite */
    FILE_DEFECT,
    FILE_CHEAT,
    FILE_PRACTICE,
} FileKind;

typedef struct {
    FileKind kind;
    char *name;
    const Defect *defect;
    char *loses; /* for a cheat: the stages that it must lose */
    size_t first_sample;
    size_t sample_count; /* a correct file has one for each compiler */
} VerifyFile;

/* verify_files_free releases it, also after a failure. It must not be moved, because its samples
 * point into it. */
typedef struct {
    Judge judges[MOST_COMPILERS];
    size_t compiler_count;
    Catalogue catalogue;
    Text driver;
    VerifyFile *items;
    size_t count;
    Sample *samples;
    size_t sample_count;
    StringList problems; /* files that could not be made, such as stale defects */
} VerifyFiles;

/* Makes the files, but does not grade them. If `compiler` is NULL, both gcc and clang are used
 * where they are installed. */
bool verify_files_gather(const Lab *lab, const char *compiler, uint64_t seeds, VerifyFiles *files,
                         Error *error);

void verify_files_free(VerifyFiles *files);

/* Fails if the two defects are of different stages and their edits overlap. */
bool defects_combine(const char *reference, const Defect *one, const Defect *other, Error *error);

#endif
