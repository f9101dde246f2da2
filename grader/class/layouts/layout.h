/* How each platform names the entries of a download, and how it lays out its sheet of grades. Each
 * other file of this folder holds the rules of one platform. */
#ifndef SIMLAB_CLASS_LAYOUTS_LAYOUT_H
#define SIMLAB_CLASS_LAYOUTS_LAYOUT_H

#include "base/list.h"

#include <stdint.h>

/* From the most telling names to the least. */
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

/* What tells which of a student's uploads is the newest. */
typedef enum {
    ORDER_BY_NAME,     /* a time or a number in it */
    ORDER_BY_DOWNLOAD, /* the time at which the download was packed, and then the run */
    ORDER_BY_RUN,
} Order;

/* An entry's name, cut in two. sender_free releases it. */
typedef struct {
    Text label; /* the same for all entries of one upload */
    Text path;  /* within what the student sent */
    Text login; /* optional: the sender, if that is beyond doubt */
    bool weak;  /* other names look like this too, so it does not tell the layout */
} Sender;

/* One way to read a label. A string may be empty, but is never NULL. */
typedef struct {
    char *id;
    char *name;
    char *title;      /* the assignment's, where it runs into the id */
    char *reply;      /* the name under which the platform takes feedback back */
    uint64_t attempt; /* higher is newer */
    bool late;
    bool anonymous;
} NameReading;

/* The likeliest comes first. */
typedef struct {
    NameReading *items;
    size_t count;
} NameReadings;

/* The members whom a value finds; see class/members.h. */
typedef struct {
    const struct Members *members;
    const struct json_t *places;
    size_t count;
} Matches;

/* In rising order. */
typedef enum {
    FIT_UNKNOWN,  /* nobody known has that id */
    FIT_CONFLICT, /* the name is not that of the id, or it fits several people */
    FIT_LIKELY,   /* the id is known, and the name proves nothing */
    FIT_SURE,
} Fit;

/* Whom a reading points to. */
typedef struct {
    Fit fit;
    Matches people;
    bool group;         /* it is the work of them all */
    bool by_name;       /* so no second id may point to the same people */
    const char *remark; /* optional: for staff, on a conflict or a doubt */
} Claim;

struct Sheet;

typedef struct {
    const char *name;
    Order order;
    bool marks_late; /* in the names of its download */
    bool own_ids;    /* its ids are numbers that mean nothing in another platform's sheet */
    bool ids_vary;   /* from one assignment to the next */
    bool accounts;   /* its ids are in no sheet, and are looked up with BY_ACCOUNT */

    /* False if the platform did not write that name. `around` is the folder that holds `path`. */
    bool (*split)(const char *around, const char *path, Sender *sender);
    /* Adds at least one reading of a label that `split` gave. */
    void (*read)(const char *label, NameReadings *readings);
    Claim (*claim)(const struct Members *members, const NameReading *reading);

    /* Optional: a file of an upload that names its sender, and the function that reads it. */
    const char *receipt;
    void (*read_receipt)(const char *text, Text *login);
    const char *clutter; /* optional: a file that the platform adds to a download */

    /* Optional: false if the sheet is not this platform's. See class/sheet.h. */
    bool (*find_columns)(struct Sheet *sheet);
} LayoutRules;

extern const LayoutRules moodle_rules, blackboard_rules, brightspace_rules, github_rules,
    autolab_rules, canvas_rules, plain_rules;

const LayoutRules *layout_rules(Layout layout);
const char *layout_name(Layout layout);
Layout layout_named(const char *name); /* LAYOUT_COUNT if there is none */

void sender_free(Sender *sender);
void readings_free(NameReadings *readings);

/* Adds to `odd` those plain ids that look more like names of files. */
void plain_find_odd(const StringList *ids, const char *lab, StringList *odd);

/* ---- What the platforms' files share ---- */

#define DIGITS "0123456789"

/* The end of a path's first part. */
const char *part_end(const char *path);
void add_between(Text *out, const char *start, const char *end);

/* Adds a reading with this id, in which all else is empty. */
NameReading *add_reading(NameReadings *readings, const char *id, const char *end);
void set_between(char **string, const char *start, const char *end);

/* For "<title><separator><login>", where both parts may hold the separator. */
void add_titled_readings(const char *label, const char *end, char separator,
                         NameReadings *readings);

/* For a platform whose ids are logins, which any sheet may hold. A team's name will do too. */
Claim claim_by_login(const struct Members *members, const NameReading *reading);

#endif
