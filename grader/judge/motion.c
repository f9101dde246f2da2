#include "judge/motion.h"

#include "judge/case_run.h"
#include "judge/cases.h"
#include "judge/compare.h"
#include "judge/motion_runs.h"

static void show_trajectory(const Motion *motion, const Table *states)
{
    StringList labels = {0};
    Text columns = {0};
    list_split(&labels, motion->labels, "|");
    text_add(&columns, "t (s)");
    for (size_t i = 0; i < labels.count; i++) {
        text_format(&columns, "|%s|known %s", labels.items[i], labels.items[i]);
    }
    show((ExhibitStyle){.plot = PLOT_TRAJECTORY,
                        .title = "Your motion and the known solution",
                        .columns = text_string(&columns)});
    text_free(&columns);
    list_free(&labels);

    for (size_t row = 0; row < states->rows; row++) {
        double exact[MOTION_MAX_WIDTH] = {0};
        double cells[1 + 2 * MOTION_MAX_WIDTH] = {motion_time(motion, states, row)};
        motion_known(motion, cells[0], exact);
        for (size_t i = 0; i < states->columns; i++) {
            cells[1 + 2 * i] = table_at(states, row, i);
            cells[2 + 2 * i] = exact[i];
        }
        show_row(cells, 1 + 2 * states->columns);
    }
}

Table motion_states(const Motion *motion, int steps)
{
    note("step", motion->duration / steps, "s");
    return motion_runs(&(Runs){motion, steps, 1});
}

/* The states of a run. In a case, it also counts the calls to the student's code that made them. */
typedef struct {
    const Motion *motion;
    Table states;
    size_t calls_before;
    size_t calls_per_step;
} MotionRun;

static size_t calls_so_far(void)
{
    return case_running() ? case_running()->calls : 0;
}

static MotionRun follow(const Motion *motion, int steps)
{
    MotionRun run = {.motion = motion, .calls_before = calls_so_far()};
    run.states = motion_states(motion, steps);
    run.calls_per_step = (calls_so_far() - run.calls_before) / (size_t)steps;
    return run;
}

/* The finding belongs to the first call of the step that led to this row. */
static void find_at(const MotionRun *run, size_t row, Finding finding)
{
    finding.call = run->calls_before + (row - 1) * run->calls_per_step + 1;
    motion_where(run->motion, (int)row, (int)run->states.rows - 1);
    case_run_find(&finding);
    where(NULL, 0.0);
}

double motion_error(const Motion *motion, int steps)
{
    const Table states = motion_states(motion, steps);
    if (explaining()) {
        show_trajectory(motion, &states);
    }
    return motion_largest_distance(motion, &states);
}

static size_t furthest_component(const Motion *motion, const Table *states, size_t row,
                                 const double *exact)
{
    size_t furthest = 0;
    double largest = 0.0;
    for (size_t i = 0; i < states->columns; i++) {
        const double gap =
            error_over(table_at(states, row, i) - exact[i], motion->scale ? motion->scale[i] : 1.0);
        furthest = gap > largest ? i : furthest;
        largest = worse(largest, gap);
    }
    return furthest;
}

void require_motion(Motion motion, int steps)
{
    const MotionRun run = follow(&motion, steps);
    for (size_t row = 1; row < run.states.rows && !motion_only_recorded(); row++) {
        double exact[MOTION_MAX_WIDTH] = {0};
        const double error = motion_distance(&motion, &run.states, row, exact);
        const size_t i = furthest_component(&motion, &run.states, row, exact);
        const Label label = {.text = motion.labels, .index = (int)i};
        find_at(&run, row,
                error_finding(label, table_at(&run.states, row, i), exact[i], error,
                              check_tolerance()));
    }
    if (explaining()) {
        show_trajectory(&motion, &run.states);
    }
}

static double quantity_at(const MotionRun *run, size_t row, Quantity quantity)
{
    const double t = motion_time(run->motion, &run->states, row);
    return quantity(run->motion->problem, t, table_row(&run->states, row));
}

static Finding drift_finding(const char *label, double value, double start)
{
    const double change = (value - start) / fabs(start);
    const double limit = check_tolerance();
    Finding finding = error_finding((Label){.text = label}, value, start, fabs(change), limit);
    finding.measurement = (Measurement){"drift", change, -limit, limit, false};
    return finding;
}

/* Returns the largest relative change. If `judged`, each row is a finding too. */
static double follow_drift(const MotionRun *run, Quantity conserved, const char *label, bool judged)
{
    Text columns = {0};
    text_format(&columns, "t (s)|%s|relative change", label);
    show((ExhibitStyle){.plot = PLOT_DRIFT,
                        .title = "A quantity that must not change",
                        .columns = text_string(&columns)});
    text_free(&columns);

    const double start = quantity_at(run, 0, conserved);
    double drift = 0.0;
    for (size_t row = 0; row < run->states.rows; row++) {
        const double value = quantity_at(run, row, conserved);
        drift = worse(drift, relative_error(value, start));
        SHOW_ROW(motion_time(run->motion, &run->states, row), value, (value - start) / fabs(start));
        if (judged && row > 0) {
            find_at(run, row, drift_finding(label, value, start));
        }
    }
    return drift;
}

double motion_drift(const Motion *motion, int steps, Quantity conserved, const char *label)
{
    const MotionRun run = follow(motion, steps);
    return follow_drift(&run, conserved, label, false);
}

void require_conserved(Motion motion, int steps, Quantity conserved, const char *label)
{
    const MotionRun run = follow(&motion, steps);
    follow_drift(&run, conserved, label, true);
}

/* Returns the largest imbalance, relative to the largest energy. If `judged`, each is a finding. */
static double follow_balance(const MotionRun *run, Quantity energy, Quantity power, bool judged)
{
    show((ExhibitStyle){.plot = PLOT_CURVES,
                        .title = "Energy balance",
                        .columns = "t (s)|energy (J)|start + work done (J)"});
    const double h = motion_time(run->motion, &run->states, 1);
    double size = 0.0;
    for (size_t row = 0; row < run->states.rows; row += 2) {
        size = worse(size, fabs(quantity_at(run, row, energy)));
    }
    double expected = quantity_at(run, 0, energy);
    double largest = 0.0;
    SHOW_ROW(0.0, expected, expected);
    for (size_t row = 2; row < run->states.rows; row += 2) {
        expected +=
            simpson_panel(quantity_at(run, row - 2, power), quantity_at(run, row - 1, power),
                          quantity_at(run, row, power), h);
        const double value = quantity_at(run, row, energy);
        const double gap = fabs(value - expected) / size;
        largest = worse(largest, gap);
        SHOW_ROW(motion_time(run->motion, &run->states, row), value, expected);
        if (judged) {
            const Label label = {.text = "energy (J)"};
            find_at(run, row, error_finding(label, value, expected, gap, check_tolerance()));
        }
    }
    return largest;
}

double motion_imbalance(const Motion *motion, int steps, Quantity energy, Quantity power)
{
    const MotionRun run = follow(motion, steps);
    return follow_balance(&run, energy, power, false);
}

void require_balance(Motion motion, int steps, Quantity energy, Quantity power)
{
    const MotionRun run = follow(&motion, steps);
    follow_balance(&run, energy, power, true);
}
