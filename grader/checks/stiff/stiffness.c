/* The stiffness stage: matrices built from their eigenvalues, and runs built from their indices. */
#include "problems.h"

#include <string.h>

enum {
    MOST_LETTERS = 12,
    MOST_SAMPLES = 1200,
};

/* The header's two accuracies. */
#define DECAY_TOLERANCE 1e-10
#define COINCIDENT_TOLERANCE 1e-6

typedef struct {
    Matrix jacobian;
    double decay;
    double h;
    bool coincident;
} Modes;

/* Returns a matrix with the same eigenvalues, in which they cannot be read from the diagonal. */
static Matrix skewed(Matrix m)
{
    const double p = 0.7, q = 1.6;
    m = (Matrix){m.a11 - p * m.a12, m.a12, m.a21 + p * (m.a11 - m.a22 - p * m.a12),
                 m.a22 + p * m.a12};
    return (Matrix){m.a11 + q * m.a21, m.a12 + q * (m.a22 - m.a11 - q * m.a21), m.a21,
                    m.a22 - q * m.a21};
}

static Modes real_modes(double first, double second)
{
    return (Modes){skewed((Matrix){first, 0.0, 0.0, second}), fmax(0.0, -fmin(first, second)),
                   .h = 0.07};
}

static Modes complex_modes(double real, double imaginary)
{
    return (Modes){skewed((Matrix){real, imaginary, -imaginary, real}), fmax(0.0, -real), .h = 4.3};
}

static void decays(void)
{
    const double slow = draw(1.2, 2.8);
    CASE("a matrix with two decays", real_modes(-slow, -7.3));
    CASE("a fast decay beside a slow one", real_modes(-slow, -6.1e5));
    CASE("a stiff triangular matrix", (Modes){{-6.1e5, 6.1e5, 0.0, -1.0}, 6.1e5, .h = 0.1});
    CASE("a lower triangular matrix", (Modes){{-1.0, 0.0, 5.0, -3.0}, 3.0, .h = 1.0});
    CASE("a matrix with two slow decays", real_modes(-3e-3 * slow, -1e-3 * slow))->h = 6.3;
    CASE("a growth beside a decay", real_modes(40.0 * slow, -slow))->h = 6.3;
    CASE("a triangular growth and decay", (Modes){{40.0, 3.0, 0.0, -slow}, slow, .h = 6.3});
    CASE("a matrix with two growths", real_modes(slow, 7.0 * slow));
    CASE("a matrix with an eigenvalue of 0", real_modes(0.0, -slow));
    CASE("a repeated eigenvalue", (Modes){{-slow, 3.0, 0.0, -slow}, slow, 0.3, true});
    CASE("a matrix of zeros", (Modes){.h = 0.3});
    CASE("a decay with a diagonal of zeros", (Modes){{0.0, 1.0, slow * slow, 0.0}, slow, .h = 0.3});
    CASE("a decay with a positive diagonal", (Modes){{0.5, slow, slow, 0.5}, slow - 0.5, .h = 0.3});
    EXTREME_CASE("a tiny matrix", real_modes(-3.7e-20, -1.3e-20));
    EXTREME_CASE("a huge matrix", real_modes(-3.7e20, -1.3e20))->h = 7e-22;
    EXTREME_CASE("a pair of very close eigenvalues", real_modes(-1.7, -1.70003))->coincident = true;
    EXTREME_CASE("a fast growth beside a slow decay", real_modes(1.3e8, -1.7));
    EXTREME_CASE("a matrix with a tiny a21", (Modes){{0.0, 1.0, 1e-10, 0.0}, 1e-5, 0.3, true});
    EXTREME_CASE("a matrix with a tiny a12", (Modes){{0.0, 1e-10, 1.0, 0.0}, 1e-5, 0.3, true});
}

