/* The map of which check catches which defect. */
#ifndef SIMLAB_VARIANTS_AUTHOR_MAP_H
#define SIMLAB_VARIANTS_AUTHOR_MAP_H

#include "variants/author/cases.h"

/* Adds it in the dot language. The cases have been swept. */
void map_describe(const Cases *cases, Text *graph);

#endif
