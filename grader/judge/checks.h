/* The header that checks without cases include. Checks with cases include judge/cases.h. */
#ifndef SIMLAB_JUDGE_CHECKS_H
#define SIMLAB_JUDGE_CHECKS_H

#include "judge/experiment.h"
#include "judge/motion.h"
#include "judge/suite.h"
#include "measure/norms.h"

#include <check.h>
#include <math.h>

#endif
