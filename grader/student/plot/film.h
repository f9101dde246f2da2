/* One run of a lab's driver, and the markup that plays it in a browser. */
#ifndef SIMLAB_STUDENT_PLOT_FILM_H
#define SIMLAB_STUDENT_PLOT_FILM_H

#include "judge/judge.h"
#include "student/plot/sample.h"

/* film_free releases it, also after a failure. */
typedef struct {
    const Judge *judge;
    Text defaults;  /* name=value for each of the driver's parameters */
    Text arguments; /* those that the run was given */
    Rows rows;
    Sample sample;
    bool cut_short;
    Error trouble; /* why it was cut short */
} Film;

/* False if there is no row to show. A run that fails after some rows is kept, as cut short. */
bool film_take(const Judge *judge, const Text *source, const StringList *arguments, double seconds,
               Film *film, Error *error);

/* Adds the player, its data and its scripts, as a part of another page. */
bool film_markup(const Film *film, bool with_curves, Text *out, Error *error);

/* Adds a whole page. `file` is the name to show for the source. */
bool film_page(const Film *film, const char *file, Text *out, Error *error);

void film_free(Film *film);

#endif
