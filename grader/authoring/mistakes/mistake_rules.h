/* The mistakes that people make, as rules that rewrite a pattern of tokens. */
#ifndef SIMLAB_AUTHORING_MISTAKE_RULES_H
#define SIMLAB_AUTHORING_MISTAKE_RULES_H

#include "authoring/mistakes/pattern.h"

typedef struct {
    const char *name;
    bool escapes_reading; /* proofreading misses it, because each line looks right */
} MistakeKind;

/* The replacement, the name and the explanation are forms for pattern_fill. */
typedef struct {
    const MistakeKind *kind;
    const char *pattern;
    bool (*fits)(Match *match); /* optional: is the mistake likely here? It may set `made` */
    const char *replacement;
    const char *name;
    const char *explanation; /* continues "In `function`, " */
    bool throughout; /* make the mistake at every match in the function with the same part `a` */
} MistakeRule;

/* Each table ends in a rule with no kind. */
extern const MistakeRule OMISSION_RULES[];
extern const MistakeRule STALE_RULES[];
extern const MistakeRule SLIP_RULES[];

#endif
