/* What the stiff lab's checks share: their stages, and the equations that the judge works out. */
#ifndef SIMLAB_CHECKS_STIFF_PROBLEMS_H
#define SIMLAB_CHECKS_STIFF_PROBLEMS_H

#include "judge/cases.h"
#include "stiff.h"

#define RATE_LABELS "k1 (1/s)|k2 (1/s)|k3 (1/s)"
#define MATRIX_LABELS "a11 (1/s)|a12 (1/s)|a21 (1/s)|a22 (1/s)"
#define QUADRATIC_LABELS MATRIX_LABELS "|s1|s2|c1|c2"
#define QUADRATIC_FORMULA "f = A y + (1 + sin(t) / 2) (s1 y1^2, s2 y2^2) + (c1, c2) cos t. "

extern const LabCheck stiffness_checks[], newton_checks[], stepper_checks[], simulator_checks[];

/* The system of QUADRATIC_FORMULA. */
typedef struct {
    Matrix a;
    State square, force;
} Quadratic;

State quadratic_slope(const void *model, double t, State y);
Matrix quadratic_jacobian(const void *model, double t, State y);

/* Draws a nonlinear, forced system that is far from symmetric. Its rates are near `speed` (1/s). */
Quadratic draw_quadratic(double speed);

State reactions(const Kinetics *rates, State y);

/* The judge's own Newton method. It counts its iterations in `count`. */
Solution find_root(const System *system, double t, State known, double gamma, State guess,
                   int *count);

/* The state of a Solution. The case fails if that has not converged. */
State converged_state(Solution solution);

/* The first adds a case. The second requires that the student's BDF2 is of second order on that
 * case, with this Solver. */
void whirls(void);
void require_second_order(void *whirl, Solver solve);

#endif
