/* Which functions of a C file use which. */
#ifndef SIMLAB_AUTHORING_CALL_GRAPH_H
#define SIMLAB_AUTHORING_CALL_GRAPH_H

#include <stdbool.h>

/* Whether `caller` is `callee`, or names it, directly or through other functions of the file. */
bool function_reaches(const char *source, const char *caller, const char *callee);

#endif
