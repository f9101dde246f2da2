/* The model stage: Euler's equations, judged without the student's stepper. */
#include "bodies.h"

enum {
    PRECESSION_STEPS = 96,
};

/* The judge's RK4 leaves under 1e-7 rad/s on a turn of 3 rad; a wrong term leaves over 1e-2. */
#define PRECESSION_TOLERANCE 1e-5

/* A body with two equal moments. Its angular velocity circles the third axis. */
typedef struct {
    Body body;
    int axis;
    double angle; /* rad; how far the angular velocity turns in the run */
} Top;

/* The bodies are one rod and two discs. Rods and discs precess in opposite senses. */
static void tops(void)
{
    for (int axis = 0; axis < AXES; axis++) {
        Top *top = CASE(words("a body that is symmetric about %c", 'x' + axis),
                        (Top){.body = draw_body(), .axis = axis});
        top->angle = draw(2.0, 3.0);
        double *inertia = top->body.inertia;
        inertia[0] = inertia[1] = inertia[2] = draw(2.3, 2.7);
        inertia[axis] = axis == 0 ? draw(0.8, 1.4) : draw(3.7, 4.3);
    }
}

static double precession_rate(const Top *top)
{
    const double *inertia = top->body.inertia;
    return (inertia[top->axis] / inertia[(top->axis + 1) % AXES] - 1.0) * top->body.rate[top->axis];
}

static void top_solution(const void *problem, double t, double *rate)
{
    const Top *top = problem;
    const int first = (top->axis + 1) % AXES;
    const int second = (top->axis + 2) % AXES;
    const double *start = top->body.rate;
    const double angle = precession_rate(top) * t;
    rate[top->axis] = start[top->axis];
    rate[first] = start[first] * cos(angle) - start[second] * sin(angle);
    rate[second] = start[first] * sin(angle) + start[second] * cos(angle);
}

static void top_slope(const void *problem, double t, const void *rate, void *slope)
{
    const Top *top = problem;
    (void)t;
    *(Vec3 *)slope = YOURS(rigid_body_acceleration, to_vec3(top->body.inertia), to_vec3(rate));
}

static void precession(void *each)
{
    Top *top = each;
    given_body(&top->body);
    note("precession rate", precession_rate(top), "rad/s");
    const double duration = top->angle / fabs(precession_rate(top));
    const Motion motion = {top, duration, RATE_LABELS, .exact = top_solution, .slope = top_slope};
    require_motion(motion, PRECESSION_STEPS);
}

/* J dw/dt + w x (J w) must be zero. Each component is judged by the size of its own two terms. */
static void torque(void *each)
{
    const Body *body = given_body(each);
    const double *J = body->inertia, *w = body->rate;
    const Vec3 yours = YOURS(rigid_body_acceleration, to_vec3(J), to_vec3(w));
    const Vec3 known = true_acceleration(J, w);
    compare("dwx/dt (rad/s^2)", yours.x, known.x, (J[1] + J[2]) * w[1] * w[2] / J[0]);
    compare("dwy/dt (rad/s^2)", yours.y, known.y, (J[2] + J[0]) * w[2] * w[0] / J[1]);
    compare("dwz/dt (rad/s^2)", yours.z, known.z, (J[0] + J[1]) * w[0] * w[1] / J[2]);
}

static void power(void *each)
{
    const Body *body = given_body(each);
    const double *J = body->inertia, *w = body->rate;
    const Vec3 a = YOURS(rigid_body_acceleration, to_vec3(J), to_vec3(w));
    const double net = J[0] * w[0] * a.x + J[1] * w[1] * a.y + J[2] * w[2] * a.z;
    compare("net power (W)", net, 0.0, length_of(J) * pow(length_of(w), 3.0));
}

/* In one Euler step of 1 s, each rate changes by its acceleration. */
#define ONE_STEP "J=2.5,4,5 w=1,2,3 method=euler h=1 T=1"
#define EULER_TRYOUTS                                                                              \
    {                                                                                              \
        {ONE_STEP, "wx", -1.4, 1e-9, "One Euler step adds (4 - 5) * 2 * 3 / 2.5 to wx."},          \
            {ONE_STEP, "wy", 3.875, 1e-9, "One Euler step adds (5 - 2.5) * 3 * 1 / 4 to wy."},     \
            {ONE_STEP, "wz", 2.4, 1e-9, "One Euler step adds (2.5 - 4) * 1 * 2 / 5 to wz."},       \
    }

const LabCheck model_checks[] = {
    {CHECK_WITHIN("precession", tops, precession, PRECESSION_TOLERANCE),
     .functions = "rigid_body_acceleration",
     .meaning = "A symmetric body must precess at a known rate, in a known sense.",
     .method = "The grader steps your model with its own RK4, so your stepper is not used. The "
               "spin about the axis of symmetry must stay the same, while the other two rates "
               "turn through 2 to 3 rad. The error is the largest distance from that motion.",
     .tryouts = EULER_TRYOUTS},
    {CHECK("torque", every_body, torque), .functions = "rigid_body_acceleration",
     .meaning = "Your acceleration would need a torque, but none acts on the body.",
     .method = "Your acceleration is compared with the one for which J dw/dt + w x (J w) is "
               "zero, for bodies of every shape and size. An error near 1e-16 is rounding.",
     .tryouts = EULER_TRYOUTS},
    {CHECK("power", every_body, power), .functions = "rigid_body_acceleration",
     .meaning = "Your equations make or destroy energy, whatever the stepper does.",
     .method = "The energy changes at the rate w . (J dw/dt). The gyroscopic term only moves "
               "energy between the axes, so this net power must be zero. It is also zero in a "
               "model that runs backwards or at the wrong speed, so a pass proves little."},
    {0},
};
