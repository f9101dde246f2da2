/* The map of which check catches which defect. */
#ifndef SIMLAB_AUTHORING_DEFECT_MAP_H
#define SIMLAB_AUTHORING_DEFECT_MAP_H

#include "authoring/verify_files.h"

/* Adds the map to `graph`, in Graphviz's dot language. The files must have been graded already. */
void defect_map_describe(const VerifyFiles *files, Text *graph);

#endif
