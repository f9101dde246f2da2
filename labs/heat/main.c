/* Runs the rod and prints its temperatures as CSV. `ARGS=help` lists the parameters. */
#include "heat.h"

#include "driver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NODES = 1000000,
    MOST_SHOWN = 41, /* nodes in a row of show=rod */
};

/* The rod is linear, so a finite difference of any size is exact. A large nudge has the least
 * rounding error. */
static const double NUDGE = 1.0;

/* The rod, with two additions for trying out the Jacobian. */
typedef struct {
    Rod rod;
    double drift; /* carries heat from each node to the next on its right, 1/s */
    double link;  /* joins the first node to the last, outside the pattern, 1/s */
} Model;

static long slope_calls;

static void model_slope(const void *parameters, int n, const double *u, double *rate)
{
    const Model *model = parameters;
    slope_calls++;
    rod_slope(&model->rod, n, u, rate);
    for (int i = 0; i < n; i++) {
        rate[i] += model->drift * ((i > 0 ? u[i - 1] : model->rod.left) - u[i]);
    }
    rate[0] += model->link * (u[n - 1] - u[0]);
    rate[n - 1] += model->link * (u[0] - u[n - 1]);
}

static void *allocate(int n, size_t size)
{
    void *memory = calloc((size_t)n, size);
    if (!memory) {
        driver_refuse("there is no memory for %d nodes", n);
    }
    return memory;
}

static void describe(const System *system, const double *u, Row *jacobian, double *work)
{
    const int n = system->n;
    const Model *model = system->model;
    fprintf(stderr, "spacing %.6g m; explicit step %.6g s; %d entries in the pattern\n",
            rod_spacing(&model->rod, n), rod_explicit_step(&model->rod, n), pattern_size(n));
    band_jacobian(system, u, NUDGE, jacobian, work);
    fprintf(stderr, "the Jacobian took %ld calls of the slope\n", slope_calls);
    double *v = allocate(n, sizeof *v);
    for (int i = 0; i < n; i++) {
        v[i] = (i + 1.0) / n;
    }
    fprintf(stderr, "its gap along v = (node + 1) / n is %.6g 1/s\n",
            jacobian_gap(system, u, jacobian, v, NUDGE, work));
    free(v);
}

static void print_jacobian(int n, const Row *jacobian)
{
    driver_header("node,first,last,lower,diagonal,upper");
    for (int i = 0; i < n; i++) {
        const Span span = pattern_row(n, i);
        DRIVER_ROW(i, span.first, span.last, jacobian[i].lower, jacobian[i].diagonal,
                   jacobian[i].upper);
    }
}

static void print_profile(const System *system, const double *u, double *rate)
{
    const Model *model = system->model;
    system->slope(model, system->n, u, rate);
    driver_header("x,u,rate");
    for (int i = 0; i < system->n; i++) {
        DRIVER_ROW(rod_position(&model->rod, system->n, i), u[i], rate[i]);
    }
}

/* Prints up to MOST_SHOWN evenly spread nodes. At time 0, it prints the header first. */
static void print_rod(double t, int n, const double *u)
{
    const int count = n < MOST_SHOWN ? n : MOST_SHOWN;
    char header[MOST_SHOWN * sizeof ",u-2147483648"] = "t";
    double row[1 + MOST_SHOWN] = {t};
    for (int i = 0; i < count; i++) {
        const int node = count > 1 ? i * (n - 1) / (count - 1) : 0;
        snprintf(header + strlen(header), sizeof ",u-2147483648", ",u%d", node);
        row[1 + i] = u[node];
    }
    if (t == 0.0) {
        driver_header(header);
    }
    driver_row(row, 1 + (size_t)count);
}

static void print_moment(const char *show, double t, int n, const double *u)
{
    if (strcmp(show, "rod") == 0) {
        print_rod(t, n, u);
    } else if (strcmp(show, "history") == 0) {
        if (t == 0.0) {
            driver_header("t,first,middle,last");
        }
        DRIVER_ROW(t, u[0], u[n / 2], u[n - 1]);
    }
}

int main(int argc, char **argv)
{
    Model model = {.rod = {.length = 1.0, .diffusivity = 1.0}};
    Rod *rod = &model.rod;
    double nodes = 9.0;
    double peak = 1.0;
    double h = 0.001;
    double end = 0.1;
    const char *show = "history";

    const Parameter parameters[] = {
        {"n", "number of nodes", .number = &nodes, .range = WHOLE_POSITIVE},
        {"length", "m", .number = &rod->length, .range = POSITIVE},
        {"diffusivity", "m^2/s", .number = &rod->diffusivity, .range = POSITIVE},
        {"cooling", "1/s", .number = &rod->cooling, .range = NOT_NEGATIVE},
        {"ambient", "the air's temperature, C", .number = &rod->ambient},
        {"left", "temperature at x = 0, C", .number = &rod->left},
        {"right", "temperature at x = length, C", .number = &rod->right},
        {"peak", "the start is peak sin(pi x / length), C", .number = &peak},
        {"drift", "carries heat to the right, 1/s", .number = &model.drift, .range = NOT_NEGATIVE},
        {"link", "joins the first and last node, 1/s", .number = &model.link,
         .range = NOT_NEGATIVE},
        {"h", "step, s", .number = &h, .range = POSITIVE},
        {"T", "end time, s", .number = &end, .range = NOT_NEGATIVE},
        {"show", "three nodes at each step, up to 41 of them, all nodes at T, or the Jacobian",
         .word = &show, .choices = "history|rod|profile|jacobian"},
        {0},
    };
    driver_start(argc, argv, parameters);
    if (nodes > MOST_NODES) {
        driver_refuse("n is above the limit of %d nodes", MOST_NODES);
    }

    const int n = (int)nodes;
    const System system = {model_slope, &model, n};
    double *u = allocate(n, sizeof *u);
    double *work = allocate(n, WORK_PER_NODE * sizeof *work);
    Row *jacobian = allocate(n, sizeof *jacobian);
    for (int i = 0; i < n; i++) {
        u[i] = peak * sin(acos(-1.0) * rod_position(rod, n, i) / rod->length);
    }
    describe(&system, u, jacobian, work);

    const long steps = strcmp(show, "jacobian") == 0 ? 0 : driver_step_count(end, h);
    print_moment(show, 0.0, n, u);
    for (long step = 0; step < steps; step++) {
        const double t = driver_time(step + 1, end, h);
        band_jacobian(&system, u, NUDGE, jacobian, work);
        implicit_step(&system, jacobian, t - driver_time(step, end, h), u, work);
        print_moment(show, t, n, u);
    }
    if (strcmp(show, "profile") == 0) {
        print_profile(&system, u, work);
    } else if (strcmp(show, "jacobian") == 0) {
        print_jacobian(n, jacobian);
    }
    free(u);
    free(work);
    free(jacobian);
    return driver_finish();
}
