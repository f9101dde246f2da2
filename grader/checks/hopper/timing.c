/* The timing stage: the count of sub-steps and the time of touchdown. */
#include "flight.h"

/* Within 1e-6 of the margin, the header allows either count. This is ten times as far. */
#define NEAR_MARGIN 1e-5

/* The header's accuracy, in seconds. */
#define TOUCHDOWN_TOLERANCE 1e-8

typedef struct {
    double period;
    double rate;
    int count;
    bool or_one_more; /* The period is within rounding of the margin, but not exactly on it. */
} Split;

/* A period that is `load` times the longest sub-step. */
static Split split_of(double load, double rate)
{
    return (Split){load * HOPPER_STEP_MARGIN / rate, rate, (int)ceil(load), false};
}

static void splits(void)
{
    const double rate = draw_integer(20, 60) + 0.5;
    CASE("an ordinary period", split_of(draw(6.6, 6.9), rate));
    CASE("a longer period", split_of(draw(12.1, 12.4), rate));
    CASE("a period just too long for one step", split_of(draw(1.1, 1.4), rate));
    CASE("a period shorter than one step", split_of(draw(0.1, 0.4), rate));
    CASE("a servo with a rate of 0", (Split){0.13, 0.0, 1, false});
    CASE("a slow servo and a long period", (Split){7.0, 0.3, 5, false});
    CASE("a period of 0.07 s at 40 /s", (Split){0.07, 40.0, 6, false});
    CASE("a period of 0.1 s at 40 /s", (Split){0.1, 40.0, 8, true});
    /* Powers of two leave nothing to round, whatever the algebra. */
    CASE("a period exactly on the margin", split_of(16.0, 32.0));
    CASE("one step exactly on the margin", split_of(1.0, 64.0));
    EXTREME_CASE("a period just inside the margin", split_of(11.0 * (1.0 - NEAR_MARGIN), 41.5));
    EXTREME_CASE("a period just outside the margin", split_of(11.0 * (1.0 + NEAR_MARGIN), 41.5));
    EXTREME_CASE("one step just outside the margin", split_of(1.0 + NEAR_MARGIN, 41.5));
    EXTREME_CASE("a period of nearly 100,000 sub-steps", split_of(99990.5, 41.5));
    EXTREME_CASE("a tiny period", split_of(3e-11, 41.5));
    EXTREME_CASE("a tiny period and a very fast servo", split_of(6.7, 4.1e10));
    EXTREME_CASE("a huge period and a very slow servo", split_of(6.7, 4.1e-10));
}

static void substeps(void *each)
{
    Split *split = each;
    given("period (s)|servo_rate (1/s)", &split->period);
    const int yours = YOURS(hopper_substeps, split->period, split->rate);
    const bool spare = split->or_one_more && yours == split->count + 1;
    compare_exactly("number of sub-steps", yours, split->count + spare);
    if (yours > 0) {
        SHOW(PLOT_STABILITY, "The servo at your sub-step, on RK4's region of stability",
             "-h times rate|imaginary part", .order = 4.0);
        SHOW_ROW(0.0 - split->period / yours * split->rate, 0.0);
    }
}

typedef struct {
    HopperState before;
    HopperState after;
    double h;
    double touchdown;
} Descent;

/* A step at a constant acceleration, worked backward from meeting the ground at `contact`. */
static Descent descent(double contact, double impact_speed, double acceleration, double h)
{
    Descent step = {.before = USUAL_FLIGHT.start, .after = USUAL_FLIGHT.start, .h = h};
    const double beyond = h - contact;
    step.before.z = contact * (impact_speed + acceleration * contact / 2.0);
    step.before.vz = -impact_speed - acceleration * contact;
    step.after.x += h * step.before.vx;
    step.after.theta += h * step.before.omega;
    step.after.z = beyond * (acceleration * beyond / 2.0 - impact_speed);
    step.after.vz = acceleration * beyond - impact_speed;
    step.touchdown = step.after.z > 0.0 ? HOPPER_AIRBORNE : contact;
    return step;
}

