/* Runs `verify` or `audit` on the lab that is named, or else on all of them. */
#ifndef SIMLAB_CLI_STAFF_EACH_LAB_H
#define SIMLAB_CLI_STAFF_EACH_LAB_H

#include "authoring/verify_options.h"
#include "cli/command.h"

/* `options` has the command's defaults. The user's lab, seeds, jobs, cc and out are read here. */
ExitStatus examine_each_lab(const Call *call, LabExaminer examine, VerifyOptions options,
                            Error *error);

#endif
