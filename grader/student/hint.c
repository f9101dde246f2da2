#include "student/hint.h"

#include "judge/case_wording.h"
#include "judge/wording.h"
#include "report/case_table.h"
#include "student/interpret.h"

#include <math.h>
#include <stdlib.h>

enum {
    INDENT = 2,
    MOST_DIGITS = 15,
    MEMORY_FORMAT = 1,
    MEMORY_LIMIT = 1024,
};

/* Enough digits to show that a number is outside the tolerance. */
static void add_tryout_number(const Tryout *tryout, double value, Text *words)
{
    const double size = fmax(fabs(tryout->value), tryout->tolerance);
    word_number(words, value, (int)fmin(MOST_DIGITS, log10(size / tryout->tolerance) + 2.0));
}

static void add_tryout(const Hint *hint, Text *words)
{
    const Tryout *tryout = hint->tryout;
    text_format(words, "Run `make run LAB=%s", hint->result->lab);
    text_format(words, *tryout->arguments ? " ARGS='%s'" : "%s", tryout->arguments);
    text_format(words, "`. %s So the last %s should be ", tryout->why, tryout->column);
    add_tryout_number(tryout, tryout->value, words);
    text_add(words, ", but your file gives ");
    add_tryout_number(tryout, hint->tryout_value, words);
    text_add(words, ". To see that run as curves, type plot in place of run.\n");
}

static void add_case(const Hint *hint, Text *words)
{
    const CheckResult *check = hint->check;
    case_introduction(check, words);
    text_add(words, " ");
    word_finding(&check->failing->finding, words);
    text_format(words,
                " Step through it with `%s debug %s CHECK=%s`, and compare each line with what you "
                "work out by hand.",
                command_prefix(), hint->check_variables, check->check->name);
}

static void add_instruments(const Hint *hint, Text *out)
{
    const Result *result = hint->result;
    Text words = {0};
    if (!hint->tryout && is_whole_simulator(result->suite, hint->check->stage)) {
        text_format(&words, "`%s plot LAB=%s%s` shows how your simulator moves. ", command_prefix(),
                    result->lab, hint->run_variables);
    }
    if (is_order(&hint->check->measurement)) {
        text_format(&words,
                    "`%s study LAB=%s%s` measures the order of a whole run without a known "
                    "solution. If it finds the right order, suspect the model, or a term that "
                    "this run lacks.",
                    command_prefix(), result->lab, hint->run_variables);
    }
    if (words.length > 0) {
        text_wrap(out, text_string(&words), INDENT);
    }
    text_free(&words);
}

/* A check without cases has only a fixed experiment to offer. */
static void add_experiment(const Hint *hint, Text *out)
{
    const CheckResult *check = hint->check;
    const char *for_mishap = experiment_after_mishap(check->ending);
    Text words = {0};
    if (hint->tryout) {
        add_tryout(hint, &words);
    }
    if (for_mishap) {
        text_format(&words, "%s\n", for_mishap);
    }
    if (shown_case(check)) {
        add_case(hint, &words);
    } else if (!check->cases && (!for_mishap || check->ending == ENDING_NOT_FINITE)) {
        text_add(&words, check->check->try_this);
    }
    char *command = string_format("`%s run%s", command_prefix(), hint->run_variables);
    text_replace(&words, "`make run", command);
    text_wrap(out, text_string(&words), INDENT);
    if (shown_case(check)) {
        case_input_lines(check->failing, INDENT, 0, out);
    }
    if (!for_mishap) {
        add_instruments(hint, out);
    }
    free(command);
    text_free(&words);
}

/* The whole simulator's case names the function that was called, but any of them may be wrong. An
 * earlier check that fails in one of them says which. */
static void add_functions(const Result *result, const CheckResult *check, Text *words)
{
    const char *failed = shown_case(check) ? check->failing->finding.function : NULL;
    if (failed && is_whole_simulator(result->suite, check->stage) &&
        check->failing->finding.ending == ENDING_UNKNOWN) {
        const CheckResult *earlier = earlier_failure(result, check);
        failed = earlier ? earlier->failing->finding.function : NULL;
    }
    StringList names = {0};
    list_split(&names, failed ? failed : check->check->functions, " ");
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

void hint_text(const Hint *hint, HintLevel level, Text *out)
{
    static const char *const titles[] = {
        [HINT_MEANING] = "what the symptom means",
        [HINT_EXPERIMENT] = "an experiment to try",
        [HINT_FUNCTION] = "where to look",
    };
    for (HintLevel each = HINT_MEANING; each <= level && each <= HINT_FUNCTION; each++) {
        Text words = {0};
        text_format(out, "\nHint %d of %d: %s\n", (int)each, (int)HINT_FUNCTION, titles[each]);
        if (each == HINT_MEANING) {
            interpret_failure(hint->result, hint->check, &words);
        } else if (each == HINT_EXPERIMENT) {
            add_experiment(hint, out);
        } else {
            add_functions(hint->result, hint->check, &words);
        }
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
