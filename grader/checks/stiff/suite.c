#include "problems.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "Stiff systems",
    .stages = {&(Stage){"stiffness", .checks = stiffness_checks, .points = 30},
               &(Stage){"newton", .checks = newton_checks, .points = 30},
               &(Stage){"stepper", .checks = stepper_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 8,
};
