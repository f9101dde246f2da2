/* Runs `verify` or `audit` on the lab that is named, or else on all of them. */
#ifndef SIMLAB_CLI_STAFF_PROOFS_H
#define SIMLAB_CLI_STAFF_PROOFS_H

#include "cli/command.h"
#include "variants/author/proof.h"

/* Reads the options lab, seeds, jobs, cc and out over the command's own `options`. */
ExitStatus prove_labs(const Call *call, Proof proof, ProofOptions options, Error *error);

#endif
