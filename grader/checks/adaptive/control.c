/* The control stage: the norm of an error, and the factor by which it changes the step. */
#include "problems.h"

typedef struct {
    int size;
    AdaptiveTolerance tolerance;
    AdaptiveVector y;
    AdaptiveTrial trial;
} NormCase;

static double allowed_error(const NormCase *each, int i)
{
    const double larger = worse(fabs(each->y.at[i]), fabs(each->trial.value.at[i]));
    return each->tolerance.atol.at[i] + each->tolerance.rtol * larger;
}

/* The state and atol scale with `unit`, and each error is about `share` of what is allowed. Every
 * other component shrinks over the step. The unused entries are filled too. */
static NormCase draw_trial(int size, double unit, double rtol, double share)
{
    NormCase drawn = {size, .tolerance.rtol = rtol * draw(0.6, 1.7)};
    for (int i = 0; i < ADAPTIVE_MAX_SIZE; i++) {
        const double larger = unit * draw(1.2, 3.0) * (i < 2 ? -1.0 : 1.0);
        const double smaller = unit * draw_signed(0.3, 0.9);
        const bool grows = (i + size) % 2 == 0;
        drawn.y.at[i] = grows ? smaller : larger;
        drawn.trial.value.at[i] = grows ? larger : smaller;
        drawn.tolerance.atol.at[i] = unit * draw(1e-5, 2e-5) * pow(3.0, i);
        drawn.trial.error.at[i] = share * draw_signed(0.5, 2.0) * allowed_error(&drawn, i);
    }
    return drawn;
}

static void trials_to_weigh(void)
{
    CASE("a trial with 2 components", draw_trial(2, 1.0, 1e-5, 1.0));
    CASE("a trial with 1 component", draw_trial(1, 0.01, 1e-5, 1.0));
    const NormCase usual = *CASE("a trial with 3 components", draw_trial(3, 0.01, 1e-5, 1.0));
    CASE("a trial with 4 components", draw_trial(4, 300.0, 1e-4, 40.0));
    CASE("a trial with an rtol of 0", draw_trial(4, 5.0, 0.0, 1.0));
    CASE("a trial with a large rtol", draw_trial(2, 5.0, 2.0, 0.01));
    CASE("a trial from the zero state", usual)->y = (AdaptiveVector){0};
    CASE("a state that stays at zero", (NormCase){2, {{{0.1, 0.2}}, 0.5}, .trial.error = {{3, 8}}});
    CASE("a state that does not change", usual)->trial.value = usual.y;
    CASE("a trial with no error", draw_trial(2, 5.0, 1e-4, 0.0));
    CASE("a trial with one exact component", usual)->trial.error.at[1] = 0.0;
    CASE("a trial with NaN in an unused entry", usual)->trial.error.at[3] = NAN;
    CASE("a trial whose first error is NaN", usual)->trial.error.at[0] = NAN;
    CASE("a trial with an infinite error", usual)->trial.error.at[1] = -HUGE_VAL;
    CASE("a trial whose last error is NaN", usual)->trial.error.at[2] = NAN;
    CASE("a trial whose value and error are NaN",
         (NormCase){1, usual.tolerance, usual.y, {{{NAN}}, {{NAN}}}});
    EXTREME_CASE("a tiny state and tolerance", draw_trial(3, 1e-32, 1e-5, 1.0));
    EXTREME_CASE("a huge state and tolerance", draw_trial(3, 1e32, 1e-5, 1.0));
    EXTREME_CASE("an error far above the tolerance", draw_trial(3, 5.0, 1e-4, 1e20));
    EXTREME_CASE("an error far below the tolerance", draw_trial(3, 5.0, 1e-4, 1e-20));
    EXTREME_CASE("a norm just above 1",
                 (NormCase){1, {{{0.5}}, 0.0}, .trial.error = {{0.5 + 1e-10}}});
    EXTREME_CASE(
        "a tiny rtol on a tiny and a huge state",
        (NormCase){2, {{{1e-30, 2e-9}}, 1e-18}, {{3e-12, 4e9}}, .trial.error = {{5e-30, 7e-9}}});
}

