/* What most commands are about: a lab, its judge, and one file. */
#ifndef SIMLAB_CLI_SUBJECT_H
#define SIMLAB_CLI_SUBJECT_H

#include "cli/command.h"
#include "student/issued_header.h"

/* The largest whole number that every JSON reader keeps exact. */
#define MOST_SEED ((UINT64_C(1) << 53) - 1)

/* subject_free releases it, also after a failure. */
typedef struct {
    Judge judge;
    JudgeOptions options;
    Path path;
    Text source;        /* as it was saved */
    Text variables;     /* what to type after a make target to mean the same: LAB=x SEED=7 */
    HeaderState header; /* of the header beside the file, once the file has been read */
} Subject;

/* The lab is the one named, or else the one that the file is named after, or else the only one. */
bool call_lab(const Call *call, Lab *lab, Error *error);
bool call_judge(const Call *call, Judge *judge, Error *error);

/* Adds the lab that is named, or else all of them. */
void call_labs(const Call *call, StringList *names);

/* Adds the words of ARGS. */
void call_arguments(const Call *call, StringList *arguments);

/* Adds " NAME=value" for each of these make variables that was given. Spaces separate them. */
void call_repeat(const Call *call, const char *names, Text *out);

/* Reads the options lab, src, seed and cc, and the file. If the header beside the file has been
 * changed, it says so on standard error. */
bool subject_open(const Call *call, Subject *subject, Error *error);
bool subject_open_lab(const Call *call, const Lab *lab, Subject *subject, Error *error);

/* The same, for a file that need not exist: it is not read. */
bool subject_locate(const Call *call, const Lab *lab, Subject *subject, Error *error);
void subject_free(Subject *subject);

#endif
