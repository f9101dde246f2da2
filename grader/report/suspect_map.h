/* The map from a result's checks to the functions under suspicion. Each adds to `out`. */
#ifndef SIMLAB_REPORT_SUSPECT_MAP_H
#define SIMLAB_REPORT_SUSPECT_MAP_H

#include "judge/result.h"

/* As an SVG document, drawn by Graphviz. */
bool suspect_map_picture(const Kit *kit, const Result *result, Text *out, Error *error);

/* As an HTML table. */
void suspect_map_table(const Result *result, Text *out);

/* "ok", "FAIL" or "skip". */
const char *status_mark(CheckStatus status);

#endif
