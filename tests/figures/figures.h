/* `make figures` prints the worked figures that the handouts quote, and some other known results.
 * Each <lab>.c is linked with that lab's reference, and prints an id and a value for each figure.
 * Each row of <lab>.tsv has an id, the expected value, its tolerance and a description. */
#ifndef SIMLAB_TESTS_FIGURES_H
#define SIMLAB_TESTS_FIGURES_H

void figures(void);
void figure(const char *id, double value);

#endif
