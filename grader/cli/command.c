#include "cli/command.h"

#include "base/escape.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

ExitStatus complain(const char *format, ...)
{
    Text message = {0};
    Text safe = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&message, format, arguments);
    va_end(arguments);
    escape_plain(&safe, text_string(&message), message.length);
    fprintf(stderr, "simlab: %s%s", text_string(&safe),
            ends_with(text_string(&safe), "\n") ? "" : "\n");
    text_free(&safe);
    text_free(&message);
    return EXIT_FAULT;
}

const Command *command_find(const Command *const *commands, const char *name)
{
    while (*commands && strcmp((*commands)->name, name) != 0) {
        commands++;
    }
    return *commands;
}

void command_list(const Command *const *commands)
{
    for (; *commands; commands++) {
        printf("  %-11s %s\n", (*commands)->name, (*commands)->summary);
    }
}

static int option_index(const Command *command, const char *name, size_t length)
{
    for (int i = 0; i < MOST_OPTIONS && command->options[i].name; i++) {
        const char *known = command->options[i].name;
        size_t same = 0;
        while (same < length &&
               known[same] == (name[same] == '_' ? '-' : tolower((unsigned char)name[same]))) {
            same++;
        }
        if (same == length && !known[same]) {
            return i;
        }
    }
    return -1;
}

static void print_help(const Command *command)
{
    StringList operands = {0};
    list_split(&operands, command->operands ? command->operands : "", " ");
    printf("simlab %s: %s\n\nUsage: simlab %s [options]", command->name, command->summary,
           command->name);
    for (size_t i = 0; i < operands.count; i++) {
        const int index = option_index(command, operands.items[i], strlen(operands.items[i]));
        printf(" [%s]", command->options[index].value);
    }
    list_free(&operands);
    printf("\n\n");
    for (size_t i = 0; i < MOST_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        char *form = string_format("--%s %s", option->name, option->value ? option->value : "");
        printf("  %-20s %s\n", form, option->help);
        free(form);
    }
}

static bool take_operand(Call *call, const char *word, Error *error)
{
    StringList operands = {0};
    list_split(&operands, call->command->operands ? call->command->operands : "", " ");
    bool taken = false;
    for (size_t i = 0; !taken && i < operands.count; i++) {
        const int index = option_index(call->command, operands.items[i], strlen(operands.items[i]));
        taken = !call->values[index];
        call->values[index] = taken ? word : call->values[index];
    }
    list_free(&operands);
    if (!taken) {
        return FAILURE(error, "'%s' is one word too many; see simlab %s --help", word,
                       call->command->name);
    }
    return true;
}

static bool is_one_of(const char *word, const char *one, const char *two, const char *three)
{
    return !strcasecmp(word, one) || !strcasecmp(word, two) || !strcasecmp(word, three);
}

static bool take_switch(Call *call, int index, const char *value, Error *error)
{
    const bool on = !value || is_one_of(value, "1", "yes", "true");
    call->values[index] = on ? "1" : NULL;
    if (on || !*value || is_one_of(value, "0", "no", "false")) {
        return true;
    }
    return FAILURE(error, "%s takes 1 or 0, not '%s'",
                   call_spelling(call, call->command->options[index].name).text, value);
}

/* LAB=x, as make takes it. */
static bool is_variable(const char *word)
{
    const size_t length = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return length > 1 && word[length] == '=';
}

static bool take_option(Call *call, char *const *argv, int *at, Error *error)
{
    const char *name = argv[*at] + (is_variable(argv[*at]) ? 0 : 2);
    const size_t length = strcspn(name, "=");
    const char *value = name[length] == '=' ? name + length + 1 : NULL;
    const int index = option_index(call->command, name, length);
    /* One make may run several targets, so a variable can be meant for another. */
    if (index < 0 && isupper((unsigned char)name[0])) {
        complain("%s takes no %.*s; it is ignored", call->command->name, (int)length, name);
        return true;
    }
    if (index < 0) {
        return FAILURE(error, "there is no option --%.*s; see simlab %s --help", (int)length, name,
                       call->command->name);
    }
    if (!call->command->options[index].value) {
        return take_switch(call, index, value, error);
    }
    call->values[index] = value ? value : argv[++*at];
    if (!call->values[index]) {
        return FAILURE(error, "--%s needs a value", name);
    }
    return true;
}

