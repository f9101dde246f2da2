/* The loop stage: flights of a made-up vehicle, whose callbacks all remember their calls. */
#include "chance.h"
#include "measure/runge_kutta.h"

typedef struct {
    State state;
    Command in_use;
    double period, size;              /* the size is that of the state and of the commands */
    int substeps, periods, last_step; /* `stepped` ends the flight at the last step, unless 0 */
    double samples, steps, memory, h; /* what the callbacks remember */
} Rig;

static void held_slope(const void *context, double t, const void *state, void *slope)
{
    const Rig *rig = context;
    const double *y = state, wind = cos(1.7 * rig->steps);
    (void)t;
    for (int i = 0; i < STATE_SIZE; i++) {
        const double pull = rig->size * sin(y[(i + 3) % STATE_SIZE] / rig->size + wind) - y[i];
        const double push = i % 2 ? rig->in_use.thrust : rig->in_use.gimbal;
        ((double *)slope)[i] = 0.4 * (pull + push) / rig->period;
    }
}

static State slope(void *context, State state, Command command)
{
    ((Rig *)context)->in_use = command;
    held_slope(context, 0.0, VECTOR_COPY(state), &state);
    return state;
}

static State sense(void *context, State truth)
{
    Rig *rig = context;
    return PLUS(truth, rig->size * cos(rig->samples++), (State){{0.3, -0.2, 0.1, 0.4}});
}

static Command control(void *context, State measured)
{
    Rig *rig = context;
    rig->memory = 0.5 * rig->memory + measured.at[AT_Z];
    return (Command){0.1 * LENGTH(measured), -0.1 * rig->memory};
}

static bool stepped(void *context, State state, double h)
{
    Rig *rig = context;
    rig->state = state;
    rig->h = h;
    LOG_CALL(*rig);
    return ++rig->steps == rig->last_step;
}

static Rig rig_of(double size, double period)
{
    Rig rig = {{{0}}, {1.3 * size, -0.7 * size}, period, size, .substeps = 3, .periods = 5};
    for (int i = 0; i < STATE_SIZE; i++) {
        rig.state.at[i] = size * draw_signed(0.5, 1.5);
    }
    return rig;
}

static void vehicles(void)
{
    CASE("an ordinary vehicle", rig_of(1.0, draw(0.07, 0.13)));
    EXTREME_CASE("a huge state and a long period", rig_of(1e7, 1e3));
    EXTREME_CASE("a tiny state and a very short period", rig_of(1e-14, 1e-12));
}

static void flights(void)
{
    vehicles();
    CASE("a loop with one sub-step", rig_of(1.0, 0.1))->substeps = 1;
    CASE("a flight that ends within a period", rig_of(1.0, 0.1))->last_step = 7;
    CASE("a flight that ends at a period's end", rig_of(1.0, 0.3))->last_step = 9;
    CASE("a flight of 0 periods", rig_of(1.0, 0.1))->periods = 0;
    CASE("a period of 0.1 s in ten sub-steps", rig_of(1.0, 0.1))->substeps = 10;
    EXTREME_CASE("a long flight", rig_of(1.0, 0.1))->periods = 1100;
    EXTREME_CASE("a loop with many sub-steps", rig_of(1.0, 0.1))->substeps = 300;
}

static Loop given_loop(Rig *rig)
{
    given("thrust|gimbal|period (s)", &rig->in_use);
    given_array("state", rig->state.at, STATE_SIZE);
    return (Loop){slope, sense, control, stepped, rig, rig->period, rig->substeps};
}

static void step(void *each)
{
    const Loop loop = given_loop(each);
    Rig twin = *(Rig *)each;
    const State yours = YOURS(landing_step, &loop, twin.state, twin.in_use, twin.period);
    runge_kutta_step(held_slope, &twin, 0.0, twin.period, &twin.state, STATE_SIZE);
    compare_array("state", yours.at, twin.state.at, STATE_SIZE, twin.size);
}

static void flight(void *each)
{
    given_integer("substeps", &((Rig *)each)->substeps);
    given_integer("periods", &((Rig *)each)->periods);
    const Loop loop = given_loop(each);
    Rig twin = *(Rig *)each;
    const State yours = YOURS(landing_fly, &loop, twin.state, twin.in_use, twin.periods);
    READ_LOG(Rig, seen, count);
    const int steps = twin.last_step ? twin.last_step : twin.periods * twin.substeps;
    const double h = twin.period / twin.substeps;
    Command waiting = twin.in_use;
    for (int n = 0; n < steps && n < count; n++, twin.steps++) {
        if (n % twin.substeps == 0) {
            twin.in_use = waiting;
            waiting = control(&twin, sense(&twin, twin.state));
        }
        runge_kutta_step(held_slope, &twin, 0.0, h, &twin.state, STATE_SIZE);
        where("sub-step", n + 1);
        compare("h (s)", seen[n].h, h, h);
        compare_all("thrust in use|gimbal in use", &seen[n].in_use, &twin.in_use, twin.size);
        compare_array("state", seen[n].state.at, twin.state.at, STATE_SIZE, twin.size);
    }
    where(NULL, 0.0);
    compare_exactly("count of sub-steps", count, steps);
    compare_array("last state", yours.at, twin.state.at, STATE_SIZE, twin.size);
}

const LabCheck loop_checks[] = {
    {CHECK_WITHIN("hold", vehicles, step, ACCURACY), .functions = "landing_step",
     .meaning = "One step must be a classical RK4 step, with the command held.",
     .method = "A made-up vehicle takes one step of h = period. `make study` shows a lost order."},
    {CHECK_WITHIN("timing", flights, flight, ACCURACY), .functions = "landing_fly landing_step",
     .meaning = "A flight must sense, delay, hold and end as the header says.",
     .method = "A made-up vehicle has a noisy sensor, a controller with a memory, and a changing "
               "wind. Each sub-step is compared with the grader's. Look at the first that differs.",
     .tryouts = {{"show=flight T=0.1", "thrust", 981.0, 1e-9,
                  "The first command is the hopper's weight, and it holds for a whole period."}}},
    {0},
};
