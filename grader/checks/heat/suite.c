#include "problems.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "Heat in a rod",
    .stages = {&(Stage){"lines", .checks = lines_checks, .points = 30},
               &(Stage){"jacobian", .checks = jacobian_checks, .points = 30},
               &(Stage){"solver", .checks = solver_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 9,
};