/* Whether the word is name=value, meant for the simulator and not for simlab. The simulators have
 * parameters such as T, but a longer name in capitals is a variable for another target of make. */
static bool is_parameter(const Call *call, const char *word)
{
    const size_t length = strcspn(word, "=/.");
    return length > 0 && word[length] == '=' && !is_variable(word) &&
           option_index(call->command, word, length) < 0 && !is_file(word);
}

/* Refuses parameters of the simulator that were given outside ARGS, and shows how to give them. */
static bool refuse_parameters(const Call *call, int argc, char *const *argv, Error *error)
{
    if (option_index(call->command, "args", strlen("args")) < 0) {
        return true;
    }
    Text parameters = {0};
    for (int at = 0; at < argc && strcmp(argv[at], "--") != 0; at++) {
        const bool dashed = starts_with(argv[at], "--");
        const char *word = argv[at] + (dashed ? strlen("--") : 0);
        const int index = dashed ? option_index(call->command, word, strlen(word)) : -1;
        if (is_parameter(call, word)) {
            text_format(&parameters, "%s%s", parameters.length > 0 ? " " : "", word);
        } else if (index >= 0 && call->command->options[index].value) {
            at++; /* the next word is its value */
        }
    }
    const bool ok = parameters.length == 0;
    if (!ok) {
        error_format(error, "the simulator's parameters go inside ARGS. Write ARGS='%s' instead.",
                     text_string(&parameters));
    }
    text_free(&parameters);
    return ok;
}

/* A closed standard stream would hand its number to the next file that is opened. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

static ExitStatus run_call(Call *call, Error *error)
{
    const char *course = call_value(call, "course");
    if (course && call->command->makes_course && !folder_make(course, error)) {
        return EXIT_FAULT;
    }
    if (!kit_locate(course, &call->kit, error)) {
        return EXIT_FAULT;
    }
    return call->command->run(call, error);
}

ExitStatus command_run(const Command *command, int argc, char *const *argv)
{
    fill_closed_streams();
    Call call = {.command = command};
    Error error = {""};
    bool ok = refuse_parameters(&call, argc, argv, &error);
    bool options_ended = false;
    for (int at = 0; ok && at < argc; at++) {
        const char *word = argv[at];
        if (options_ended || (word[0] != '-' && !is_variable(word))) {
            ok = take_operand(&call, word, &error);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--make") == 0) {
            call.from_make = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            print_help(command);
            return EXIT_DONE;
        } else if (strcmp(word, "--version") == 0) {
            puts("simlab " SIMLAB_VERSION);
            return EXIT_DONE;
        } else if (starts_with(word, "--") || is_variable(word)) {
            ok = take_option(&call, argv, &at, &error);
        } else {
            return complain("there is no option %s", word);
        }
    }
    const ExitStatus status = ok ? run_call(&call, &error) : EXIT_FAULT;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return complain("cannot write the output: %s", strerror(errno));
    }
    return status == EXIT_FAULT ? complain("%s", error.message) : status;
}

const char *call_value(const Call *call, const char *name)
{
    const int index = option_index(call->command, name, strlen(name));
    return index >= 0 && call->values[index] && *call->values[index] ? call->values[index] : NULL;
}

bool call_switch(const Call *call, const char *name)
{
    return call_value(call, name) != NULL;
}

bool call_require(const Call *call, const char *name, const char **value, Error *error)
{
    *value = call_value(call, name);
    const Option *option = &call->command->options[option_index(call->command, name, strlen(name))];
    if (*value) {
        return true;
    }
    return FAILURE(error, "%s needs %s%s%s: %s", call->command->name,
                   call_spelling(call, name).text, call->from_make ? "" : " ", option->value,
                   option->help);
}

bool call_number(const Call *call, const char *name, uint64_t least, uint64_t most, uint64_t *value,
                 Error *error)
{
    const char *text = call_value(call, name);
    if (!text) {
        return true;
    }
    errno = 0;
    const uint64_t number = strtoull(text, NULL, 10);
    if (text[strspn(text, "0123456789")] || errno || number < least || number > most) {
        return FAILURE(error, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       call_spelling(call, name).text, least, most, text);
    }
    *value = number;
    return true;
}

Spelling call_spelling(const Call *call, const char *name)
{
    Spelling spelling;
    snprintf(spelling.text, sizeof spelling.text, call->from_make ? "%s=" : "--%s", name);
    for (char *letter = spelling.text; call->from_make && *letter; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
    return spelling;
}
