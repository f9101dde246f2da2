/* Compares what two runs of one driver print. */
#ifndef SIMLAB_AUTHORING_RUN_GAP_H
#define SIMLAB_AUTHORING_RUN_GAP_H

/* The largest difference between the two tables, as a share of the largest size in that column of
 * `reference`. A difference in the number of cells counts too, as a share of that number. */
double run_gap(const char *csv, const char *reference);

#endif
