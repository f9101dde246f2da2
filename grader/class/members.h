/* Everybody whom a run knows: from the download, from earlier runs, and from the gradebook. */
#ifndef SIMLAB_CLASS_MEMBERS_H
#define SIMLAB_CLASS_MEMBERS_H

#include "class/download/filename.h"
#include "class/download/sender.h"
#include "issue/key.h"

#include <jansson.h>

typedef enum {
    STATUS_GRADED,
    STATUS_COMPILE_ERROR,
    STATUS_UNCHANGED,
    STATUS_NO_SOURCE,
    STATUS_AMBIGUOUS,
    STATUS_REFUSED,
    STATUS_GRADER_ERROR,
    STATUS_MISSING,
    STATUS_COUNT,
} Status;

typedef enum {
    LATE_UNKNOWN,
    LATE_NO,
    LATE_YES,
} Lateness;

/* SHA-256 in hexadecimal. */
typedef struct {
    char text[65];
} Digest;

typedef struct {
    char *path; /* in the download */
    Digest digest;
    Match match;
    uint64_t attempt;
    bool too_large;          /* then it has no digest */
    bool unchanged;          /* found out only where there are several */
    const KeyEntry *variant; /* the one that its token names, if any */
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
} Candidates;

/* Owns its strings and lists. */
typedef struct {
    Student student;
    StringList notes; /* what needs a human */

    /* From the download. */
    bool sent;
    Layout layout;
    Lateness late;
    uint64_t attempt;
    char *reply; /* the platform's name for the feedback; may be NULL or empty */
    Candidates sources;
    Candidates suites;
    StringList others; /* the first few files */
    size_t entries;
    uint64_t room;     /* for more unpacked bytes */
    const char *limit; /* the first that was passed, if any */

    const struct GradebookRow *row; /* optional */
    const KeyEntry *own;            /* optional: what the key says they were issued */
    const Candidate *work;          /* optional */
    bool faulted;
    char *reason; /* for the override, if there is one */

    Status status;
    double score; /* NaN if there is none; an override's from the start */
} Member;

/* Starts as {0}. */
typedef struct {
    Member **items;
    size_t count;
    json_t *index;
    StringList notes; /* about no one student */
} Members;

/* Ids are compared by id_compare. members_find returns NULL for a stranger; members_add returns the
 * member who is there already. */
Member *members_find(const Members *members, const char *id);
Member *members_add(Members *members, const char *id);

/* By id. Nobody can be found or added afterwards. */
void members_sort(Members *members);
void members_free(Members *members);

/* Notes a fault of the grader or the machine, which leaves the member's record as it is. */
void member_fault(Member *member, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds "1001 (Jane Doe)" to `out`, on one line. */
void member_label(const Member *member, Text *out);

const char *status_name(Status status);
Status status_named(const char *name); /* STATUS_COUNT if there is none */

Digest digest_of(const Text *content);

/* Frees the old string and keeps a copy of the new. */
void replace_string(char **string, const char *text);

#endif
