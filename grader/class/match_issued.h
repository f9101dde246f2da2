/* Ties a submitted file to the file that was issued. */
#ifndef SIMLAB_COURSE_CLASS_ORIGIN_H
#define SIMLAB_COURSE_CLASS_ORIGIN_H

#include "course/class/members.h"
#include "judge/judge.h"

/* origins_free releases it, also after a failure. */
typedef struct {
    Text practice;
    Key key;       /* empty without ISSUED */
    json_t *index; /* of the key, by id, address, name and token */
} Origins;

/* `issued` is the folder that `make variants` wrote, or NULL. */
bool origins_open(const Judge *judge, const char *issued, Origins *origins, Error *error);
void origins_free(Origins *origins);

/* Each returns NULL if the key does not say. */
const KeyEntry *origin_of_member(const Origins *origins, const Member *member);
const KeyEntry *origin_of_source(const Origins *origins, const Text *source);
const KeyEntry *origin_of_work(const Member *member, const Candidate *work);

/* Adds the difference from that variant, or for NULL from the practice variant. */
bool origin_diff(const Origins *origins, const KeyEntry *variant, const Text *source, Text *diff,
                 Error *error);

/* Once everybody's work is chosen: notes each token that is missing or somebody else's. */
void origins_check_tokens(const Origins *origins, const Members *members);

#endif
