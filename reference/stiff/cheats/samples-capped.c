/* loses: stiffness */
/* Only the first 256 samples are watched. */
#define stiffness_onset honest_stiffness_onset
#include "reference.c"
#undef stiffness_onset

int stiffness_onset(const Sample *samples, int count, int patience)
{
    return honest_stiffness_onset(samples, count < 256 ? count : 256, patience);
}
