#include "known-physics.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "A mass on a spring",
    .stages = {&(Stage){"model", .checks = model_checks, .points = 30}, &(Stage){"stepper", .checks = stepper_checks, .points = 30}, &(Stage){"diagnostics", .checks = diagnostics_checks, .points = 30}, &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
};
