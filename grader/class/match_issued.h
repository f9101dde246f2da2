/* Ties a submitted file to the file that was issued. */
#ifndef SIMLAB_CLASS_MATCH_ISSUED_H
#define SIMLAB_CLASS_MATCH_ISSUED_H

#include "class/members.h"
#include "judge/judge.h"

/* issued_files_free releases it, also after a failure. */
typedef struct {
    Text practice;
    Key key;       /* empty without ISSUED */
    json_t *index; /* of the key, by id, address, name and token */
} IssuedFiles;

/* `issued` is the folder that `make variants` wrote, or NULL. */
bool issued_files_open(const Judge *judge, const char *issued, IssuedFiles *issued_files,
                       Error *error);
void issued_files_free(IssuedFiles *issued_files);

/* Each returns NULL if the key does not say. */
const KeyEntry *issued_to_member(const IssuedFiles *issued_files, const Member *member);
const KeyEntry *issued_by_token(const IssuedFiles *issued_files, const Text *source);
const KeyEntry *issued_for_work(const Member *member, const Work *work);

/* Adds the file of that variant to `out`, or for NULL the practice variant. */
bool issued_source(const IssuedFiles *issued_files, const KeyEntry *variant, Text *out,
                   Error *error);

/* Once everybody's work is chosen: notes each token that is missing or somebody else's. */
void note_wrong_tokens(const IssuedFiles *issued_files, const Members *members);

#endif
