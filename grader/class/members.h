/* The members of a class: every student in the gradebook, the key, the teams or an upload. */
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
    const KeyEntry *variant; /* the variant that its token names, if any */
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
    size_t place;      /* the member's index in Members, until members_close */
    StringList notes;  /* for staff, in attention.txt */
    StringList advice; /* for both staff and the student */
    bool listed;       /* has a line in scores.csv even without an upload */
    bool from_key;     /* known only from the key, whose names may be spelt in any way */
    const struct GradebookRow *row; /* optional */

    /* From the uploads. */
    const Upload **uploads;
    size_t upload_count;
    const char *account; /* optional: the platform's id that was matched to them by name alone */
    bool disputed;       /* an upload may be theirs, or somebody else's */
    bool unplaced; /* is no known student, and only holds an upload whose sender is uncertain */
    Layout layout;
    Lateness late;
    const Upload *reply_to; /* optional: the upload after which the feedback is named */

    const KeyEntry *own; /* optional: what the key says they were issued */
    Work work;
    Work suite;
    char *message;      /* why there is no work; NULL if there is */
    StringList ignored; /* advice that is given only if the work loses points */
    bool faulted;
    Override override;

    const SentFile **reports; /* the newest first */
    size_t report_count;
    bool in_marks_table;
    double mark; /* of the report; NaN if it is not marked */
    Text comment;

    Status status;
    double code;   /* the points from the work and the tests; NaN if they have no score */
    double earned; /* before any penalty or override; NaN if there is none */
    double score;
} Member;

/* What a member can be looked up by. */
typedef enum {
    BY_ID, /* the id on the gradebook's platform */
    /* that id, the institution's id, a login, or an email address, whole or up to its @ */
    BY_ALIAS,
    BY_ACCOUNT,   /* a GitHub login, or an id of Brightspace */
    BY_OUTPUT_ID, /* the id in scores.csv, once members_settle_ids has run */
    BY_NAME,      /* the words of the name, in any order */
    BY_LETTERS,   /* a name's letters, in any order */
    BY_TEAM,      /* from TEAMS */
    BY_GROUP,     /* from Moodle's worksheet */
    BY_LABEL,     /* the label of an upload that has no known sender; letter case counts */
} Lookup;

/* Starts as {.sheet = LAYOUT_COUNT}. */
typedef struct Members {
    Member **items;
    size_t count;
    json_t *index;
    Layout sheet;     /* the platform of the gradebook; LAYOUT_COUNT if there is none */
    bool has_roster;  /* GitHub Classroom's */
    StringList notes; /* notes that are not about a single student */
} Members;

/* Adds a new member, who can be looked up by the id and the name. */
Member *members_add(Members *members, const char *id, const char *name);

/* Adds a member to hold an upload whose sender is uncertain. Only BY_LABEL finds this member. */
Member *members_add_unplaced(Members *members, const char *id);

/* Makes members_find return the member for this value too. An empty value is ignored. */
void members_index(Members *members, const Member *member, Lookup lookup, const char *value);

void members_index_address(Members *members, const Member *member, const char *address);

/* Finds the student whom a line of a table names, by any kind of id, and marks them as listed.
 *
 * If there is no gradebook, an unknown student is added. If the id fits several people, or nobody
 * in the gradebook, it adds a note and returns NULL. */
Member *members_list(Members *members, const char *id, const char *table, size_t line);

Matches members_find(const Members *members, Lookup lookup, const char *value);

Member *match_at(Matches matches, size_t index);

void member_set_id(Member *member, const char *id);

/* Makes the ids distinct, because each id is used as a file name. */
void members_settle_ids(Members *members);

/* Removes the members who are not listed and have no upload, and sorts the rest by id. Nobody can
 * be looked up or added afterwards. */
void members_close(Members *members);
void members_free(Members *members);

/* Whether the work has a score, and only the report's mark is still missing. */
bool awaits_mark(const Member *member);

/* Adds a note, unless the member has the same one. */
void member_note(Member *member, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Notes a fault of the grader or the machine. The member's record is then left as it is. */
void member_fault(Member *member, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds "1001 (Jane Doe)" to `out`, on one line. */
void member_label(const Member *member, Text *out);

const char *status_name(Status status);
Status status_named(const char *name); /* STATUS_COUNT if there is none */

#endif
