/* Tells whether two wrong files hold the same mistake, however it is written. */
#ifndef SIMLAB_AUTHORING_SYMPTOMS_H
#define SIMLAB_AUTHORING_SYMPTOMS_H

#include "authoring/sweep.h"
#include "authoring/verify_options.h"
#include "defects/catalogue.h"

/* Returns which checks failed on the first seed, and what they said. The caller frees it. */
char *symptoms_of(const Outcome *outcome);

/* Adds the symptoms of each defect that is in one of the functions that `options` asks for. */
bool add_catalogue_symptoms(const Judge *judge, const Catalogue *catalogue,
                            const VerifyOptions *options, StringList *symptoms, Error *error);

#endif
