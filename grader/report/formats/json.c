#include "report/formats/formats.h"

#include "judge/case_wording.h"
#include "judge/label.h"
#include "report/text.h"

#include <math.h>

json_t *json_measured(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *optional(const char *string)
{
    return *string ? json_string(string) : json_null();
}

/* Sets the field to the words, and empties them. */
static void set_words(json_t *object, const char *field, Text *words)
{
    json_object_set_new(object, field, json_string(text_string(words)));
    text_free(words);
}

static json_t *input_json(const CaseInput *input)
{
    json_t *object = json_object();
    Text words = {0};
    label_name(input->label, &words);
    set_words(object, "name", &words);
    json_object_set_new(object, "value", json_measured(input->value));
    label_unit(input->label, &words);
    set_words(object, "unit", &words);
    word_input_value(input, &words);
    set_words(object, "text", &words);
    return object;
}

static json_t *case_json(const CheckResult *check)
{
    if (!check->failing) {
        return json_null();
    }
    const CaseResult *failing = check->failing;
    const Finding *finding = &failing->finding;
    json_t *inputs = json_array();
    for (size_t i = 0; i < failing->input_count; i++) {
        json_array_append_new(inputs, input_json(&failing->inputs[i]));
    }
    json_t *object = json_object();
    Text words = {0};
    json_object_set_new(object, "name", json_string(failing->name));
    json_object_set_new(object, "function", optional(finding->function ? finding->function : ""));
    json_object_set_new(object, "inputs", inputs);
    word_quantity(finding, &words);
    set_words(object, "quantity", &words);
    json_object_set_new(object, "expected", json_measured(finding->expected));
    json_object_set_new(object, "got", json_measured(finding->got));
    json_object_set_new(
        object, "at", finding->place.at.label.text ? input_json(&finding->place.at) : json_null());
    json_object_set_new(object, "number", json_integer((json_int_t)failing_case_number(check)));
    json_object_set_new(object, "extreme", json_boolean(failing->extreme));
    json_object_set_new(object, "after_other_calls", json_boolean(check->remembers));
    word_finding(finding, &words);
    set_words(object, "text", &words);
    return object;
}

static json_t *check_json(const Result *result, const CheckResult *check)
{
    json_t *object = json_object();
    const Measurement *measurement = &check->measurement;
    json_object_set_new(object, "name", json_string(check->check->name));
    json_object_set_new(object, "stage", json_string(result->suite->stages[check->stage]->name));
    json_object_set_new(object, "status", json_string(check_status_name(check->status)));
    json_object_set_new(object, "quantity", optional(measurement->quantity));
    json_object_set_new(object, "measured", json_measured(measurement->value));
    json_object_set_new(object, "required", optional(text_string(&check->required)));
    json_object_set_new(object, "low", json_measured(measurement->low));
    json_object_set_new(object, "high", json_measured(measurement->high));
    json_object_set_new(object, "message", json_string(text_string(&check->message)));
    json_object_set_new(object, "case", case_json(check));
    return object;
}

static json_t *guards_json(const Guards *guards)
{
    json_t *array = json_array();
    StringList names = {0};
    guards_name(guards, &names);
    for (size_t i = 0; i < names.count; i++) {
        json_array_append_new(array, json_string(names.items[i]));
    }
    list_free(&names);
    return array;
}

json_t *result_json(const Result *result)
{
    json_t *stages = json_array();
    for (size_t i = 0; i < stage_count(result->suite); i++) {
        json_array_append_new(stages,
                              json_pack("{ss si si}", "name", result->suite->stages[i]->name,
                                        "points", stage_points(result, i), "max_points",
                                        stage_max_points(result->suite, i)));
    }
    json_t *checks = json_array();
    for (size_t i = 0; i < result->check_count; i++) {
        json_array_append_new(checks, check_json(result, &result->checks[i]));
    }
    json_t *object = json_object();
    json_object_set_new(object, "format", json_integer(RESULT_FORMAT));
    json_object_set_new(object, "version", json_string(SIMLAB_VERSION));
    json_object_set_new(object, "lab", json_string(result->lab));
    json_object_set_new(object, "seed", json_integer((json_int_t)result->seed));
    json_object_set_new(object, "status", json_string(result_status_name(result)));
    json_object_set_new(object, "score", json_integer(result_score(result)));
    json_object_set_new(object, "max_score", json_integer(FULL_MARKS));
    json_object_set_new(object, "message", json_string(text_string(&result->message)));
    json_object_set_new(object, "guards", guards_json(&result->guards));
    json_object_set_new(object, "compiler_output", json_string(text_string(&result->diagnostics)));
    json_object_set_new(object, "output", json_string(text_string(&result->output)));
    json_object_set_new(object, "stages", stages);
    json_object_set_new(object, "checks", checks);
    Text verdict = {0};
    report_text(result, &(TextStyle){0}, &verdict);
    json_object_set_new(object, "text", json_string(text_string(&verdict)));
    text_free(&verdict);
    return object;
}

static int add_piece(const char *piece, size_t length, void *out)
{
    text_append(out, piece, length);
    return 0;
}

void json_print(const json_t *value, Text *out)
{
    json_dump_callback(value, add_piece, out, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    text_add(out, "\n");
}

void write_json(const Result *results, size_t count, bool all_labs, Text *out)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(array, result_json(&results[i]));
    }
    json_print(all_labs ? array : json_array_get(array, 0), out);
    json_decref(array);
}
