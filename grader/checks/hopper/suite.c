#include "flight.h"

const LabSuite lab_suite = {
    .format = 1,
    .title = "A planar rocket",
    .stages = {&(Stage){"model", .checks = model_checks, .points = 30},
               &(Stage){"stepper", .checks = stepper_checks, .points = 30},
               &(Stage){"timing", .checks = timing_checks, .points = 30},
               &(Stage){"simulator", .checks = simulator_checks, .points = 10}},
    .place = 4,
};
