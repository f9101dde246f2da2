/* A study's page. templates/study.js draws the plots from the tables that are hidden in it. */
#include "student/study/study_words.h"

#include "base/escape.h"
#include "report/web_page.h"

#include <math.h>
#include <stdlib.h>

/* A table with a row for each run: its step, and each compared column's difference or drift. */
static void add_by_step(const Study *study, const Conclusion *conclusion, bool drifts, Text *out)
{
    Sample sample = {.most_numbers = (size_t)MOST_LEVELS * MOST_COLUMNS};
    Rows row = {0};
    for (size_t i = 0; i < study->level_count; i++) {
        const Level *level = &study->levels[i];
        list_free(&row.names);
        list_add(&row.names, "step");
        row.latest[0] = level->step;
        for (size_t column = 1; column < study->names.count; column++) {
            if (drifts ? study->columns[column].conserved : column == conclusion->column) {
                const double value =
                    drifts ? level_drift(study, level, column) : level->columns[column].difference;
                row.latest[row.names.count] = level->overflowed ? NAN : fabs(value);
                list_add(&row.names, study->names.items[column]);
            }
        }
        sample_add(&sample, &row);
    }
    sample_markup(&sample, &row.names, drifts ? "drift" : "difference", out);
    rows_free(&row);
    sample_free(&sample);
}

bool study_page(const Kit *kit, const char *subject, const Study *study,
                const Conclusion *conclusion, Text *out, Error *error)
{
    Text words = {0};
    Text meaning = {0};
    Text text = {0};
    Text tables = {0};
    Text scripts = {0};
    Text body = {0};
    study_meaning(study, conclusion, &words);
    escape_markup(&meaning, text_string(&words));
    text_truncate(&words, 0);
    study_text(study, conclusion, &words);
    escape_markup(&text, text_string(&words));
    add_by_step(study, conclusion, false, &tables);
    add_by_step(study, conclusion, true, &tables);
    for (size_t i = 0; i < study->level_count; i++) {
        char *label = string_format("step %g", study->levels[i].step);
        sample_markup(&study->levels[i].sample, &study->names, label, &tables);
        free(label);
    }
    bool ok = web_add_scripts(kit, "student/plot", "charts.js", &scripts, error) &&
              web_add_scripts(kit, "student/study", "study.js", &scripts, error);
    const Blank blanks[] = {
        {"meaning", text_string(&meaning)},
        {"text", text_string(&text)},
        {"tables", text_string(&tables)},
        {"scripts", text_string(&scripts)},
        {0},
    };
    if (ok) {
        const Path form = kit_template(kit, "student/study", "study.html");
        ok = template_fill(form.text, blanks, &body, error) &&
             web_page(kit, "A study of convergence", subject, &body, out, error);
    }
    text_free(&body);
    text_free(&scripts);
    text_free(&tables);
    text_free(&text);
    text_free(&meaning);
    text_free(&words);
    return ok;
}
