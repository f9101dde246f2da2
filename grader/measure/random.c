#include "measure/random.h"

#include <math.h>

Random random_stream(uint64_t seed, const char *name)
{
    Random random = {seed};
    for (const char *letter = name; *letter; letter++) {
        random.state = random_bits(&random) ^ (unsigned char)*letter;
    }
    return random;
}

uint64_t random_bits(Random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

double random_between(Random *random, double low, double high)
{
    const double unit = (double)(random_bits(random) >> 11) * 0x1p-53;
    return low + (high - low) * unit;
}

double random_short(Random *random, double low, double high)
{
    const double value = random_between(random, low, high);
    const double per_unit = pow(10.0, 3.0 - floor(log10(high - low)));
    double units = round(value * per_unit);
    units += fmod(units, 5.0) == 0.0 ? 1.0 : 0.0;
    const double cut = units / per_unit;
    return per_unit > 1.0 && cut >= low && cut < high ? cut : value;
}

size_t random_index(Random *random, size_t count)
{
    return (size_t)(random_bits(random) % count);
}
