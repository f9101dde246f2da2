#include "student/study/studied.h"

#include "base/scratch.h"
#include "student/simulator.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char STEP_MARK[] = "{h}";

/* Returns the words with the step in place of each {h}. The caller frees the result. */
static Text with_step(const char *words, const char *step)
{
    Text filled = {0};
    text_add(&filled, words);
    text_replace(&filled, STEP_MARK, step);
    return filled;
}

static bool run_command(const void *command, const char *step, double seconds, Rows *rows,
                        Error *error)
{
    /* While a scratch folder exists, Ctrl-C ends the command and its children before this program.
     */
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    Text filled = with_step(command, step);
    const char *const argv[] = {"/bin/sh", "-c", text_string(&filled), NULL};
    const bool ok = simulator_read(&(Launch){.argv = argv, .wall_seconds = seconds}, rows, error);
    text_free(&filled);
    scratch_remove(&folder);
    return ok;
}

bool plan_for_command(const char *command, StudyPlan *plan, Error *error)
{
    if (!strstr(command, STEP_MARK)) {
        return FAILURE(error, "RUN has no {h}, so the program would ignore the step. Put {h} where "
                              "the step belongs, as in RUN='./my_sim --dt {h}'.");
    }
    if (isnan(plan->step)) {
        return FAILURE(error, "RUN needs the first and longest step, as in STEP=0.1.");
    }
    plan->simulate = run_command;
    plan->simulator = command;
    return true;
}

static bool run_lab(const void *simulator, const char *step, double seconds, Rows *rows,
                    Error *error)
{
    const StudiedLab *lab = simulator;
    Text filled = with_step(text_string(&lab->arguments), step);
    StringList arguments = {0};
    list_split(&arguments, text_string(&filled), " ");
    const bool ok = driver_read(&lab->driver, &arguments, seconds, rows, error);
    list_free(&arguments);
    text_free(&filled);
    return ok;
}

/* The last value that the settings give to h, or NULL. */
static const char *value_of_h(const StringList *settings)
{
    const char *value = NULL;
    for (size_t i = 0; i < settings->count; i++) {
        value = starts_with(settings->items[i], "h=") ? settings->items[i] + strlen("h=") : value;
    }
    return value && strcmp(value, STEP_MARK) != 0 ? value : NULL;
}

static bool choose_first_step(const Driver *driver, const char *typed, StudyPlan *plan,
                              Error *error)
{
    if (!isnan(plan->step) && typed && strtod(typed, NULL) != plan->step) {
        return FAILURE(error, "STEP and the h in ARGS both give the first step. Give one of them.");
    }
    if (!isnan(plan->step)) {
        return true;
    }
    StringList defaults = {0};
    driver_defaults(driver, &defaults);
    const char *value = typed ? typed : value_of_h(&defaults);
    char *end = NULL;
    plan->step = value ? strtod(value, &end) : NAN;
    const bool ok = value && !*end && isfinite(plan->step) && plan->step > 0.0;
    if (!ok && value) {
        error_format(error, "h must be a number above 0, not '%s'", value);
    } else if (!ok) {
        error_format(error,
                     "the driver of %s has no step called h, so it cannot be studied. If it does "
                     "have a step under another name, give that, as in ARGS='name={h}' STEP=0.1.",
                     driver->judge->lab.name);
    }
    list_free(&defaults);
    return ok;
}

bool plan_for_lab(const Judge *judge, const Text *source, const StringList *arguments,
                  StudiedLab *lab, StudyPlan *plan, Error *error)
{
    if (!lab_runs_read(&judge->lab, &lab->runs, error) ||
        !driver_open(judge, source, &lab->driver, error) ||
        !choose_first_step(&lab->driver, value_of_h(arguments), plan, error)) {
        return false;
    }
    StringList *all = &lab->runs.study;
    for (size_t i = 0; i < arguments->count; i++) {
        list_add(all, starts_with(arguments->items[i], "h=") ? "h={h}" : arguments->items[i]);
    }
    list_join(all, " ", &lab->arguments);
    if (!strstr(text_string(&lab->arguments), STEP_MARK)) {
        text_add(&lab->arguments, all->count > 0 ? " h={h}" : "h={h}");
    }
    plan->simulate = run_lab;
    plan->simulator = lab;
    plan->lab_ignored = &lab->runs.ignore;
    plan->lab_conserved = &lab->runs.conserved;
    return true;
}

void studied_lab_free(StudiedLab *lab)
{
    driver_close(&lab->driver);
    lab_runs_free(&lab->runs);
    text_free(&lab->arguments);
}
