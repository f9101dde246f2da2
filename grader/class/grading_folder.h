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

/* Creates or reopens the folder, and locks it against other runs. A new folder gets a random seed
 * if `seed` is NO_SEED. */
bool grading_folder_open(const char *folder, const char *lab, uint64_t seed, GradingFolder *grades,
                         Error *error);
void grading_folder_close(GradingFolder *grades);

/* Writes class.json, with the folder's format, lab and seed, and the fields of `settings`. */
bool grading_folder_save_settings(const GradingFolder *grades, json_t *settings, Error *error);

Path grading_folder_path(const GradingFolder *grades, const char *name);
bool grading_folder_write(const GradingFolder *grades, const char *name, const Text *content,
                          Error *error);

/* Stores a copy of a submitted file, and sets its digest. The copy is named by the digest, and
 * never by the name that the student chose. */
bool grading_folder_keep(const GradingFolder *grades, const Text *content, SentFile *file,
                         Error *error);
Path report_copy_name(const SentFile *report); /* within the folder */
Path grading_folder_source_path(const GradingFolder *grades, const char *digest);
bool grading_folder_read_source(const GradingFolder *grades, const Digest *digest, Text *out,
                                Error *error);

/* Reads the stored copy of a submitted file. Returns false if the file was too large to store. It
 * also returns false if the copy was lost or edited, and notes that as a grader error. */
bool read_sent_file(const GradingFolder *grades, Member *member, const SentFile *file,
                    Text *content);

/* uploads_file.c: reads and writes the list of uploads. A folder of format 1 has no such list, so
 * uploads_load makes it from the records. */
bool uploads_load(const GradingFolder *grades, Uploads *uploads, StringList *notes, Error *error);
bool uploads_save(const GradingFolder *grades, const Uploads *uploads, Error *error);

/* Moves the record of anybody who no longer has an upload to state/former/, and removes their
 * feedback. That happens when an upload turns out to be somebody else's. */
bool grading_folder_retire(const GradingFolder *grades, const Members *members, Error *error);

/* Both return the record, or NULL if it is missing or damaged. The caller owns the reference. */
json_t *record_load(const GradingFolder *grades, const Member *member);
json_t *record_read(const char *path);
bool record_save(const GradingFolder *grades, const Member *member, const json_t *record,
                 Error *error);

/* Returns a string field. It is empty if the object is NULL or lacks the field. */
const char *record_text(const json_t *object, const char *key);
void record_put(json_t *object, const char *key, const char *text);

bool json_file_write(const char *path, const json_t *value, Error *error);

#endif
