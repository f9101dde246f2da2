/* Runs one check again in a fresh start of this program, under a sanitizer or a debugger. It is for
 * one's own code, and judges nothing. */
#ifndef SIMLAB_STUDENT_RERUN_H
#define SIMLAB_STUDENT_RERUN_H

#include "judge/judge.h"

/* Builds <lab>.so in `folder`, with more flags for the compiler. */
bool rerun_build(const Judge *judge, const Text *source, const char *flags, const char *folder,
                 Error *error);

/* Adds the command line that starts it in that folder: `simlab <command> --rerun KIND ...`. Of a
 * check that lists cases, only the failing case is run, or else the first. */
void rerun_arguments(const Judge *judge, uint64_t seed, const CheckResult *check,
                     const char *command, const char *kind, StringList *argv);

/* The restarted program's side. `plan` is the value of --plan, or NULL. With `in_this_process`, the
 * first experiment runs without a child, and ends the program. */
bool rerun_check(const Judge *judge, JudgeOptions options, const char *plan, bool in_this_process,
                 Error *error);

#endif
