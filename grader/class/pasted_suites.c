/* Flags a student's tests that are largely a copy of the model suite. Both files are cut into
 * overlapping runs of tokens, so layout, comments, the order of the tests and a few changed names
 * do not matter. */
#include "class/steps.h"

#include "base/encoding.h"
#include "defects/tokens.h"
#include "mytests/scoring/score_suite.h"

enum {
    RUN_LENGTH = 8,
    LEAST_PERCENT = 50,
    FEWEST_RUNS = 100, /* with fewer runs in the model suite, a student could match it by chance */
};

/* Returns an object whose keys are the file's runs of tokens. The caller owns the reference. */
static json_t *runs_of(const Text *saved)
{
    json_t *runs = json_object();
    Text text = {0};
    decode_text(text_string(saved), saved->length, &text);
    Tokens tokens = tokens_read(text_string(&text));
    for (const Token *first = tokens.first; tokens.end - first >= RUN_LENGTH; first++) {
        text_truncate(&text, 0);
        for (size_t i = 0; i < RUN_LENGTH; i++) {
            text_add(&text, first[i].text);
            text_add(&text, " ");
        }
        json_object_set_new_nocheck(runs, text.data, json_true());
    }
    tokens_free(&tokens);
    text_free(&text);
    return runs;
}

/* Leaves in `model` only the runs that the suite does not have. */
static void take_away(json_t *model, const Text *suite)
{
    json_t *runs = runs_of(suite);
    for (void *at = json_object_iter(runs); at; at = json_object_iter_next(runs, at)) {
        json_object_del(model, json_object_iter_key(at));
    }
    json_decref(runs);
}

static void examine(const ClassRun *run, json_t *model, Member *member)
{
    Text suite = {0};
    json_t *rest = json_copy(model);
    read_sent_file(&run->grades, member, member->suite.file, &suite);
    take_away(rest, &suite);
    const size_t percent =
        100 * (json_object_size(model) - json_object_size(rest)) / json_object_size(model);
    if (percent >= LEAST_PERCENT) {
        member_note(member, "the tests in %s hold %zu%% of the code of the lab's model suite",
                    member->suite.file->path, percent);
    }
    json_decref(rest);
    text_free(&suite);
}

void note_pasted_suites(ClassRun *run)
{
    Text saved = {0};
    Error absent;
    file_read(model_suite_path(&run->judge->lab).text, SOURCE_LIMIT, &saved, &absent);
    json_t *model = runs_of(&saved);
    take_away(model, &run->example_suite);
    for (size_t i = 0; json_object_size(model) >= FEWEST_RUNS && i < run->members.count; i++) {
        if (run->members.items[i]->suite.file) {
            examine(run, model, run->members.items[i]);
        }
    }
    json_decref(model);
    text_free(&saved);
}
