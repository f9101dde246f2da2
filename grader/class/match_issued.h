/* Finds the issued file that a submitted file started from. */
#ifndef SIMLAB_CLASS_MATCH_ISSUED_H
#define SIMLAB_CLASS_MATCH_ISSUED_H

#include "class/members.h"
#include "judge/judge.h"

/* issued_files_free releases it, also after a failure. */
typedef struct {
    Text practice;
    Key key;       /* empty without ISSUED */
    json_t *index; /* finds the key's entries by id, email address, name and token */
} IssuedFiles;

/* `issued` is the folder that `make variants` wrote, or NULL. */
bool issued_files_open(const Judge *judge, const char *issued, IssuedFiles *issued_files,
                       Error *error);
void issued_files_free(IssuedFiles *issued_files);

/* These return the key's entry for a student, for the token in a file, and for the variant that the
 * work started from. Each returns NULL if there is no such entry. */
const KeyEntry *issued_to_member(const IssuedFiles *issued_files, const Member *member);
const KeyEntry *issued_by_token(const IssuedFiles *issued_files, const Text *source);
const KeyEntry *issued_for_work(const Member *member, const Work *work);

/* Adds the issued file of that variant to `out`. If `variant` is NULL, adds the practice file. */
bool issued_source(const IssuedFiles *issued_files, const KeyEntry *variant, Text *out,
                   Error *error);

/* Notes each file whose token is missing or is somebody else's. Call it after everybody's work has
 * been chosen. */
void note_wrong_tokens(const IssuedFiles *issued_files, const Members *members);

#endif
