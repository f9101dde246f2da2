/* Puts AddressSanitizer's log into a student's terms. Each function adds indented lines to `out`.
 */
#ifndef SIMLAB_STUDENT_SANITIZER_LOG_H
#define SIMLAB_STUDENT_SANITIZER_LOG_H

#include "sandbox/reply.h"

/* How the sanitizer must print a frame of a stack: its line, function and file. */
#define SANITIZER_FRAME_FORMAT "frame %l %f %s"

/* `copy` is how the path ends under which `source` was compiled. */
void sanitizer_log_describe(const char *log, const char *copy, const Text *source, Ending ending,
                            Text *out);

/* Says why no line can be given. */
void say_why_no_line(const char *cause, Text *out);

#endif
