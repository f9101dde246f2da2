/* Where things are: the kit (a checkout, a bundle or an installation), a private course folder of
 * the same shape, and the files of one lab. */
#ifndef SIMLAB_KIT_KIT_H
#define SIMLAB_KIT_KIT_H

#include "base/file.h"

#define SIMLAB_VERSION "1.1.0"

enum {
    LAB_NAME_SIZE = 41,
};

typedef struct {
    Path root;     /* holds labs/ and grader/ */
    Path programs; /* holds this program and checks/<lab>.so */
    bool installed;
    Path course; /* absolute; empty if there is none */
} Kit;

typedef struct {
    const Kit *kit;
    char name[LAB_NAME_SIZE];
    bool in_course; /* a course's lab hides the kit's of the same name */
} Lab;

typedef enum {
    LAB_FOLDER,
    LAB_HEADER, /* the one to compile against: in a bundle, the copy in .issued */
    LAB_SOURCE, /* the file that a student edits */
    LAB_DRIVER,
    LAB_TESTS,
    LAB_SCENE,  /* optional: the moving picture for `plot` */
    LAB_RUNS,   /* optional: how `plot` and `study` run the driver */
    LAB_CHECKS, /* a folder */
    LAB_HANDOUT,
    LAB_ANSWERS, /* the folder under reference/ */
    LAB_REFERENCE,
} LabPart;

/* Finds the kit from the program's own place. `course` may be NULL. */
bool kit_locate(const char *course, Kit *kit, Error *error);

/* What a suggested command starts with: "make", or "simlab" once an installed kit is located. */
const char *command_prefix(void);

/* For a command that adds files: an installed kit is replaced whole by the next installation, so
 * there they must go into a course. */
bool kit_accepts_additions(const Kit *kit, Error *error);

/* grader/<module>/templates/<name>. */
Path kit_template(const Kit *kit, const char *module, const char *name);

/* Adds the names of all labs, sorted. */
void kit_labs(const Kit *kit, StringList *names);

/* Lower-case letters, digits and underscores, starting with a letter. */
bool lab_name_is_valid(const char *name);

/* The lab borrows the kit. */
bool lab_find(const Kit *kit, const char *name, Lab *lab, Error *error);

Path lab_path(const Lab *lab, LabPart part);

/* Where the lab's checks are, once they have been compiled. */
Path lab_built_checks(const Lab *lab);

#endif
