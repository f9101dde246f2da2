/* Draws exhibits with gnuplot. */
#ifndef SIMLAB_REPORT_PLOT_H
#define SIMLAB_REPORT_PLOT_H

#include "judge/exhibit.h"
#include "kit/kit.h"

/* Adds an SVG document for each plot of the exhibit. A plain table has none, and nor has an exhibit
 * with no number that its axes can show. The trajectory of a check that `failed` gets a plot of its
 * largest gap. */
bool plot_exhibit(const Kit *kit, const Exhibit *exhibit, bool failed, StringList *pictures,
                  Error *error);

#endif
