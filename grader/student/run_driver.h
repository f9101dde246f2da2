/* Builds a lab's driver around a file, and runs it confined. */
#ifndef SIMLAB_STUDENT_RUN_DRIVER_H
#define SIMLAB_STUDENT_RUN_DRIVER_H

#include "judge/judge.h"
#include "student/rows.h"

/* A driver that is ready to run. driver_close removes it, also after a failure to open. */
typedef struct {
    const Judge *judge;
    Path folder;
    bool open;
} Driver;

/* False if the file does not compile. */
bool driver_open(const Judge *judge, const Text *source, Driver *driver, Error *error);
void driver_close(Driver *driver);

/* For many files: the driver is compiled once, around any complete file, into `program`, and is
 * then opened on libraries from library_build. */
bool driver_compile(const Judge *judge, const Text *source, Text *program, Error *error);
bool driver_open_compiled(const Judge *judge, const Text *program, const Library *library,
                          Driver *driver, Error *error);

/* Runs it with no time limit, and lets it print to this program's own streams. */
bool driver_print(const Driver *driver, const StringList *arguments, Error *error);

/* Runs it with a limit on CPU time, and adds what it prints to `csv`, whatever that is. */
bool driver_capture(const Driver *driver, const StringList *arguments, Text *csv, Error *error);

/* Runs it for at most that long, as simulator_read does. */
bool driver_read(const Driver *driver, const StringList *arguments, double seconds, Rows *rows,
                 Error *error);

/* Adds name=value for each parameter that the driver's help lists. */
void driver_defaults(const Driver *driver, StringList *settings);

#endif
