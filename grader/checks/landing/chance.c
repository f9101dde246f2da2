#include "chance.h"

double next_uniform(void *random)
{
    return ((double)(random_bits(random) >> 12) + 0.5) * 0x1p-52;
}

/* Scripted draws: the chosen one is 1 and the others are 0. With `large`, all are large. */
typedef struct {
    int chosen, drawn, large;
} Script;

static double next_scripted(void *context)
{
    Script *script = context;
    const int index = script->drawn++;
    return script->large ? 9.0 * cos(2.5 * index) : index == script->chosen;
}

Spread spread_of(Response response, const void *each, int most_draws)
{
    Spread spread = {0};
    Script none = {.chosen = -1}, large = {.large = true};
    response(each, (Source){next_scripted, &none}, &spread.mean);
    READ_BACK(none.drawn);
    response(each, (Source){next_scripted, &(Script){.large = true}}, &spread.bend);
    spread.bend = PLUS(spread.bend, -1.0, spread.mean);
    for (int draw = 0; draw < none.drawn && draw < most_draws; draw++) {
        State share = {0};
        response(each, (Source){next_scripted, &(Script){.chosen = draw}}, &share);
        share = PLUS(share, -1.0, spread.mean);
        spread.bend = PLUS(spread.bend, -next_scripted(&large), share);
        for (int i = 0; i < STATE_SIZE; i++) {
            spread.covariance[i] = PLUS(spread.covariance[i], share.at[i], share);
        }
    }
    return spread;
}
