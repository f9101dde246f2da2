/* The diagnostics stage: the values of the energy and the momentum, not just their drift. */
#include "bodies.h"

static void energy(void *each)
{
    const Body *body = given_body(each);
    const double yours = YOURS(rigid_body_energy, to_vec3(body->inertia), to_vec3(body->rate));
    const double known = true_energy(body->inertia, body->rate);
    compare("energy (J)", yours, known, known);
}

static void momentum(void *each)
{
    const Body *body = given_body(each);
    const double yours = YOURS(rigid_body_momentum, to_vec3(body->inertia), to_vec3(body->rate));
    const double known = true_momentum(body->inertia, body->rate);
    compare("momentum (kg m^2/s)", yours, known, known);
}

const LabCheck diagnostics_checks[] = {
    {CHECK("energy", every_body, energy), .functions = "rigid_body_energy",
     .meaning = "The energy must have the right value, and not only a constant one.",
     .method = "Your energy is compared with w . (J w) / 2 for bodies of every shape and size. "
               "If the error vanishes where one rate is zero, it belongs to that axis.",
     .tryouts = {{"J=2.5,3.5,4.5 w=1,2,3 T=0", "energy", 28.5, 1e-9,
                  "The energy is (2.5 * 1 + 3.5 * 4 + 4.5 * 9) / 2."}}},
    {CHECK("momentum", every_body, momentum), .functions = "rigid_body_momentum",
     .meaning = "The momentum must be the length of the vector J w.",
     .method = "Your momentum is compared with |J w| for bodies of every shape and size. If the "
               "error vanishes where one rate is zero, it belongs to that axis.",
     .tryouts = {{"J=1.5,2,2.4 w=2,-2,5 T=0", "momentum", 13.0, 1e-9, "Here J w is (3, -4, 12)."}}},
    {0},
};
