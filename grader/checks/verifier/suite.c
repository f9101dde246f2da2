#include "bench.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "Verify the verifier",
    .stages = {&(Stage){"convergence", .checks = convergence_checks, .points = 30},
               &(Stage){"cross-check", .checks = cross_check_checks, .points = 30},
               &(Stage){"invariants", .checks = invariants_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 10,
};
