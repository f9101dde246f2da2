#include "attitudes.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "Quaternion attitude propagation",
    .stages = {&(Stage){"algebra", .checks = algebra_checks, .points = 30},
               &(Stage){"update", .needs = "algebra", .checks = update_checks, .points = 30},
               &(Stage){"propagator", .checks = propagator_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 3,
};
