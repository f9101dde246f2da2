/* Runs a simulator, which is a lab's driver or any other program, and reads its rows as they come.
 */
#ifndef SIMLAB_STUDENT_SIMULATOR_H
#define SIMLAB_STUDENT_SIMULATOR_H

#include "base/process.h"
#include "student/rows.h"

enum {
    USUAL_RUN_SECONDS = 20,
    MOST_RUN_SECONDS = 86400,
};

/* The launch names the program and its time limit. False if it fails, takes too long, or prints
 * what `rows` refuses; the rows before that have been taken. Whatever it started ends with it. */
bool simulator_read(const Launch *launch, Rows *rows, Error *error);

bool simulator_ended_well(const Exit *exit, Error *error);

#endif
