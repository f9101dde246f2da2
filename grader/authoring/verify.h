/* Verifies that correct files pass, wrong files fail as declared, and every check can fail. */
#ifndef SIMLAB_AUTHORING_VERIFY_H
#define SIMLAB_AUTHORING_VERIFY_H

#include "authoring/verify_options.h"

bool verify_lab(const Lab *lab, const VerifyOptions *options, Text *report, bool *sound,
                Error *error);

#endif
