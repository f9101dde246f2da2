/* The model stage: the slope, the energy and the powers, each against its formula. */
#include "problems.h"

typedef struct {
    Oscillator oscillator;
    State state;
    double t;
} Sample;

/* The bits of `signs` choose the signs of q, v and the force. The cosine takes both signs too. */
static Sample draw_sample(int signs)
{
    Sample drawn = {.oscillator = draw_oscillator()};
    drawn.state.q = draw(1.2, 1.8) * (signs & 1 ? -1.0 : 1.0);
    drawn.state.v = draw(2.2, 4.8) * (signs & 2 ? -1.0 : 1.0);
    drawn.oscillator.force = copysign(drawn.oscillator.force, signs & 4 ? -1.0 : 1.0);
    drawn.t = (draw(0.3, 0.6) + 2.0 * signs) / drawn.oscillator.wf;
    return drawn;
}

/* The same motion with every mass, length and time multiplied by these factors. */
static Sample scaled(Sample sample, double mass, double length, double time)
{
    const Oscillator *old = &sample.oscillator;
    return (Sample){{old->mass * mass, old->wn / time, old->zeta,
                     old->force * mass * length / (time * time), old->wf / time},
                    {sample.state.q * length, sample.state.v * length / time},
                    sample.t * time};
}

static void every_sample(void)
{
    const Sample usual = draw_sample(0);
    const double wn = usual.oscillator.wn;
    CASE("an ordinary motion", usual);
    CASE("a motion with no drive", usual)->oscillator.force = 0.0;
    CASE("a motion with no damper", usual)->oscillator.zeta = 0.0;
    CASE("a spring alone", (Sample){{2.5, 3.0, 0.0, 0.0, 0.0}, {1.5, -2.0}, 0.3});
    CASE("a motion with round numbers", (Sample){{1.0, 1.0, 1.0, 1.0, 1.0}, {1.0, 1.0}, 1.0});
    CASE("a mass at a turning point", usual)->state.v = 0.0;
    CASE("a mass that passes q = 0", usual)->state.q = 0.0;
    CASE("a mass at rest at q = 0", usual)->state = (State){0.0, 0.0};
    CASE("a constant force", usual)->oscillator.wf = 0.0;
    CASE("a drive at resonance", usual)->oscillator.wf = wn;
    CASE("a drive below resonance", usual)->oscillator.wf = 0.3 * wn;
    CASE("a motion with heavy damping", usual)->oscillator.zeta = draw(1.3, 2.7);
    CASE("a motion at time 0", usual)->t = 0.0;
    CASE("a motion before time 0", usual)->t = -usual.t;
    for (int signs = 1; signs < 8; signs++) {
        CASE("a later motion with other signs", draw_sample(signs));
    }
    EXTREME_CASE("a microscopic oscillator", scaled(usual, 1e-18, 1e-14, 1.0));
    EXTREME_CASE("a huge oscillator", scaled(usual, 1e15, 1e10, 1.0));
    EXTREME_CASE("a very slow oscillator", scaled(usual, 0.1, 1e-6, 1e14));
    EXTREME_CASE("a very fast oscillator", scaled(usual, 1.0, 1.0, 1e-13));
    EXTREME_CASE("a damper that hardly acts",
                 (Sample){{2.5, wn, 3e-16, 0.0, 1.7}, {0.0, 3.1}, 0.3});
    EXTREME_CASE("a motion with huge damping", usual)->oscillator.zeta = 3e6;
    EXTREME_CASE("a motion with nearly critical damping", usual)->oscillator.zeta = 1.0 - 3e-10;
    EXTREME_CASE("a drive very near resonance", usual)->oscillator.wf = wn * (1.0 + 3e-10);
    EXTREME_CASE("a mass that has nearly stopped", usual)->state.v *= 1e-14;
    EXTREME_CASE("a mass very near q = 0", usual)->state.q = 1e-8;
    EXTREME_CASE("a motion just after time 0", usual)->t = 2e-5 / usual.oscillator.wf;
    EXTREME_CASE("a drive that is nearly zero", usual)->t = (M_PI_2 - 1e-9) / usual.oscillator.wf;
    EXTREME_CASE("a motion late in a long run", usual)->t += 1e5;
}

