/* Compares what two runs of one driver print. */
#ifndef SIMLAB_AUTHORING_RUN_GAP_H
#define SIMLAB_AUTHORING_RUN_GAP_H

/* Returns the largest difference between two cells of the tables, divided by the largest absolute
 * value in that column of `reference`. If the tables differ in their number of cells, the result is
 * at least that relative difference. */
double run_gap(const char *csv, const char *reference);

#endif
