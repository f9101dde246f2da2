/* The order of convergence of a motion. */
#include "judge/cases.h"
#include "judge/current.h"
#include "judge/motion_runs.h"

enum {
    MOST_SHOWN_STEPS = 1 << 14,
    MOST_SHOWN_LEVELS = 10,
};

Study refine(const Motion *motion, int coarsest)
{
    const size_t steps = (size_t)coarsest;
    const Table both = motion_runs(&(Runs){motion, coarsest, 2});
    const size_t width = both.columns;
    const Table coarse = {steps + 1, width, both.values};
    const Table fine = {2 * steps + 1, width, table_row(&both, steps + 1)};
    Study study = {motion, coarsest, motion_largest_distance(motion, &coarse),
                   motion_largest_distance(motion, &fine), 0.0};
    study.order = halving_order(study.coarse_error, study.fine_error);
    return study;
}

/* Only the first two rows decide the verdict. The others show the error falling until rounding
 * takes over. */
static void show_study(const Study *study, double order)
{
    if (!explaining()) {
        return;
    }
    const Motion *motion = study->motion;
    const double h = motion->duration / study->coarsest;
    show((ExhibitStyle){.plot = PLOT_CONVERGENCE,
                        .title = "Error as the step is halved",
                        .columns = "step (s)|error|ratio|order",
                        .order = order});
    SHOW_ROW(h, study->coarse_error);
    SHOW_ROW(h / 2.0, study->fine_error, study->coarse_error / study->fine_error, study->order);
    double previous = study->fine_error;
    for (int level = 2; level < MOST_SHOWN_LEVELS; level++) {
        const int steps = study->coarsest << level;
        if (steps > MOST_SHOWN_STEPS) {
            break;
        }
        const Table states = motion_runs_aside(&(Runs){motion, steps, 1});
        if (states.rows == 0) {
            break;
        }
        const double error = motion_largest_distance(motion, &states);
        SHOW_ROW(motion->duration / steps, error, previous / error, halving_order(previous, error));
        previous = error;
    }
}

/* If both runs are far from the known solution, their errors can have the right ratio by chance. */
static void require_nearness(const Study *study)
{
    if (study->motion->scale) {
        require_below("error", study->fine_error, 1.0);
    }
}

void require_order(const Study *study, double order, double slack)
{
    show_study(study, order);
    require_between("order", study->order, order - slack, order + slack);
    require_nearness(study);
}

void require_order_at_least(const Study *study, double order, double slack, double rounding)
{
    show_study(study, order);
    if (study->fine_error < rounding) {
        current_require((Measurement){"error", study->fine_error, -HUGE_VAL, rounding, false}, true,
                        HUGE_VAL);
    } else {
        current_require((Measurement){"order", study->order, order - slack, HUGE_VAL, false},
                        study->order > order - slack,
                        study->order >= order ? HUGE_VAL : slack / (order - study->order));
        require_nearness(study);
    }
}

void require_convergence(Motion motion, int coarsest, double order)
{
    const Study study = refine(&motion, coarsest);
    require_order(&study, order, ORDER_SLACK);
}

void require_convergence_at_least(Motion motion, int coarsest, double order, double rounding)
{
    const Study study = refine(&motion, coarsest);
    require_order_at_least(&study, order, ORDER_SLACK, rounding);
}
