/* The inside of the process that run_suite starts, and what passes between the two. */
#ifndef SIMLAB_MYTESTS_HOST_H
#define SIMLAB_MYTESTS_HOST_H

#include "base/error.h"

#include <stdint.h>

/* The host prints this before any untrusted code runs, which cannot take it back. */
#define HOST_READY "ready\n"

/* The suite and the lab's file are compiled with this before the name of each of the lab's
 * functions. Otherwise the loader would prefer a function of the same name in simlab or in the C
 * library. */
#define LAB_NAME_PREFIX "simlab_lab_"

/* The option of `simlab mytests` that starts a host. */
#define HOST_OPTION "suite-host"

/* The suite can write anything here. It gains nothing that passing or failing a test would not
 * give it, since it has to choose without being told which file it is testing. */
typedef struct {
    uint32_t loaded;
    uint32_t unfinished; /* runners that have started and not ended */
    uint32_t run;
    uint32_t failed;
    uint32_t test_line;
    uint32_t assertion_line;
} Tally;

/* The start of a file in memory, which both processes map. The compiled suite and library follow.
 */
typedef struct {
    uint64_t suite_size;
    char counts_name[128];
    Tally tally;
    uint32_t counts_size;
    char counts[1 << 18];
} HostMessage;

/* Returns only if the suite could not be started. */
void host_serve(int message_descriptor, Error *error);

#endif