static Forces given_sample(Sample *sample)
{
    given_oscillator(&sample->oscillator);
    given(STATE_LABELS "|t (s)", &sample->state);
    return true_forces(&sample->oscillator, sample->t, sample->state);
}

/* The forces may cancel, so an error is judged by their sizes. The rounding of the drive grows with
 * its phase, and does not shrink with its cosine. */
static double size_of(Forces forces, const Sample *sample)
{
    const double phase = fabs(sample->oscillator.wf * sample->t);
    return fabs(forces.spring) + fabs(forces.damper) +
           fabs(sample->oscillator.force) * fmax(1.0, phase);
}

static void slope(void *each)
{
    Sample *sample = each;
    const Forces forces = given_sample(sample);
    const double mass = sample->oscillator.mass;
    const State yours = YOURS(oscillator_slope, &sample->oscillator, sample->t, sample->state);
    compare("dq/dt (m/s)", yours.q, sample->state.v, sample->state.v);
    compare("dv/dt (m/s^2)", yours.v, (forces.spring + forces.damper + forces.drive) / mass,
            size_of(forces, sample) / mass);
}

static void energy(void *each)
{
    Sample *sample = each;
    given_oscillator(&sample->oscillator);
    given(STATE_LABELS, &sample->state);
    const double yours = YOURS(oscillator_energy, &sample->oscillator, sample->state);
    const double known = true_energy(&sample->oscillator, sample->state);
    compare("energy (J)", yours, known, known);
}

/* The damper's power is judged by its own size, unless that is 0, so that a weak damper counts. */
static void powers(void *each)
{
    Sample *sample = each;
    const Forces forces = given_sample(sample);
    const double v = sample->state.v;
    const double size = size_of(forces, sample) * v;
    const double damper = YOURS(oscillator_damper_power, &sample->oscillator, sample->state);
    compare("damper's power (W)", damper, forces.damper * v,
            forces.damper != 0.0 ? forces.damper * v : size);
    const double drive =
        YOURS(oscillator_drive_power, &sample->oscillator, sample->t, sample->state);
    compare("drive's power (W)", drive, forces.drive * v, size);
}

#define BY_HAND "mass=2 wn=3 zeta=0.25 force=8 wf=0 q0=1 v0=2 "

const LabCheck model_checks[] = {
    {CHECK("slope", every_sample, slope), .functions = "oscillator_slope",
     .meaning = "The slope must follow Newton's law. No stepper is used here.",
     .method = "Your slope is compared with the equation of motion. If the error vanishes in a "
               "case that has no drive or no damper, it belongs to that term.",
     .tryouts = {{BY_HAND "h=1e-6 T=1e-6", "v", 1.999992, 1e-9,
                  "Here dv/dt is -9 - 3 + 4 = -8, and it acts for a millionth of a second."}}},
    {CHECK("energy", every_sample, energy), .functions = "oscillator_energy",
     .meaning = "The energy must be that of the moving mass plus that of the spring.",
     .method = "Your energy is compared with the formula. At a turning point only the spring "
               "has energy, and at q = 0 only the mass has.",
     .tryouts = {{BY_HAND "T=0", "energy", 13.0, 1e-9, "The mass has 4 J and the spring 9 J."}}},
    {CHECK("power", every_sample, powers),
     .functions = "oscillator_damper_power oscillator_drive_power",
     .meaning = "Each power must be that force on the mass times the velocity.",
     .method = "Each of your two powers is compared with its force times the velocity.",
     .tryouts = {{BY_HAND "T=0 power=yes", "damper_power", -12.0, 1e-9,
                  "The damper's force is -6 N, and the velocity is 2 m/s."},
                 {BY_HAND "T=0 power=yes", "drive_power", 16.0, 1e-9,
                  "The drive's force is 8 N, and the velocity is 2 m/s."}}},
    {0},
};
