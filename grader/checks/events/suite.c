#include "curves.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "Events between steps",
    .stages = {&(Stage){"dense", .checks = dense_checks, .points = 30},
               &(Stage){"root", .checks = root_checks, .points = 30},
               &(Stage){"restart", .needs = "dense root", .checks = restart_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 7,
};