static void norm(void *value)
{
    NormCase *each = value;
    given_integer("size", &each->size);
    given("rtol", &each->tolerance.rtol);
    given_array("atol", each->tolerance.atol.at, each->size);
    given_array("y", each->y.at, each->size);
    given_array("trial.value", each->trial.value.at, each->size);
    given_array("trial.error", each->trial.error.at, each->size);
    const double yours = YOURS(adaptive_norm, &each->tolerance, each->size, each->y, each->trial);
    SHOW(PLOT_NONE, "The terms of the right norm", "component|error|allowed error|their ratio");
    double known = 0.0;
    for (int i = 0; i < each->size; i++) {
        const double error = each->trial.error.at[i], allowed = allowed_error(each, i);
        SHOW_ROW(i, error, allowed, error / allowed);
        known = hypot(known, error / allowed / sqrt(each->size));
    }
    if (isfinite(known)) {
        compare("norm", yours, known, known);
    } else {
        compare_choice("norm", !isfinite(yours), true, "finite|NaN or infinite");
    }
}

typedef struct {
    double norm;
    int order;
} FactorCase;

/* The norm for which the formula gives `aim`, before any limit is applied. */
static FactorCase aiming_at(double aim, int order)
{
    return (FactorCase){pow(ADAPTIVE_SAFETY / aim, order + 1), order};
}

static void norms_within_limits(void)
{
    static const int orders[] = {4, 1, 2, 3, 7};
    for (size_t i = 0; i < sizeof orders / sizeof orders[0]; i++) {
        CASE(words("a small norm at order %d", orders[i]), aiming_at(draw(1.3, 1.9), orders[i]));
        CASE(words("a large norm at order %d", orders[i]), aiming_at(draw(0.12, 0.45), orders[i]));
    }
    CASE("a norm of 32", (FactorCase){32.0, 4});
    CASE("a norm a little below 1", (FactorCase){0.9, 5});
    CASE("a norm that barely changes the step", aiming_at(1.0001, 4));
    EXTREME_CASE("a factor just below 2", aiming_at(2.0 - 1e-9, 4));
    EXTREME_CASE("a factor just below 0.5", aiming_at(0.5 - 1e-9, 4));
    EXTREME_CASE("a factor just above 0.1", aiming_at(0.1 + 1e-9, 4));
    EXTREME_CASE("a tiny norm at a high order", aiming_at(1.9, 14));
    EXTREME_CASE("a huge norm at a high order", aiming_at(0.125, 14));
}

static void norms_at_limits(void)
{
    CASE("a very small norm", aiming_at(draw(2.05, 2.5), 4));
    CASE("a norm a little above 1", aiming_at(draw(0.55, 0.8), 2));
    CASE("a very large norm", aiming_at(draw(0.02, 0.09), 4));
    CASE("a norm of 0", (FactorCase){0.0, 4});
    CASE("a norm of exactly 1", (FactorCase){1.0, 4});
    CASE("an infinite norm", (FactorCase){HUGE_VAL, 4});
    CASE("a norm of NaN", (FactorCase){NAN, 4});
    EXTREME_CASE("a norm just above 1", (FactorCase){1.0 + 1e-13, 4});
    EXTREME_CASE("a norm just below 1", (FactorCase){1.0 - 1e-10, 4});
    EXTREME_CASE("a tiny norm", (FactorCase){1e-300, 1});
    EXTREME_CASE("a huge norm", (FactorCase){1e300, 1});
}

static void factor(void *value)
{
    FactorCase *each = value;
    given("norm", &each->norm);
    given_integer("order", &each->order);
    const double known = known_factor(each->norm, each->order);
    compare("factor", YOURS(adaptive_factor, each->norm, each->order), known, known);
}

const LabCheck control_checks[] = {
    {CHECK("norm", trials_to_weigh, norm), .functions = "adaptive_norm",
     .meaning = "The norm must be the root mean square of error / allowed error.",
     .method = "Your norm is compared with the header's formula, for states that are negative, "
               "growing, shrinking and zero. Print each term that your function adds, and "
               "compare it with the table. An error of NaN or infinity must show in the norm."},
    {CHECK("factor", norms_within_limits, factor), .functions = "adaptive_factor",
     .meaning = "Within its limits, the factor must be 0.9 E^(-1/(p+1)).",
     .method = "Norms that reach no limit are tried at several orders. If your factor is always "
               "the same multiple of the right one, your exponent is right."},
    {CHECK("limits", norms_at_limits, factor), .functions = "adaptive_factor",
     .meaning = "The factor is at most 2 if E <= 1, and from 0.1 to 0.5 otherwise.",
     .method = "Your function is given a norm beyond each of the three limits. It is also given "
               "0, infinity, NaN, and norms at 1 and on both sides of it.",
     .tryouts = {{"rows=trials T=0.001 atol=1e9", "factor", 2.0, 1e-9,
                  "With so loose a tolerance the norm is nearly 0, so the factor is 2."}}},
    {0},
};
