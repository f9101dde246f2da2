/* A student's folder in $T/student, shaped like a bundle of the rigid_body lab. Its issued file,
 * and at first its own, is tests/fixtures/sample.c, which is correct. */
#ifndef SIMLAB_TESTS_STUDENT_FOLDER_H
#define SIMLAB_TESTS_STUDENT_FOLDER_H

#include "support/shell.h"

#define STUDENT_FILE "labs/rigid_body/rigid_body.c"

/* The start of a command that runs simlab there. */
#define AS_STUDENT "cd $T/student && build/simlab "

/* The same, where no program but the compiler can be found. */
#define AS_STUDENT_WITHOUT_TOOLS "cd $T/student && PATH=$T/bin build/simlab "

/* The same, as a user whom permissions stop. */
#define AS_UNPRIVILEGED_STUDENT                                                                    \
    "cd $T/student && $([ $UID = 0 ] && echo setpriv --reuid=65534 --regid=65534 --clear-groups) " \
    "build/simlab "

void student_folder_open(void);

/* Replaces the first `old` in the student's file. */
void student_file_edit(const char *old, const char *replacement);

/* The last line of a command's output, with its line end. */
const char *last_line(const char *output);

int count_of(const char *text, const char *part);

#endif
