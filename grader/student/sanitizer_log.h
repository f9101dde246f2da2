/* Puts AddressSanitizer's log into a student's terms. Each function adds indented lines to `out`.
 */
#ifndef SIMLAB_WORKBENCH_TRACE_H
#define SIMLAB_WORKBENCH_TRACE_H

#include "sandbox/reply.h"

/* How the sanitizer must print a frame of a stack: its line, function and file. */
#define TRACE_FRAME_FORMAT "frame %l %f %s"

/* `copy` is how the path ends under which `source` was compiled. */
void trace_describe(const char *log, const char *copy, const Text *source, Ending ending,
                    Text *out);

/* Says why no line can be given. */
void trace_excuse(const char *cause, Text *out);

#endif
