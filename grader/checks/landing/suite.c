#include "chance.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "A thousand landings",
    .stages = {&(Stage){"loop", .checks = loop_checks, .points = 30},
               &(Stage){"disturbances", .checks = disturbance_checks, .points = 30},
               &(Stage){"statistics", .checks = statistics_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 11,
};
