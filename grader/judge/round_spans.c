#include "judge/cases.h"

const RoundSpan ROUND_SPANS[] = {
    {"a span of 0.3 s in steps of 0.1 s", 0.0, 0.3, 0.1, 3},
    {"a span of 0.7 s in steps of 0.1 s", 0.0, 0.7, 0.1, 7},
    {"a span of 1 s in steps of 0.1 s", 0.0, 1.0, 0.1, 10},
    {"a span of 2 s in steps of 0.1 s", 0.0, 2.0, 0.1, 20},
    {"a span of 0.3 s in steps of 0.03 s", 0.0, 0.3, 0.03, 10},
    {"a span of 0.9 s in steps of 0.3 s", 0.0, 0.9, 0.3, 3},
    {"a span of 2.1 s in steps of 0.3 s", 0.0, 2.1, 0.3, 7},
    {"a span of 0.9 s in seven steps", 0.0, 0.9, 0.9 / 7.0, 7},
    {"a span from 0.1 s to 0.4 s in steps of 0.1 s", 0.1, 0.4, 0.1, 3},
    {"a span from 2 s to 2.3 s in steps of 0.1 s", 2.0, 2.3, 0.1, 3},
    {"a span of 10 s in steps of 1 s", 0.0, 10.0, 1.0, 10},
    {"a span of exactly one step", 0.5, 0.75, 0.25, 1},
    {.name = NULL},
};
