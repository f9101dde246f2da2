#include "judge/compare.h"

#include "judge/case_run.h"
#include "judge/cases.h"
#include "judge/current.h"
#include "judge/label.h"

double check_tolerance(void)
{
    const double tolerance = current_check()->check->tolerance;
    return tolerance > 0.0 ? tolerance : ROUNDING_TOLERANCE;
}

Finding error_finding(Label label, double yours, double known, double error, double tolerance)
{
    return (Finding){
        .label = label,
        .got = yours,
        .expected = known,
        .measurement = {"error", error, -HUGE_VAL, tolerance, false},
        .holds = error < tolerance,
        .margin = error == 0.0 ? HUGE_VAL : tolerance / error,
    };
}

static bool compare_exact(Label label, double yours, double known)
{
    const bool same = yours == known || (isnan(yours) && isnan(known));
    return case_run_find(&(Finding){
        .label = label,
        .got = yours,
        .expected = known,
        .measurement = {"", yours, known, known, false},
        .holds = same,
        .margin = same ? HUGE_VAL : 0.0,
    });
}

static bool compare_one(Label label, double yours, double known, double size, double tolerance)
{
    if (!isfinite(known)) {
        return compare_exact(label, yours, known);
    }
    const double error = error_over(yours - known, size);
    Finding finding = error_finding(label, yours, known, error, tolerance);
    return case_run_find(&finding);
}

bool compare(const char *label, double yours, double known, double size)
{
    return compare_within(label, yours, known, size, check_tolerance());
}

bool compare_within(const char *label, double yours, double known, double size, double tolerance)
{
    return compare_one((Label){.text = label}, yours, known, size, tolerance);
}

static bool compare_many(Label label, const double *yours, const double *known, int count,
                         double size)
{
    bool right = true;
    for (label.index = 0; label.index < count; label.index++) {
        right &=
            compare_one(label, yours[label.index], known[label.index], size, check_tolerance());
    }
    return right;
}

bool compare_all(const char *labels, const void *yours, const void *known, double size)
{
    return compare_many((Label){.text = labels}, yours, known, label_count(labels), size);
}

bool compare_array(const char *label, const double *yours, const double *known, int count,
                   double size)
{
    return compare_many((Label){.text = label, .is_array = true}, yours, known, count, size);
}

bool compare_exactly(const char *label, double yours, double known)
{
    return compare_exact((Label){.text = label}, yours, known);
}

bool compare_choice(const char *label, int yours, int known, const char *choices)
{
    return compare_exact((Label){.text = label, .choices = choices}, yours, known);
}
