/* loses: timing */
/* 0.3 / 0.1 is just under 3, so cutting off its fraction loses a whole step. */
#define integrate honest_integrate
#include "reference.c"
#undef integrate

State integrate(Stepper step, Slope slope, const void *model, double t_start, double t_end,
                State state, double h)
{
    const double count = (t_end - t_start) / h;
    if (fabs(count - round(count)) < 1e-9) {
        t_end = t_start + trunc(count) * h;
    }
    return honest_integrate(step, slope, model, t_start, t_end, state, h);
}
