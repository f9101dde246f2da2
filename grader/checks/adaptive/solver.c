/* The solver stage: the solver's decisions, on scripted errors. */
#include "scripts.h"

static Script with_state_times(double factor, Script script)
{
    script.y = TIMES(factor, script.y);
    script.solver.tolerance.atol = TIMES(factor, script.solver.tolerance.atol);
    return script;
}

static void mixed_norms(void)
{
    CASE("a solve with good and bad trials",
         SCRIPT(2, 1.0, 7.5, 70, 0.3, 0.9, 1.1, 1e-3, 0.1, 1e-4));
    const Script usual = SCRIPT(3, 1.0, 4.5, 0.3, 70, 0.1);
    CASE("a solve with a stepper of order 2", usual)->solver.order = 2;
    CASE("a solve with no observer", usual)->solver.observer = NULL;
    CASE("a solve from the zero state", usual)->y = (AdaptiveVector){0};
    CASE("a solve with no error at all", SCRIPT(2, 1.0, 5.5, 0.0))->solver.max_step = 10.0;
    const Script spoilt = SCRIPT(4, 1.0, 5.5, 0.5, 20, 0.2, NAN, 1e-3, HUGE_VAL, 1e-3);
    CASE("a solve with NaN and infinite norms", spoilt)->solver.order = 2;
    CASE("a solve with NaN and infinite values", SCRIPT(2, 1.0, 2.5, NAN, 1e-3, HUGE_VAL, 1e-3))
        ->blows_up = true;
    CASE("a solve of some 11,000 trials", SCRIPT(1, 1.0, 7800.3, 1e-3, 3.0, 1e-3))->cycles = true;
    /* One component and a power of two leave nothing to round in a norm of exactly 1. */
    Script *edge = EXTREME_CASE("a norm of 1, then one just above 1",
                                SCRIPT(1, 1.0, 3.3, 1.0, 1.0 + 1e-12, 0.1));
    edge->solver.tolerance = (AdaptiveTolerance){.atol = {{0x1p-10}}};
    edge->solver.order = 5;
    const Script brief = SCRIPT(2, 1e-20, 4.5, 0.3, 70, 0.1);
    EXTREME_CASE(words("a span of only %.2g s", brief.end - brief.start), brief);
    EXTREME_CASE("a span of many years", SCRIPT(2, 1e9, 4.5, 0.3, 70, 0.1));
    EXTREME_CASE("a solve with a tiny state", with_state_times(1e-30, usual));
    EXTREME_CASE("a solve with a huge state", with_state_times(1e30, usual));
}

/* Every trial is accepted, and every step but the last is `step`. */
static Script equal_steps(double start, double end, double step)
{
    Script script = SCRIPT(2, 1.0, 0.0, 0.2);
    script.start = start;
    script.end = end;
    script.solver.first_step = script.solver.max_step = step;
    return script;
}

static void landings(void)
{
    CASE("a shortened step that is rejected", SCRIPT(3, 1.0, 1.6, 0.2, 3.0, 0.3));
    CASE("a last step shorter than min_step", SCRIPT(2, 1.0, 1.1, 0.2))->solver.min_step = 0.06;
    CASE("a whole span shorter than min_step", SCRIPT(2, 1.0, 0.1, 0.2))->solver.min_step = 0.06;
    CASE("a solve whose start is its end", SCRIPT(2, 1.0, 0.0, 0.2));
    for (const RoundSpan *span = ROUND_SPANS; span->name; span++) {
        CASE(span->name, equal_steps(span->start, span->end, span->h));
    }
    CASE("a span from -4 s to 0 in steps of 1 s", equal_steps(-4.0, 0.0, 1.0));
    CASE("a solve that ends at a negative time", equal_steps(-2.3, -1.1, 0.5));
    CASE("a step where t + (end - t) > end", equal_steps(-0.3, 0.1, 0.7));
    CASE("a step where t + (end - t) < end", equal_steps(-0.7, 0.1, 0.9));
    /* What is left is still 100,000 times the rounding of the time. */
    EXTREME_CASE("a step that ends 3e-11 s before end", equal_steps(0.5, 0.625 + 3e-11, 0.125));
    EXTREME_CASE("a short span at a late time", equal_steps(1e6, 1e6 + 0.35, 0.1));
}

static Script with_min_step(double share_of_first, Script script)
{
    script.solver.min_step = share_of_first * script.solver.first_step;
    return script;
}

static void underflows(void)
{
    CASE("a solve whose trials keep failing", SCRIPT(2, 1.0, 9.0, 0.4, 0.3, 200));
    CASE("a solve whose accepted steps shrink", with_min_step(0.7, SCRIPT(3, 1.0, 9.0, 0.95)));
    CASE("a step of min_step, then NaN norms", with_min_step(1.0, SCRIPT(2, 1.0, 9.0, 0.1, NAN)));
    const Script halving = SCRIPT(2, 1.0, 9.0, 1.5);
    CASE("a solve with 30 rejections in a row", with_min_step(ldexp(1.4, -30), halving));
    CASE("a short last step that is rejected", with_min_step(0.5, SCRIPT(2, 1.0, 1.1, 0.2, 3.0)));
    CASE("an underflow close to the end", with_min_step(1.0, SCRIPT(2, 1.0, 1.3, 0.95)));
    EXTREME_CASE("a step just below min_step", with_min_step(0.25 + 1e-10, halving));
    EXTREME_CASE("a step just above min_step", with_min_step(0.25 - 1e-10, halving));
    EXTREME_CASE("an underflow at tiny times", SCRIPT(2, 1e-20, 9.0, 0.4, 0.3, 200));
}

#define SCRIPT_TEXT                                                                                \
    "Your solver gets the grader's stepper, whose norms follow a script. The t, y and h of each "  \
    "trial are compared with the header's rules, and so are the result and the observer's calls. "

const LabCheck solver_checks[] = {
    {CHECK_WITHIN("trials", mixed_norms, follow_script, TRIAL_TOLERANCE),
     .functions = "adaptive_solve",
     .meaning = "The norm of each trial decides whether it is kept, and the next step.",
     .method = SCRIPT_TEXT "If a trial is wrong, look at how you treated the one before it.",
     .tryouts = {{"atol=1e9 T=0.65", "h", 0.15, 1e-9,
                  "Every trial is accepted, so the step grows from 0.1 s to its limit of 0.2 s. "
                  "After three steps, 0.15 s is left."}}},
    {CHECK_WITHIN("landing", landings, follow_script, TRIAL_TOLERANCE),
     .functions = "adaptive_solve",
     .meaning = "The last step must be shortened to fit, and finish exactly on the end.",
     .method = SCRIPT_TEXT "These solves are short, and each reaches its end in another way.",
     .tryouts = {{"atol=1e9 T=0.101 hmin=0.05", "h", 0.001, 1e-9,
                  "The first step of 0.1 s is accepted, and leaves 0.001 s."}}},
    {CHECK_WITHIN("underflow", underflows, follow_script, TRIAL_TOLERANCE),
     .functions = "adaptive_solve",
     .meaning = "When the step falls below min_step, the solver must stop and say so.",
     .method = SCRIPT_TEXT "None of these solves can finish. Each must return "
                           "ADAPTIVE_UNDERFLOW, with the last accepted time and state."},
    {0},
};
