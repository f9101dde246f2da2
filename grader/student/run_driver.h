/* Builds a lab's driver around a file, and runs it. */
#ifndef SIMLAB_STUDENT_RUN_DRIVER_H
#define SIMLAB_STUDENT_RUN_DRIVER_H

#include "judge/judge.h"

/* The CSV goes to standard output or, with a time limit, into `csv` if that is not NULL. False if
 * the file does not compile, or the run does not end well. */
bool run_driver(const Judge *judge, const Text *source, const StringList *arguments, Text *csv,
                Error *error);

/* For many runs: the driver is compiled once, around any complete file, into `program`,
 * and then runs on libraries from library_build. */
bool driver_compile(const Judge *judge, const Text *source, Text *program, Error *error);
bool driver_run_library(const Judge *judge, const Text *program, const Library *library,
                        const StringList *arguments, Text *csv, Error *error);

#endif
