/* How each platform names the entries of a download, and how it lays out its gradebook. Each other
 * file in this folder holds the rules of one platform. */
#ifndef SIMLAB_CLASS_LAYOUTS_LAYOUT_H
#define SIMLAB_CLASS_LAYOUTS_LAYOUT_H

#include "base/list.h"

#include <stdint.h>

/* In the order in which they are tried: the platform with the most distinctive names is first. */
typedef enum {
    LAYOUT_MOODLE,
    LAYOUT_BLACKBOARD,
    LAYOUT_BRIGHTSPACE,
    LAYOUT_GITHUB,
    LAYOUT_AUTOLAB,
    LAYOUT_CANVAS,
    LAYOUT_PLAIN,
    LAYOUT_COUNT,
} Layout;

/* How to tell which of a student's uploads is the newest. */
typedef enum {
    ORDER_BY_NAME,     /* by a time or a number in its name */
    ORDER_BY_DOWNLOAD, /* the time at which the download was packed, and then the run */
    ORDER_BY_RUN,
} Order;

/* An entry's name, split into the platform's part and the student's. sender_free releases it. */
typedef struct {
    Text label; /* the same for all entries of one upload */
    Text path;  /* within what the student sent */
    Text login; /* optional: the sender, if that is beyond doubt */
    bool weak;  /* the name fits this platform, but is no evidence that the download is from it */
} Sender;

/* One way to read a label. A string may be empty, but is never NULL. */
typedef struct {
    char *id;
    char *name;
    char *title;      /* the assignment's title, if the label joins it to the id */
    char *reply;      /* the file name under which the platform imports feedback */
    uint64_t attempt; /* higher is newer */
    bool late;
    bool anonymous;
} NameReading;

/* The likeliest comes first. */
typedef struct {
    NameReading *items;
    size_t count;
} NameReadings;

/* The result of members_find; see class/members.h. */
typedef struct {
    const struct Members *members;
    const struct json_t *places;
    size_t count;
} Matches;

/* How well a reading fits the known students. A later value is a better fit. */
typedef enum {
    FIT_UNKNOWN,  /* nobody known has that id */
    FIT_CONFLICT, /* the name does not belong to the id, or it fits several people */
    FIT_LIKELY,   /* the id is known, but the name neither confirms nor contradicts it */
    FIT_SURE,
} Fit;

/* The members who sent an upload, according to one reading of its name. */
typedef struct {
    Fit fit;
    Matches people;
    bool group;         /* the upload is the work of all of `people` */
    bool by_name;       /* they were found by name, so no second id may be matched to them */
    const char *remark; /* optional: for staff, on a conflict or a doubt */
} Claim;

struct Sheet;

typedef struct {
    const char *name;
    Order order;
    bool marks_late; /* the names in its download mark late work */
    bool own_ids;    /* its ids are numbers that mean nothing in another platform's gradebook */
    bool ids_vary;   /* its ids differ from one assignment to the next */
    bool accounts;   /* its ids are in no gradebook, and are looked up with BY_ACCOUNT */

    /* Splits an entry's path. Returns false if this platform did not write the name. `around` is
     * the name of the folder that holds `path`. */
    bool (*split)(const char *around, const char *path, Sender *sender);
    /* Adds at least one reading of a label that `split` gave. */
    void (*read)(const char *label, NameReadings *readings);
    Claim (*claim)(const struct Members *members, const NameReading *reading);

    /* Optional: a file of an upload that names its sender, and the function that reads it. */
    const char *receipt;
    void (*read_receipt)(const char *text, Text *login);
    const char *clutter; /* optional: a file that the platform adds to a download */

    /* Optional: finds the columns of a gradebook. Returns false if it is not this platform's. See
     * class/sheet.h. */
    bool (*find_columns)(struct Sheet *sheet);
} LayoutRules;

extern const LayoutRules moodle_rules, blackboard_rules, brightspace_rules, github_rules,
    autolab_rules, canvas_rules, plain_rules;

const LayoutRules *layout_rules(Layout layout);
const char *layout_name(Layout layout);
Layout layout_named(const char *name); /* LAYOUT_COUNT if there is none */

void sender_free(Sender *sender);
void readings_free(NameReadings *readings);

/* Adds to `odd` each plain id that looks more like a file's name than a student's. */
void plain_find_odd(const StringList *ids, const char *lab, StringList *odd);

/* ---- What the platforms' files share ---- */

#define DIGITS "0123456789"

/* The end of a path's first part. */
const char *part_end(const char *path);
void add_between(Text *out, const char *start, const char *end);

/* Adds a reading whose id is the text from `id` to `end`. Its other fields are empty. */
NameReading *add_reading(NameReadings *readings, const char *id, const char *end);
void set_between(char **string, const char *start, const char *end);

/* Adds each reading of "<title><separator><login>". Both parts may contain the separator. */
void add_titled_readings(const char *label, const char *end, char separator,
                         NameReadings *readings);

/* The `claim` of a platform whose ids are logins, which any gradebook may have. It also accepts a
 * team's name. */
Claim claim_by_login(const struct Members *members, const NameReading *reading);

#endif
