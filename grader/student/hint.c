#include "student/hint.h"

#include "student/interpret.h"

#include <stdlib.h>

enum {
    INDENT = 2,
    MEMORY_FORMAT = 1,
    MEMORY_LIMIT = 1024,
};

static void add_experiment(const CheckResult *check, const char *variables, Text *words)
{
    const char *for_mishap = experiment_after_mishap(check->ending);
    text_add(words, for_mishap ? for_mishap : check->check->try_this);
    if (check->ending == ENDING_NOT_FINITE) {
        text_format(words, "\n%s", check->check->try_this);
    }
    char *command = string_format("`%s run%s", command_prefix(), variables);
    text_replace(words, "`make run", command);
    free(command);
}

static void add_functions(const Result *result, const CheckResult *check, Text *words)
{
    StringList names = {0};
    list_split(&names, check->check->functions, " ");
    text_add(words, "Read ");
    for (size_t i = 0; i < names.count; i++) {
        text_format(words, "%s%s",
                    i == 0                ? ""
                    : i + 1 < names.count ? ", "
                                          : " and ",
                    names.items[i]);
    }
    text_format(words,
                ", and any helper that %s. Compare each term with what %s.h promises and with the "
                "handout's equations.",
                names.count > 1 ? "they call" : "it calls", result->lab);
    list_free(&names);
}

void hint_text(const Result *result, const CheckResult *check, HintLevel level,
               const char *variables, Text *out)
{
    static const char *const titles[] = {
        [HINT_MEANING] = "what the symptom means",
        [HINT_EXPERIMENT] = "an experiment to try",
        [HINT_FUNCTION] = "where to look",
    };
    for (HintLevel each = HINT_MEANING; each <= level && each <= HINT_FUNCTION; each++) {
        Text words = {0};
        if (each == HINT_MEANING) {
            interpret_measurement(check, &words);
        } else if (each == HINT_EXPERIMENT) {
            add_experiment(check, variables, &words);
        } else {
            add_functions(result, check, &words);
        }
        text_format(out, "\nHint %d of %d: %s\n", (int)each, (int)HINT_FUNCTION, titles[each]);
        text_wrap(out, text_string(&words), INDENT);
        text_free(&words);
    }
}

static Path memory_path(const char *lab)
{
    return path_format("build/hints/%s", lab);
}

static void add_memory(const char *check, HintLevel level, Text *out)
{
    text_format(out, "format: %d\ncheck: %s\nlevel: %d\n", MEMORY_FORMAT, check, (int)level);
}

HintLevel hint_recall(const char *lab, const char *check)
{
    Text kept = {0};
    Error absent;
    file_read(memory_path(lab).text, MEMORY_LIMIT, &kept, &absent);
    HintLevel recalled = HINT_NONE;
    for (HintLevel level = HINT_MEANING; level <= HINT_FUNCTION; level++) {
        Text memory = {0};
        add_memory(check, level, &memory);
        recalled = text_equal(&kept, &memory) ? level : recalled;
        text_free(&memory);
    }
    text_free(&kept);
    return recalled;
}

bool hint_remember(const char *lab, const char *check, HintLevel level)
{
    Text kept = {0};
    Error error;
    add_memory(check, level, &kept);
    const bool ok = file_write(memory_path(lab).text, &kept, &error);
    text_free(&kept);
    return ok;
}
