/* OUT, the folder in which a class's grades are kept. handouts/manual/formats.md describes it. */
#ifndef SIMLAB_COURSE_CLASS_LEDGER_H
#define SIMLAB_COURSE_CLASS_LEDGER_H

#include "course/class/members.h"

enum {
    LEDGER_FORMAT = 1,
};

#define NO_SEED UINT64_MAX
#define KEPT_WEIGHT UINT64_MAX

/* Borrows the lab's name. ledger_close releases the lock, also after a failure. */
typedef struct {
    Path folder;
    const char *lab;
    uint64_t seed;
    uint64_t tests_weight; /* per cent */
    int lock;              /* a descriptor; 0 if there is none */
} Ledger;

/* Makes the folder or takes it up again, for this process alone. A new one draws its seed, unless
 * one is given. */
bool ledger_open(const char *folder, const char *lab, uint64_t seed, Ledger *ledger, Error *error);
void ledger_close(Ledger *ledger);

/* Sets the weight of students' own tests, for this run and later ones. */
bool ledger_set_weight(Ledger *ledger, uint64_t tests_weight, Error *error);

Path ledger_path(const Ledger *ledger, const char *name);
bool ledger_write(const Ledger *ledger, const char *name, const Text *content, Error *error);

/* A submitted file is kept under its digest, never under its own name. */
bool ledger_keep_source(const Ledger *ledger, const Text *content, Digest *digest, Error *error);
Path ledger_source_path(const Ledger *ledger, const char *digest);

/* Adds everybody who has a record. */
bool ledger_recall(const Ledger *ledger, Members *members, Error *error);

/* The caller owns the reference. NULL if there is no record, or it is damaged. */
json_t *record_load(const Ledger *ledger, const Member *member);
bool record_save(const Ledger *ledger, const Member *member, const json_t *record, Error *error);

/* A string field; empty if the object is NULL or lacks it. */
const char *record_text(const json_t *object, const char *key);

#endif
