/* Comparisons that also draw their own curves. */
#include "judge/case_run.h"
#include "judge/cases.h"

#include "base/text.h"

bool compare_at(double t, const char *label, double yours, double known, double size)
{
    CaseRun *run = case_run_needed();
    if (run->curve != label && explaining()) {
        Text columns = {0};
        text_format(&columns, "t (s)|%s|known %s", label, label);
        SHOW(PLOT_TRAJECTORY, "Your values and the known ones", text_string(&columns));
        text_free(&columns);
    }
    run->curve = label;
    SHOW_ROW(t, yours, known);
    where("time (s)", t);
    const bool right = compare(label, yours, known, size);
    where(NULL, 0.0);
    return right;
}

double halving_row(double step, double error, double order)
{
    CaseRun *run = case_run_needed();
    if (run->halvings++ == 0) {
        SHOW(PLOT_CONVERGENCE, "Error as the step is halved", "step|error|ratio|order",
             .order = order);
        run->coarser_error = NAN;
    }
    const double measured = halving_order(run->coarser_error, error);
    SHOW_ROW(step, error, run->coarser_error / error, measured);
    run->coarser_error = error;
    return measured;
}
