/* The diagnostics stage: the measures of a long run, on records whose answers are known. */
#include "kepler.h"

#include <complex.h>
#include <string.h>

enum {
    MOST_MODES = 4,
    MOST_SAMPLES = 240,
    MOST_LISTED = 12, /* a longer record is plotted, and its samples are not listed as inputs */
};

/* `rates` has one entry beyond `count`, which the student's code must not use. */
typedef struct {
    int count;
    double rates[MOST_MODES + 1];
    double steps_per_period;
} System;

static void systems(void)
{
    const double fast = draw(9.0, 20.0);
    const double steps = draw(10.0, 40.0);
    CASE("a system whose fastest mode is last", (System){3, {3.7, 6.1, fast, 60.0}, steps});
    CASE("a system whose fastest mode is first", (System){3, {fast, 3.7, 6.1, 60.0}, steps});
    CASE("a single mode", (System){1, {fast, 60.0}, steps});
    CASE("a system whose first rate is 0", (System){4, {0.0, 2.0, 5.0, 10.0, 60.0}, 20.0});
    CASE("a system with a rate of 0 in the middle",
         (System){4, {3.7, fast, 0.0, 6.1, 60.0}, steps});
    CASE("a system with two equal rates", (System){3, {0.3, 0.3, 0.1, 60.0}, 10.0});
    CASE("a step longer than the period", (System){1, {fast, 60.0}, 0.37});
    EXTREME_CASE("a very slow system", (System){3, {fast * 1e-17, 3.7e-17, 6.1e-17, 60.0}, steps});
    EXTREME_CASE("a very slow system, fastest mode last",
                 (System){2, {3.7e-17, fast * 1e-17, 60.0}, steps});
    EXTREME_CASE("a very fast mode", (System){2, {fast * 1e18, 3.7, 1e30}, steps});
    EXTREME_CASE("a system with two nearly equal rates",
                 (System){2, {fast * (1.0 - 1e-9), fast, 60.0}, steps * 1e9});
    EXTREME_CASE("a tiny number of steps per period", (System){1, {fast, 60.0}, 3.7e-11});
}

static void step_size(void *each)
{
    System *system = each;
    given_integer("count", &system->count);
    given_array("rates (rad/s)", system->rates, system->count);
    given("steps_per_period", &system->steps_per_period);
    double shortest_period = INFINITY;
    for (int i = 0; i < system->count; i++) {
        shortest_period = system->rates[i] > 0.0
                              ? fmin(shortest_period, 2.0 * M_PI / system->rates[i])
                              : shortest_period;
    }
    const double known = shortest_period / system->steps_per_period;
    double padded[1 + MOST_MODES + 1] = {1e40}; /* the entry before the first must not count */
    const double *rates = memcpy(padded + 1, system->rates, sizeof system->rates);
    const double yours = YOURS(orbit_step_size, rates, system->count, system->steps_per_period);
    compare("step (s)", yours, known, known);
}

/* Returns the angle by which one Verlet step advances an oscillation, where z is omega h. */
static double verlet_turn(double z)
{
    return 2.0 * asin(z / 2.0);
}

/* Position i lies at the angle first + i turn + wobble sin(i), and its radius varies. */
typedef struct {
    int count;
    double turn;
    double wobble;
    double radius;
    double first;
    double h;
    double period;
} Track;

/* The true motion turns by `due` from one position to the next. */
static Track draw_track(int count, double due, double turn)
{
    Track track = {.count = count, .turn = turn, .radius = 1.0, .first = draw(-3.0, 3.0)};
    track.period = draw(2.3, 2.7);
    track.h = due * track.period / (2.0 * M_PI);
    return track;
}

static void tracks(void)
{
    const double z = draw(1.0, 1.2);
    CASE("a short Verlet run on a spring", draw_track(4, z, verlet_turn(z)));
    CASE("a run that gains over a cycle", draw_track(MOST_SAMPLES, z, verlet_turn(z)));
    CASE("a clockwise run that lags", draw_track(MOST_SAMPLES / 2, z, -atan(z)))->radius = 7e6;
    CASE("nearly half a turn per sample", draw_track(30, 2.8, 3.02));
    CASE("a track that at times goes back", draw_track(30, 0.3, 0.23))->wobble = 0.9;
    CASE("a track that starts backwards", draw_track(30, 0.3, 0.23))->wobble = -0.9;
    CASE("a track of quarter turns from the x axis",
         (Track){9, M_PI / 2.0, 0.0, 1.0, 0.0, 0.1, 0.3});
    CASE("a single position", draw_track(1, z, z));
    CASE("a track with no motion", draw_track(2, z, 0.0));
    EXTREME_CASE("a track of small angles", draw_track(MOST_SAMPLES, 9e-4, 9e-4 * (1.0 + 1e-6)));
    EXTREME_CASE("a track of angles too tiny for acos", draw_track(MOST_SAMPLES, 1e-9, 3e-9));
    EXTREME_CASE("very nearly half a turn", draw_track(2, z, M_PI - 1e-6));
    EXTREME_CASE("very nearly half a turn, clockwise", draw_track(3, z, 1e-6 - M_PI));
    EXTREME_CASE("a tiny radius", draw_track(5, z, -1.3))->radius = 1e-17;
    Track *brief = EXTREME_CASE("a tiny period", draw_track(30, 0.3, 0.23));
    brief->h *= 1e-18;
    brief->period *= 1e-18;
}