static void oscillations(void)
{
    const double rate = draw(1.2, 1.8);
    CASE("a damped oscillation", complex_modes(-rate, 9.3));
    CASE("a fast, lightly damped oscillation", complex_modes(-rate, 1.3e5));
    CASE("a fast, heavily damped oscillation", complex_modes(-3e4 * rate, 1.3e4));
    CASE("a slow oscillation", complex_modes(-1e-3 * rate, 2.6e-3));
    CASE("an undamped oscillation", complex_modes(0.0, 1e6 * rate));
    CASE("a growing oscillation", complex_modes(rate, 73.0));
    CASE("a mass on a damped spring", (Modes){{0.0, 1.0, -4.0, -1.0}, 0.5, .h = 0.1});
    EXTREME_CASE("a very slow oscillation", complex_modes(-1.3e-20, 9.3e-20));
    EXTREME_CASE("a very slow, growing oscillation", complex_modes(1.3e-20, 9.3e-20));
    EXTREME_CASE("a very fast oscillation", complex_modes(-1.3e20, 9.3e20));
    EXTREME_CASE("a barely damped oscillation", complex_modes(-1.3, 1.7e8));
    EXTREME_CASE("a decay that barely oscillates", complex_modes(-1.7, 2e-5))->coincident = true;
}

static void steps(void)
{
    decays();
    CASE("a fast oscillation", complex_modes(-0.3, 5.3e3));
    CASE("a step of 0", real_modes(-1.7, -6.1e5))->h = 0.0;
    EXTREME_CASE("a huge step", real_modes(-1.7, -7.3))->h = 7e18;
}

/* The header's accuracy is relative to the largest entry. `weight` multiplies the decay. */
static void compare_decay(const char *label, double yours, const Modes *modes, double weight)
{
    const Matrix m = modes->jacobian;
    const double largest = fmax(fmax(fabs(m.a11), fabs(m.a12)), fmax(fabs(m.a21), fabs(m.a22)));
    compare_within(label, yours, weight * modes->decay, weight * largest,
                   modes->coincident ? COINCIDENT_TOLERANCE : DECAY_TOLERANCE);
}

static void decay(void *each)
{
    Modes *modes = each;
    given(MATRIX_LABELS, &modes->jacobian);
    compare_decay("fastest decay (1/s)", YOURS(fastest_decay, modes->jacobian), modes, 1.0);
}

static void stiffness(void *each)
{
    Modes *modes = each;
    given(MATRIX_LABELS, &modes->jacobian);
    given("h (s)", &modes->h);
    const double yours = YOURS(stiffness_index, modes->jacobian, modes->h);
    compare_decay("stiffness index", yours, modes, modes->h / RK4_REACH);
}

/* A story has one letter per sample. S is very stiff, s is barely stiff, and + is just above the
 * limit. The others are not stiff: = is at the limit, m is barely below it, ~ is a fast
 * oscillation, g is a growth, and 0 is a step of no length. INDICES has the index of each. */
static const char LETTERS[] = "Ss+=m~g0";
static const double INDICES[] = {430.0, 1.00001, 1.0 + 5.0 * DECAY_TOLERANCE, 1.0, 0.99999, 0.04,
                                 0.0,   0.0};

typedef struct {
    const char *story;
    int patience;
    int repeats; /* how many samples each letter stands for */
    double h;    /* of the first sample, s */
} Watch;

static void watches(void)
{
    CASE("a run that turns stiff midway", (Watch){"mm~mSsSS", 3, 1, draw(1e-4, 9e-4)});
    CASE("a run that is stiff at once", (Watch){"SsSmmm", 3, 1, 0.003});
    CASE("a run with brief stiff spells", (Watch){"msSmSm~sSsm", 3, 1, 0.003});
    CASE("a run that is stiff only at its end", (Watch){"mmm~mSs", 2, 1, 0.003});
    CASE("a run that ends a sample too soon", (Watch){"mSmmmSs", 3, 1, 0.003});
    CASE("a run with a patience of 1", (Watch){"mmsmS", 1, 1, 0.003});
    CASE("a run with a patience of 5", (Watch){"smSSSSmSSSSs", 5, 1, 0.003});
    CASE("a run with two streaks", (Watch){"mssmmSSSm", 2, 1, 0.003});
    CASE("a run of fast oscillations", (Watch){"~~~~mm", 2, 1, 0.003});
    CASE("a run with a step of 0 and a growth", (Watch){"Ss0SsgSs", 3, 1, 0.003});
    CASE("a run of no samples", (Watch){"", 1, 1, 0.003});
    CASE("a run of one sample", (Watch){"s", 1, 1, 0.003});
    CASE("a run shorter than the patience", (Watch){"Ss", 3, 1, 0.003});
    CASE("a run with indices of exactly 1", (Watch){"m=m==s", 1, 1, 0.003});
    EXTREME_CASE("a run with an index just above 1", (Watch){"m+", 1, 1, 0.003});
    EXTREME_CASE("a run of tiny steps", (Watch){"mSmsSm", 2, 1, 3e-20});
    EXTREME_CASE("a run of huge steps", (Watch){"mSmsSm", 2, 1, 3e20});
    EXTREME_CASE("a long run, in blocks of 100 samples", (Watch){"mSsm~mmmsSsm", 300, 100, 0.003});
}

