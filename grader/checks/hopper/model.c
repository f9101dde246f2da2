/* The model stage: the equations of motion and the energy, judged without the student's stepper. */
#include "flight.h"

enum {
    FLIGHT_STEPS = 96, /* With far fewer, the servo is unstable and its rounding grows. */
};

/* The mass changes so slowly that the grader's stepper is right to 2e-13 on a short burn. */
#define BURN_TOLERANCE 1e-9

/* The grader's stepper follows the servo to 1e-9 of a typical angle. */
#define SERVO_TOLERANCE 1e-7

/* Smaller terms count as this size, so that the header's 1e-12 passes a tolerance of 1e-11. */
#define LEAST_SIZE 0.1

static void your_slope(const void *flight, double t, const void *followed, void *slope)
{
    keep_followed(flight, your_model(flight, t, whole_state(flight, followed)), slope);
}

static void fly(void *each)
{
    Motion motion = given_motion(each);
    motion.slope = your_slope;
    require_motion(motion, FLIGHT_STEPS);
}

static Flight draw_held_gimbal(void)
{
    Flight flight = draw_flight();
    flight.hopper.vane = 0.0;
    flight.start.gimbal = flight.command.gimbal;
    return flight;
}

static void falls(void)
{
    CASE("a fall with no air", draw_held_gimbal())->command.thrust = 0.0;
}

static void burns(void)
{
    CASE("a straight burn with no air", draw_straight_burn());
}

static void spin_ups(void)
{
    CASE("a burn with the gimbal held", draw_held_gimbal())->followed = SPIN_MASS_AND_GIMBAL;
}

static Flight draw_servo(double command)
{
    Flight flight = draw_flight();
    flight.command.gimbal = command;
    flight.duration = draw(0.025, 0.035);
    flight.followed = GIMBAL_ONLY;
    return flight;
}

static void servos(void)
{
    CASE("a command within the limit", draw_servo(0.13));
    CASE("a negative command with the engine off", draw_servo(-0.13))->command.thrust = 0.0;
    CASE("a command past the positive limit", draw_servo(0.23));
    CASE("a command past the negative limit", draw_servo(-0.23));
}

static void energy(void *each)
{
    Flight *flight = each;
    given("gravity (m/s^2)", &flight->hopper.gravity);
    given(STATE_LABELS, &flight->start);
    const double yours = YOURS(hopper_energy, &flight->hopper, flight->start);

    /* Below the ground the two terms may cancel, so the scale is the energy at height |z|. */
    HopperState mirrored = flight->start;
    mirrored.z = fabs(mirrored.z);
    compare("energy (J)", yours, true_energy(&flight->hopper, flight->start),
            true_energy(&flight->hopper, mirrored));
}

static void compare_slope(const char *label, double yours, double known, double terms)
{
    compare(label, yours, known, fmax(fmax(terms, fabs(known)), LEAST_SIZE));
}

/* Where the terms of a field may cancel, the error is judged by the size of those terms. */
static void balance(void *each)
{
    Flight *flight = each;
    given_flight(flight);
    const Hopper *hopper = &flight->hopper;
    const HopperState at = flight->start;
    const HopperState yours = your_model(flight, 0.0, at);
    const HopperState known = true_slope(flight, at);

    const double push = flight->command.thrust / at.m;
    const double turning = hopper->vane * (at.vx * at.vx + at.vz * at.vz) / at.m +
                           push * hopper->engine_arm * fabs(sin(at.gimbal));
    const double angles =
        fmin(fabs(flight->command.gimbal), hopper->gimbal_limit) + fabs(at.gimbal);
    compare_slope("slope of x (m/s)", yours.x, known.x, 0.0);
    compare_slope("slope of z (m/s)", yours.z, known.z, 0.0);
    compare_slope("slope of theta (rad/s)", yours.theta, known.theta, 0.0);
    compare_slope("slope of vx (m/s^2)", yours.vx, known.vx, push);
    compare_slope("slope of vz (m/s^2)", yours.vz, known.vz, push + hopper->gravity);
    compare_slope("slope of omega (rad/s^2)", yours.omega, known.omega,
                  turning / pow(hopper->gyration_radius, 2));
    compare_slope("slope of m (kg/s)", yours.m, known.m, 0.0);
    compare_slope("slope of gimbal (rad/s)", yours.gimbal, known.gimbal,
                  angles * hopper->servo_rate);
}