static void phase(void *each)
{
    Track *track = each;
    given_integer("count", &track->count);
    given("turn (rad)|wobble (rad)|radius (m)|first angle (rad)|h (s)|period (s)", &track->turn);
    Vec2 positions[MOST_SAMPLES + 1];
    double cycles = 0.0;
    for (int i = 0; i <= track->count; i++) {
        const double swept = i * track->turn + track->wobble * sin(i);
        const double radius = track->radius * (track->turn == 0.0 ? 2.0 : 2.0 + cos(0.7 * i));
        positions[i] =
            (Vec2){radius * cos(track->first + swept), radius * sin(track->first + swept)};
        cycles = i < track->count ? fabs(swept) / (2.0 * M_PI) : cycles;
    }
    const double due = (track->count - 1) * track->h / track->period;
    note("cycles made", cycles, "");
    note("cycles expected", due, "");
    const double yours = YOURS(orbit_phase_error, positions, track->count, track->h, track->period);
    compare("phase error (cycles)", yours, cycles - due, 1.0 + due);
}

typedef struct {
    int count;
    int window;
    double energies[MOST_SAMPLES + 1];
} History;

/* Draws a record with a spike in each window, and far larger spikes outside the windows. */
static History draw_spikes(int early_place, int late_place, double level)
{
    History history = {.count = MOST_LISTED, .window = 4};
    for (int i = 0; i <= history.count; i++) {
        const bool inside = i / history.window % 2 == 0;
        history.energies[i] = level * (i == 0 ? 1.0 : inside ? draw(0.97, 1.03) : 2.4);
    }
    history.energies[early_place] = level * draw(1.1, 1.2);
    history.energies[late_place] = level * draw(0.6, 0.9);
    return history;
}

static void histories(void)
{
    CASE("a spike inside each window", draw_spikes(2, 9, -1.5));
    CASE("a spike at each window's outer edge", draw_spikes(1, 11, -3e10));
    CASE("a spike at each window's inner edge", draw_spikes(3, 8, 2.0));
    /* The energy of a spring that is let go from rest, where z is omega h. */
    const double z = draw(0.7, 0.8);
    const History empty = {.count = MOST_SAMPLES, .window = draw_integer(14, 20)};
    History *verlet = CASE("a spring under Verlet", empty);
    History *rk4 = CASE("a spring under RK4", empty);
    History *euler = CASE("a spring under backward Euler", empty);
    for (int i = 0; i < MOST_SAMPLES; i++) {
        verlet->energies[i] = 2.6 * (1.0 - pow(z / 2.0 * sin(i * verlet_turn(z)), 2.0));
        rk4->energies[i] = 2.6 * pow(cabs(growth_factor(I * z, 4)), 2.0 * i);
        euler->energies[i] = 2.6 * pow(1.0 + z * z, -i);
    }
    CASE("a record of one window", (History){2, 2, {-2.5, -2.0}});
    CASE("a record whose windows overlap", (History){4, 3, {0.0, 0.5, -0.75, 2.0}});
    CASE("a record that ends at its first value", (History){4, 2, {1.5, 2.0, 1.5, 1.5}});
    EXTREME_CASE("a record of tiny energies", draw_spikes(3, 8, 2e-19));
    EXTREME_CASE("a record whose bands are near rounding",
                 (History){3, 2, {2.0, 2.0 + 0x1p-44, 2.0 - 0x3p-44}});
    EXTREME_CASE("a huge growth", (History){3, 2, {1.0, 1.0 + 0x1p-40, 2.0}});
}

static void growth(void *each)
{
    History *history = each;
    given_integer("count", &history->count);
    given_integer("window", &history->window);
    given_array("energies (J)", history->energies,
                history->count <= MOST_LISTED ? history->count : 0);
    SHOW(PLOT_CURVES, "The record", "sample|energy (J)");
    double first = 0.0;
    double last = 0.0;
    for (int i = 0; i < history->count; i++) {
        const double away = fabs(history->energies[i] - history->energies[0]);
        first = i < history->window ? worse(first, away) : first;
        last = i >= history->count - history->window ? worse(last, away) : last;
        SHOW_ROW(i, history->energies[i]);
    }
    const double yours =
        YOURS(orbit_band_growth, history->energies, history->count, history->window);
    compare("growth", yours, last / first, 1.0 + last / first);
}

const LabCheck diagnostics_checks[] = {
    {CHECK("step-size", systems, step_size), .functions = "orbit_step_size",
     .meaning = "The step must be the shortest period divided by steps_per_period.",
     .method = "Systems of one to four modes are tried. If the single mode is right, your "
               "formula is right and your choice of mode is not."},
    {CHECK_WITHIN("phase", tracks, phase, SUM_TOLERANCE), .functions = "orbit_phase_error",
     .meaning = "The phase error must be the cycles made minus the cycles expected.",
     .method = "You are handed positions whose angles the grader knows. Position i lies at the "
               "first angle plus i turn + wobble sin(i). Its distance from the origin varies "
               "between one and three times the radius, which must not matter."},
    {CHECK_WITHIN("growth", histories, growth, SUM_TOLERANCE), .functions = "orbit_band_growth",
     .meaning = "The growth must be the last window's band divided by the first's.",
     .method = "Some records have one spike in each window, up or down, and larger ones between "
               "the windows. Others are the energy of a spring under three methods."},
    {0},
};
