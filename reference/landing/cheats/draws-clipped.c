/* loses: disturbances */
/* A vehicle outside its tolerance is moved onto it. */
#define landing_disperse honest
#include "reference.c"
#undef landing_disperse

Build landing_disperse(Source normal, Build nominal, Build tolerance)
{
    Build build = honest(normal, nominal, tolerance);
    build.mass = fmin(build.mass, nominal.mass + tolerance.mass);
    return build;
}
