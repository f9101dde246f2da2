/* The parsers that the kit wrote itself, each with what must hold for any input. `make fuzz` drives
 * them with libFuzzer, and tests/class/properties.c with seeded mutations. */
#ifndef SIMLAB_TESTS_FUZZ_TARGETS_H
#define SIMLAB_TESTS_FUZZ_TARGETS_H

#include "base/text.h"

typedef struct {
    const char *name; /* its sample inputs are in tests/fuzz/seeds/<name> */
    void (*try)(const Text *input);
} Target;

/* Ends with {0}. */
extern const Target targets[];

/* Aborts, and names the property that does not hold. */
#define HOLDS(property) holds(property, #property)
void holds(bool fact, const char *property);

/* Valid UTF-8 with no control character but tabs and line ends. */
bool is_printable(const Text *text);

void try_names(const Text *input);
void try_sheet(const Text *input);
void try_token(const Text *input);

#endif
