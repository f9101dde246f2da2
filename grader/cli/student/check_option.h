/* Which check a command is about. */
#ifndef SIMLAB_CLI_STUDENT_CHECK_OPTION_H
#define SIMLAB_CLI_STUDENT_CHECK_OPTION_H

#include "cli/subject.h"

#define CHECK_OPTION                                                                               \
    {                                                                                              \
        "check", "NAME", "the check (default the first that fails)"                                \
    }

/* The one that is named, or else the first that fails, or else NULL. */
bool call_check(const Call *call, const Result *verdict, const CheckResult **check, Error *error);

/* Adds the names of all, separated by commas. */
void add_check_names(const Result *verdict, Text *out);

/* For --rerun: the lab and the check that is to be run again. The file is not read. */
bool call_rerun(const Call *call, Subject *subject, Error *error);

#endif
