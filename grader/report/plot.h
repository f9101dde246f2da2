/* Draws exhibits with gnuplot. */
#ifndef SIMLAB_REPORT_PLOT_H
#define SIMLAB_REPORT_PLOT_H

#include "judge/exhibit.h"
#include "kit/kit.h"

/* Adds a gnuplot script for each plot of the exhibit. A plain table has none, and nor has an
 * exhibit with no number that its axes can show. If the check has `failed`, a trajectory also gets
 * a plot of its largest gap. */
bool plot_exhibit(const Kit *kit, const Exhibit *exhibit, bool failed, StringList *scripts,
                  Error *error);

/* Fills the empty `pictures` with an SVG document for each of those scripts. */
bool plots_draw(const StringList *scripts, StringList *pictures, Error *error);

#endif
