#include "curves.h"

double cubic_at(Cubic cubic, double s)
{
    return cubic.c[0] + s * (cubic.c[1] + s * (cubic.c[2] + s * cubic.c[3]));
}

Cubic cubic_with_roots(double size, const double *roots, size_t count)
{
    Cubic cubic = {{size}};
    for (size_t i = 0; i < count; i++) {
        for (int degree = 3; degree >= 0; degree--) {
            cubic.c[degree] = (degree > 0 ? cubic.c[degree - 1] : 0.0) - roots[i] * cubic.c[degree];
        }
    }
    return cubic;
}

Cubic draw_cubic(void)
{
    Cubic cubic;
    for (int degree = 0; degree < 4; degree++) {
        cubic.c[degree] = draw_signed(0.6, 3.0);
    }
    return cubic;
}

Place draw_place(int component)
{
    const double t0 = draw(0.6, 1.1);
    const double h = draw(0.3, 0.7);
    return (Place){t0, t0 + h, component, draw_signed(0.4, 1.6)};
}

EventsStep step_along(Place place, Cubic cubic)
{
    const double h = place.t1 - place.t0;
    EventsStep step = {.t0 = place.t0, .t1 = place.t1};
    for (int i = 0; i < EVENTS_SIZE; i++) {
        const Cubic own = i == place.component ? cubic : draw_cubic();
        const double level = i == place.component ? place.level : 0.0;
        step.y0.at[i] = level + own.c[0];
        step.y1.at[i] = level + cubic_at(own, 1.0);
        step.slope0.at[i] = own.c[1] / h;
        step.slope1.at[i] = (own.c[1] + 2.0 * own.c[2] + 3.0 * own.c[3]) / h;
    }
    return step;
}

bool crosses(EventsDirection direction, double before, double after)
{
    const bool falls = before > 0.0 && after <= 0.0, rises = before < 0.0 && after >= 0.0;
    return direction == EVENTS_FALLING  ? falls
           : direction == EVENTS_RISING ? rises
                                        : falls || rises;
}

double time_in(const EventsStep *step, double s)
{
    return s == 1.0 ? step->t1 : step->t0 + s * (step->t1 - step->t0);
}

void given_component(EventsStep *step, int *component)
{
    given("t0 (s)|t1 (s)", &step->t0);
    given_integer("component", component);
    given(words("y0.at[%d]", *component), &step->y0.at[*component]);
    given(words("y1.at[%d]", *component), &step->y1.at[*component]);
    given(words("slope0.at[%d]", *component), &step->slope0.at[*component]);
    given(words("slope1.at[%d]", *component), &step->slope1.at[*component]);
}