const LabCheck model_checks[] = {
    {CHECK_WITHIN("fall", falls, fly, FORMULA_TOLERANCE), .functions = "hopper_slope",
     .meaning = "With the engine off, the hopper must fall along a parabola.",
     .method = "The grader's stepper flies your model with no thrust and no air, on a planet "
               "that is not Earth. Only gravity acts, so the mass and the spin must not change.",
     .tryouts = {{"gravity=4 h=0.5", "vz", -8.0, 1e-6, "The hopper falls for 2 s at 4 m/s^2."}}},
    {CHECK_WITHIN("energy", every_state, energy, FORMULA_TOLERANCE), .functions = "hopper_energy",
     .meaning = "The energy must be m (V^2/2 + g z), whatever the state.",
     .method = "Your energy is compared with the formula at many states. One is at rest and one "
               "has no gravity, so each term is also seen alone.",
     .tryouts = {{"gravity=2 z=10 vx=3 vz=4 T=0", "energy", 3250.0, 1e-6,
                  "The energy of these 100 kg is 100 * (25 / 2 + 2 * 10)."}}},
    {CHECK_WITHIN("burn", burns, fly, BURN_TOLERANCE), .functions = "hopper_slope",
     .meaning = "A straight burn must use mass and gain speed by the rocket equation.",
     .method = "The grader's stepper flies your model tilted, with the gimbal at 0 and no air. "
               "Read the mass first. If it is right, look at the thrust and at gravity.",
     .tryouts = {{"thrust=980.665 gravity=4", "m", 99.0, 1e-6,
                  "The engine burns 980.665 / (200 * 9.80665) = 0.5 kg/s for 2 s."},
                 {"thrust=980.665 theta=0.5 vx=0 vane=0", "vx", 9.45044, 1e-3,
                  "Burning 1 kg of 100 adds 1961.33 * ln(100 / 99) * sin(0.5) to vx."}}},
    {CHECK_WITHIN("spin-up", spin_ups, fly, BURN_TOLERANCE), .functions = "hopper_slope",
     .meaning = "A fixed gimbal angle must turn the nose the other way, at a known rate.",
     .method = "The grader steps your slopes of omega, m and gimbal, with the gimbal held and no "
               "air. The spin then depends only on the engine's torque and the inertia."},
    {CHECK_WITHIN("servo", servos, fly, SERVO_TOLERANCE), .functions = "hopper_slope",
     .meaning = "The gimbal must approach its limited command as exp(-a t).",
     .method = "The grader steps your slope of the gimbal alone, and compares the angle with "
               "its exponential. If only a command past a limit fails, look at that limit.",
     .tryouts = {{"gimbal=0.1 T=0.05 h=0.001", "gimbal", 0.08647, 1e-4,
                  "After 0.05 s at 40 /s, the angle is 0.1 * (1 - exp(-2))."},
                 {"gimbal=0.5", "gimbal", 0.174533, 1e-5, "The limit is 10 degrees."},
                 {"gimbal=-0.5", "gimbal", -0.174533, 1e-5, "The limit is 10 degrees."}}},
    {CHECK_WITHIN("balance", every_state_and_command, balance, FORMULA_TOLERANCE),
     .functions = "hopper_slope",
     .meaning = "Each slope must match the forces, moments and flows that cause it.",
     .method = "Your hopper_slope is called once for each case, and each field of its result is "
               "compared with the equation in hopper.h. The engine, the air and the servo all "
               "act together. Work out the wrong field by hand, one term at a time."},
    {0},
};
