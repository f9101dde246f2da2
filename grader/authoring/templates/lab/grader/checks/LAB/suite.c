#include "known-physics.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "A mass on a spring",
    .stages = {&model_stage, &stepper_stage, &diagnostics_stage, &simulator_stage},
};
