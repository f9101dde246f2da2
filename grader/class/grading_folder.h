/* OUT, the folder in which a class's grades are kept. handouts/manual/formats.md describes it. */
#ifndef SIMLAB_CLASS_GRADING_FOLDER_H
#define SIMLAB_CLASS_GRADING_FOLDER_H

#include "class/members.h"

enum {
    GRADING_FOLDER_FORMAT = 2,
    RECORD_FORMAT = 1,
    REPORT_LIMIT = 32 << 20, /* bytes */
};

#define NO_SEED UINT64_MAX

/* Borrows the lab's name. grading_folder_close releases the lock, also after a failure. */
typedef struct {
    Path folder;
    const char *lab;
    uint64_t seed;
    int lock; /* a descriptor; 0 if there is none */
} GradingFolder;

/* Makes the folder or takes it up again, for this process alone. A new one draws its seed, unless
 * one is given. */
bool grading_folder_open(const char *folder, const char *lab, uint64_t seed, GradingFolder *grades,
                         Error *error);
void grading_folder_close(GradingFolder *grades);

/* Writes class.json, with these fields beside the folder's own. */
bool grading_folder_mark(const GradingFolder *grades, json_t *settings, Error *error);

Path grading_folder_path(const GradingFolder *grades, const char *name);
bool grading_folder_write(const GradingFolder *grades, const char *name, const Text *content,
                          Error *error);

/* A submitted file is kept under its digest, which this sets, and never under its own name. */
bool grading_folder_keep(const GradingFolder *grades, const Text *content, SentFile *file,
                         Error *error);
Path report_copy_name(const SentFile *report); /* within the folder */
Path grading_folder_source_path(const GradingFolder *grades, const char *digest);
bool grading_folder_read_source(const GradingFolder *grades, const Digest *digest, Text *out,
                                Error *error);

/* False if the file was too large to keep. A copy that was lost or edited is noted as a fault of
 * the grader, since it is not the student's. */
bool read_sent_file(const GradingFolder *grades, Member *member, const SentFile *file,
                    Text *content);

/* uploads_file.c. A folder of format 1 has no such list, and it is made from the records. */
bool uploads_load(const GradingFolder *grades, Uploads *uploads, StringList *notes, Error *error);
bool uploads_save(const GradingFolder *grades, const Uploads *uploads, Error *error);

/* Moves the record of anybody who no longer has an upload to state/former/, and removes their
 * feedback. That happens when an upload proves to be somebody else's. */
bool grading_folder_retire(const GradingFolder *grades, const Members *members, Error *error);

/* The caller owns the reference. NULL if there is no record, or it is damaged. */
json_t *record_load(const GradingFolder *grades, const Member *member);
json_t *record_read(const char *path);
bool record_save(const GradingFolder *grades, const Member *member, const json_t *record,
                 Error *error);

/* A string field; empty if the object is NULL or lacks it. */
const char *record_text(const json_t *object, const char *key);
void record_put(json_t *object, const char *key, const char *text);

/* NULL if the file is missing or is not JSON. The caller owns the reference. */
json_t *json_file_read(const char *path);
bool json_file_write(const char *path, const json_t *value, Error *error);

#endif
