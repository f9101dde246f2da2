#include "problems.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "Adaptive steps",
    .stages = {&(Stage){"steppers", .checks = steppers_checks, .points = 30},
               &(Stage){"control", .checks = control_checks, .points = 30},
               &(Stage){"solver", .needs = "control", .checks = solver_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 6,
};
