/* Everybody whom a run knows: from the gradebook, the key, the teams, and the uploads' names. */
#ifndef SIMLAB_CLASS_MEMBERS_H
#define SIMLAB_CLASS_MEMBERS_H

#include "class/uploads.h"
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
    STATUS_EXCUSED,
    STATUS_COUNT,
} Status;

typedef enum {
    LATE_UNKNOWN,
    LATE_NO,
    LATE_YES,
} Lateness;

/* A file that is graded. */
typedef struct {
    const SentFile *file; /* NULL if there is none */
    const Upload *upload;
    const KeyEntry *variant; /* the one that its token names, if any */
} Work;

/* What overrides.csv says about one student. */
typedef struct {
    StringList reasons; /* empty if it says nothing */
    double score;       /* NaN unless it is set by hand */
    double adjust;
    bool excused;
    bool waived;
} Override;

/* Owns its strings and lists. */
typedef struct Member {
    Student student;   /* its group is the team from TEAMS */
    size_t place;      /* in the order in which they were added */
    StringList notes;  /* what needs a human */
    StringList advice; /* what the student is told too */
    bool listed;       /* has a line in scores.csv even without an upload */
    bool from_key;     /* known only from the key, whose names may be spelt in any way */
    const struct GradebookRow *row; /* optional */

    /* From the uploads. */
    const Upload **uploads;
    size_t upload_count;
    const char *account; /* optional: the platform's id that was tied to them by a name alone */
    bool disputed;       /* an upload may be theirs, or somebody else's */
    bool unplaced;       /* stands for such an upload */
    Layout layout;
    Lateness late;
    const Upload *reply_to; /* optional: the one under whose name the feedback goes back */

    const KeyEntry *own; /* optional: what the key says they were issued */
    Work work;
    Work suite;
    char *message;      /* why there is no work; NULL if there is */
    StringList ignored; /* advice that matters only if the work loses points */
    bool faulted;
    Override override;

    const SentFile **reports; /* the newest first */
    size_t report_count;
    bool in_marks_table;
    double mark; /* of the report; NaN if it is not marked */
    Text comment;

    Status status;
    double code; /* what the work and the tests give towards the score; NaN if they have no score */
    double earned; /* before any penalty or override; NaN if there is none */
    double score;
} Member;

/* What a member can be looked up by. */
typedef enum {
    BY_ID,        /* the one that the gradebook's platform uses */
    BY_ALIAS,     /* that id, the institution's, a login, or an address, also up to its @ */
    BY_ACCOUNT,   /* a GitHub login, or an id of Brightspace */
    BY_OUTPUT_ID, /* the one in scores.csv, once members_settle_ids has run */
    BY_NAME,      /* its words, in any order */
    BY_LETTERS,   /* a name's letters, in any order */
    BY_TEAM,      /* from TEAMS */
    BY_GROUP,     /* from Moodle's worksheet */
    BY_LABEL,     /* of an upload that is not tied to a person; letter case counts */
} Lookup;

/* Starts as {.sheet = LAYOUT_COUNT}. */
typedef struct Members {
    Member **items;
    size_t count;
    json_t *index;
    Layout sheet;     /* whose gradebook was given; LAYOUT_COUNT if none was */
    bool has_roster;  /* GitHub Classroom's */
    StringList notes; /* about no one student */
} Members;

/* Adds a new member, who can be looked up by the id and the name. */
Member *members_add(Members *members, const char *id, const char *name);

/* The same, for one who must not be taken for anybody: only the label finds them. */
Member *members_add_unplaced(Members *members, const char *id, const char *label);

/* Lets one more value find the member. An empty value finds nobody. */
void members_index(Members *members, const Member *member, Lookup lookup, const char *value);

void members_index_address(Members *members, const Member *member, const char *address);

/* For a line of a table that names a student. Returns the member with that id of any kind, who is
 * added if there is no gradebook. Otherwise it adds a note, and returns NULL. */
Member *members_list(Members *members, const char *id, const char *table, size_t line);

Matches members_find(const Members *members, Lookup lookup, const char *value);

Member *match_at(Matches matches, size_t index);

void member_set_id(Member *member, const char *id);

/* Makes the ids distinct, since each names files. */
void members_settle_ids(Members *members);

/* Drops those who are neither listed nor have an upload, and sorts by id. Nobody can be found or
 * added afterwards. */
void members_close(Members *members);
void members_free(Members *members);

/* Whether the work has a score, to which only the report's mark is still to be added. */
bool awaits_mark(const Member *member);

/* Adds a note, unless the member has the same one. */
void member_note(Member *member, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Notes a fault of the grader or the machine, which leaves the member's record as it is. */
void member_fault(Member *member, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds "1001 (Jane Doe)" to `out`, on one line. */
void member_label(const Member *member, Text *out);

const char *status_name(Status status);
Status status_named(const char *name); /* STATUS_COUNT if there is none */

#endif
