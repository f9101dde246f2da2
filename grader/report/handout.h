/* A handout or a page of the manual, as one HTML page that needs no network. */
#ifndef SIMLAB_REPORT_HANDOUT_H
#define SIMLAB_REPORT_HANDOUT_H

#include "kit/kit.h"

/* Adds the page to `out`. It needs pandoc; without Graphviz, a figure stays as its dot text. A link
 * to another handout's .md leads to its .html. Other links are left alone, which suits a page that
 * is kept beside its Markdown; for one that is not, `way_back` is the path from the page's folder
 * to the Markdown's. Otherwise it is NULL. */
bool handout_html(const Kit *kit, const char *markdown, const char *way_back, Text *out,
                  Error *error);

#endif
