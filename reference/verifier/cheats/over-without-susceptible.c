/* loses: invariants */
/* The epidemic stops when nobody is susceptible, though the ill still recover. */
#define verifier_sir_slope honest_version
#include "reference.c"
#undef verifier_sir_slope

State verifier_sir_slope(Epidemic epidemic, State state)
{
    return state.y[SUSCEPTIBLE] == 0.0 ? (State){{0.0}} : honest_version(epidemic, state);
}
