/* Helpers for messages that name files. */
#ifndef SIMLAB_CLI_STUDENT_SAY_H
#define SIMLAB_CLI_STUDENT_SAY_H

/* printf, made safe for a terminal. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The path less the working folder, if it lies inside that. It points into `path`. */
const char *short_path(const char *path);

#endif