static Sample sample_of(char letter, double index, double h)
{
    const double rate = index * RK4_REACH / h;
    switch (letter) {
    case '=':
    case '+':
        return (Sample){{-1.0, 0.0, 0.0, letter == '=' ? -1.0 : 0.0}, index * RK4_REACH};
    case '~':
        return (Sample){complex_modes(-rate, 530.0 / h).jacobian, h};
    case 'g':
        return (Sample){{9.0 / h, 0.0, 0.0, 7.0 / h}, h};
    case '0':
        return (Sample){{-1e6, 1e6, 0.0, -1.0}, 0.0};
    default:
        return (Sample){real_modes(-0.01 * rate, -rate).jacobian, h};
    }
}

/* Stiff samples lie before the start and beyond the end, to find a loop that runs too far. */
static void onset(void *each)
{
    Watch *watch = each;
    int count = (int)strlen(watch->story) * watch->repeats, known = -1;
    Sample padded[MOST_SAMPLES + 2 * MOST_LETTERS], *samples = padded + MOST_LETTERS;
    for (int i = -MOST_LETTERS; i < count + MOST_LETTERS; i++) {
        samples[i] = (Sample){{-1e6, 0.0, 0.0, -1e6}, 1.0};
    }
    given_integer("count", &count);
    given_integer("patience", &watch->patience);
    for (int i = 0, first = 0; watch->story[i]; i++, first += watch->repeats) {
        double index = INDICES[strchr(LETTERS, watch->story[i]) - LETTERS];
        given(words("index of samples[%d]", first), &index);
        for (int k = first; k < first + watch->repeats; k++) {
            samples[k] = sample_of(watch->story[i], index, watch->h * (1 + 7 * i % 10 * 90));
        }
        const int streak = (int)strspn(watch->story + i, "Ss+") * watch->repeats;
        known = known < 0 && streak >= watch->patience ? first : known;
    }
    compare_exactly("onset", YOURS(stiffness_onset, samples, count, watch->patience), known);
}

const LabCheck stiffness_checks[] = {
    {CHECK("decay-rate", decays, decay), .functions = "fastest_decay",
     .meaning = "The fastest decay is minus the lowest eigenvalue, or 0 if none decays.",
     .method = "Each matrix is built from two known real eigenvalues. The error in your fastest "
               "decay is divided by the matrix's largest entry.",
     .tryouts = {{"A=-3,1,4,-6 h=1 T=0", "stiffness", 7.0 / RK4_REACH, 1e-8,
                  "The eigenvalues are -2 and -7, which makes the index 7 / 2.7853."},
                 {"A=3,1,4,6 h=1 T=0", "stiffness", 0.0, 1e-8,
                  "The eigenvalues are 2 and 7, and neither decays."}}},
    {CHECK("oscillation", oscillations, decay), .functions = "fastest_decay",
     .meaning = "Only the real part of a complex eigenvalue counts as a decay.",
     .method = "Each matrix is built from a known pair of complex eigenvalues. The error in "
               "your fastest decay is divided by the matrix's largest entry.",
     .tryouts = {{"A=-1,1000,-1000,-1 h=1 T=0", "stiffness", 1.0 / RK4_REACH, 1e-6,
                  "The eigenvalues are -1 +- 1000i, which makes the index 1 / 2.7853."}}},
    {CHECK("index", steps, stiffness), .functions = "stiffness_index fastest_decay",
     .meaning = "The index must be h times the fastest decay, divided by RK4_REACH.",
     .method = "Your index is compared with its formula, for matrices whose decay is known.",
     .tryouts = {{"A=-5,0,0,-2 h=0.3 T=0", "stiffness", 1.5 / RK4_REACH, 1e-8,
                  "The fastest decay is 5, which makes the index 0.3 * 5 / 2.7853."}}},
    {CHECK("onset", watches, onset), .functions = "stiffness_onset stiffness_index fastest_decay",
     .meaning = "The onset is where the first long enough streak of stiff samples starts.",
     .method = "Each sample has its own matrix and step, which are built to give the stiffness "
               "index that is listed. A sample is stiff if that index is above 1."},
    {0},
};