static void descents(void)
{
    const double h = draw(0.04, 0.05);
    const double speed = draw(3.0, 12.0);
    const double gravity = draw(1.6, 8.0);
    CASE("a fall to the ground", descent(0.37 * h, speed, -gravity, h));
    CASE("a landing while braking", descent(0.71 * h, speed, gravity, h));
    CASE("a landing at a steady speed", descent(0.59 * h, speed, 0.0, h));
    CASE("a landing early in the step", descent(0.02 * h, speed, -gravity, h));
    CASE("a step that ends in the air", descent(5.0 * h, speed, -gravity, h));
    CASE("a step that ends exactly on the ground", descent(0.25, 6.0, -8.0, 0.25));
    CASE("a gentle landing in a short step", descent(4e-5, 0.003, -9.81, 1e-4));
    CASE("a drop from rest", descent(0.25, 2.0, -8.0, 0.4));
    CASE("a step that starts with a climb", descent(0.7, 5.0, -9.81, 1.0));
    CASE("a climb and a fall that last a minute", descent(43.7, 101.3, -3.71, 60.0));
    CASE("a step that ends underground, rising", descent(0.51, 1.0, 4.0, 0.85));
    CASE("a dip that ends above the ground", descent(0.2, 1.0, 4.0, 0.85));
    EXTREME_CASE("a step that ends just above the ground", descent(0.05001, 4.0, -3.71, 0.05));
    EXTREME_CASE("a step that ends 4e-13 m up", descent(0.05 + 1e-13, 4.0, -3.71, 0.05));
    EXTREME_CASE("a start just above the ground", descent(4e-8, 0.01, -4.0, 0.05));
    EXTREME_CASE("a step that ends just underground", descent(0.05 - 4e-7, 0.002, 4.0, 0.05));
    /* The usual formula for a quadratic loses its digits at such small accelerations. Yet they bend
     * the path of a long step, so a straight line is wrong too. */
    EXTREME_CASE("a long step with a tiny acceleration", descent(43.7, 0.7, -6e-10, 60.0));
    EXTREME_CASE("a long step with a slight acceleration", descent(43.7, 3.0, -3.3e-8, 60.0));
    EXTREME_CASE("a short step with a tiny acceleration", descent(0.027, 7.3, 3.1e-9, 0.047));
    EXTREME_CASE("a step with almost no acceleration", descent(0.027, 7.3, -3.7e-11, 0.047));
    EXTREME_CASE("a tiny step", descent(3e-10, 7.3, -3.71, 7e-10));
    EXTREME_CASE("a very slow landing", descent(0.5, 0x1p-31, 0.0, 1.0));
}

static void touchdown(void *each)
{
    Descent *step = each;
    given("before.z (m)", &step->before.z);
    given("before.vz (m/s)", &step->before.vz);
    given("after.z (m)", &step->after.z);
    given("after.vz (m/s)", &step->after.vz);
    given("h (s)", &step->h);
    const double yours = YOURS(hopper_touchdown, step->before, step->after, step->h);
    compare("touchdown time (s)", yours, step->touchdown, 0.0);
}

const LabCheck timing_checks[] = {
    {CHECK("substeps", splits, substeps), .functions = "hopper_substeps",
     .meaning = "A period needs the fewest sub-steps that keep h times the rate <= 0.5.",
     .method = "Your count is compared with the right one for periods of many lengths. Too few "
               "sub-steps can make the servo unstable, and too many waste the controller's time."},
    {CHECK_WITHIN("touchdown", descents, touchdown, TOUCHDOWN_TOLERANCE),
     .functions = "hopper_touchdown",
     .meaning = "The time of touchdown must be exact when the path is a parabola.",
     .method = "Each step has a constant vertical acceleration, so its time of touchdown is "
               "known. A time of -1 is HOPPER_AIRBORNE. When the acceleration is tiny, dividing "
               "by it loses digits, but treating it as zero is wrong too. The handout's formula "
               "does neither."},
    {0},
};
