/* OUT, the folder in which a class's grades are kept. handouts/manual/formats.md describes it. */
#ifndef SIMLAB_CLASS_GRADING_FOLDER_H
#define SIMLAB_CLASS_GRADING_FOLDER_H

#include "class/members.h"

enum {
    GRADING_FOLDER_FORMAT = 1,
};

#define NO_SEED UINT64_MAX
#define KEPT_WEIGHT UINT64_MAX

/* Borrows the lab's name. grading_folder_close releases the lock, also after a failure. */
typedef struct {
    Path folder;
    const char *lab;
    uint64_t seed;
    uint64_t tests_weight; /* per cent */
    int lock;              /* a descriptor; 0 if there is none */
} GradingFolder;

/* Makes the folder or takes it up again, for this process alone. A new one draws its seed, unless
 * one is given. */
bool grading_folder_open(const char *folder, const char *lab, uint64_t seed, GradingFolder *grades,
                         Error *error);
void grading_folder_close(GradingFolder *grades);

/* Sets the weight of students' own tests, for this run and later ones. */
bool grading_folder_set_weight(GradingFolder *grades, uint64_t tests_weight, Error *error);

Path grading_folder_path(const GradingFolder *grades, const char *name);
bool grading_folder_write(const GradingFolder *grades, const char *name, const Text *content,
                          Error *error);

/* A submitted file is kept under its digest, never under its own name. */
bool grading_folder_keep_source(const GradingFolder *grades, const Text *content, Digest *digest,
                                Error *error);
Path grading_folder_source_path(const GradingFolder *grades, const char *digest);
bool grading_folder_read_source(const GradingFolder *grades, const Digest *digest, Text *out,
                                Error *error);

/* Adds everybody who has a record. */
bool grading_folder_recall(const GradingFolder *grades, Members *members, Error *error);

/* The caller owns the reference. NULL if there is no record, or it is damaged. */
json_t *record_load(const GradingFolder *grades, const Member *member);
bool record_save(const GradingFolder *grades, const Member *member, const json_t *record,
                 Error *error);

/* A string field; empty if the object is NULL or lacks it. */
const char *record_text(const json_t *object, const char *key);

#endif
