/* Subcommands and their options. An option is --name value or --name=value. It may also be
 * typed as make's variable, and make hands those on as --NAME=value: LAB=x is --lab x. */
#ifndef SIMLAB_CLI_COMMAND_H
#define SIMLAB_CLI_COMMAND_H

#include "judge/judge.h"

enum {
    MOST_OPTIONS = 24,
};

typedef struct {
    const char *name;
    const char *value; /* its placeholder in the help; NULL for a switch */
    const char *help;
} Option;

/* Options that several commands take. */
#define LAB_OPTION                                                                                 \
    {                                                                                              \
        "lab", "NAME", "the lab"                                                                   \
    }
#define SRC_OPTION                                                                                 \
    {                                                                                              \
        "src", "FILE", "the file, if not the lab's own"                                            \
    }
#define SEED_OPTION                                                                                \
    {                                                                                              \
        "seed", "N", "draws other parameters for the checks (default 1)"                           \
    }
#define ARGS_OPTION                                                                                \
    {                                                                                              \
        "args", "WORDS", "'name=value ...' for the driver; run ARGS=help lists them"               \
    }
#define TIMEOUT_OPTION                                                                             \
    {                                                                                              \
        "timeout", "SECONDS", "how long a run may take (default 20)"                               \
    }
#define COURSE_OPTION                                                                              \
    {                                                                                              \
        "course", "DIR", "a private folder of more labs and defects"                               \
    }
#define CC_OPTION                                                                                  \
    {                                                                                              \
        "cc", "PROGRAM", "the compiler (default gcc, or else clang)"                               \
    }
#define JOBS_OPTION                                                                                \
    {                                                                                              \
        "jobs", "N", "how many to run at once (default: cores + 1)"                                \
    }

typedef struct Call Call;

typedef struct {
    const char *name;
    const char *summary;
    const char *operands; /* optional: the options that bare words fill, such as "lab dir" */
    /* With EXIT_FAULT, the error is printed. */
    ExitStatus (*run)(const Call *call, Error *error);
    Option options[MOST_OPTIONS];
    bool makes_course; /* a course folder that is missing is made, not refused */
} Command;

struct Call {
    const Command *command;
    const char *values[MOST_OPTIONS];
    bool from_make;
    Kit kit;
};

/* Reads the arguments after the subcommand, and runs it or prints its help. */
ExitStatus command_run(const Command *command, int argc, char *const *argv);

/* `commands` ends with NULL. */
const Command *command_find(const Command *const *commands, const char *name);
void command_list(const Command *const *commands);

/* Prints the message, made safe for a terminal, and returns EXIT_FAULT. */
ExitStatus complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* NULL if the option was not given, or is empty. */
const char *call_value(const Call *call, const char *name);
bool call_switch(const Call *call, const char *name);
bool call_require(const Call *call, const char *name, const char **value, Error *error);

/* Leaves `value` alone if the option was not given. */
bool call_number(const Call *call, const char *name, uint64_t least, uint64_t most, uint64_t *value,
                 Error *error);

/* An option as this user would type it: LAB= or --lab. */
typedef struct {
    char text[32];
} Spelling;

/* `name` is that of one of the program's own options. */
Spelling call_spelling(const Call *call, const char *name);

#endif
