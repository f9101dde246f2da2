#include "cli/student/commands.h"

const Command *const student_commands[] = {
    &grade_command,   &run_command,     &plot_command,   &study_command,    &explain_command,
    &hint_command,    &debug_command,   &report_command, &watch_command,    &diff_command,
    &restore_command, &mytests_command, &submit_command, &handouts_command, NULL,
};
