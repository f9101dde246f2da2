#include "cli/kit/study_json.h"

#include "report/formats/formats.h"
#include "student/study/study_words.h"

#include <math.h>

enum {
    STUDY_FORMAT = 1,
};

static json_t *drifts(const Study *study, const Level *level)
{
    json_t *object = json_object();
    for (size_t column = 0; column < study->names.count; column++) {
        if (study->columns[column].conserved) {
            json_object_set_new(
                object, study->names.items[column],
                json_measured(level->overflowed ? NAN : level_drift(study, level, column)));
        }
    }
    return object;
}

static json_t *levels(const Study *study, const Conclusion *conclusion)
{
    json_t *array = json_array();
    for (size_t i = 0; i < study->level_count; i++) {
        const Level *level = &study->levels[i];
        json_array_append_new(
            array, json_pack("{sf sI so so so sb so}", "step", level->step, "rows",
                             (json_int_t)level->rows, "difference",
                             json_measured(level->columns[conclusion->column].difference), "ratio",
                             json_measured(difference_ratio(study, conclusion, i)), "order",
                             json_measured(level_order(study, conclusion, i)), "unstable",
                             i < conclusion->first_stable, "drift", drifts(study, level)));
    }
    return array;
}

static json_t *columns(const Study *study, const Conclusion *conclusion)
{
    json_t *array = json_array();
    for (size_t column = 1; column < study->names.count; column++) {
        const ColumnTrend *each = &conclusion->columns[column];
        json_array_append_new(array, json_pack("{ss ss so}", "name", study->names.items[column],
                                               "verdict", trend_name(each->trend), "order",
                                               json_measured(each->order)));
    }
    return array;
}

void study_json(const Study *study, const Conclusion *conclusion, Text *out)
{
    Text meaning = {0};
    study_meaning(study, conclusion, &meaning);
    json_t *document = json_pack(
        "{si ss so ss so ss sI so so so}", "format", STUDY_FORMAT, "verdict",
        trend_name(conclusion->trend), "order", json_measured(conclusion->order), "column",
        study->names.items[conclusion->column], "error", json_measured(conclusion->error),
        "meaning", text_string(&meaning), "skipped_lines", (json_int_t)study->skipped, "levels",
        levels(study, conclusion), "drift", drifts(study, study_finest(study)), "columns",
        columns(study, conclusion));
    json_print(document, out);
    json_decref(document);
    text_free(&meaning);
}
