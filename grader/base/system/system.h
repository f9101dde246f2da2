/* The calls that differ between operating systems. linux/ holds them for Linux. The guards
 * against untrusted code are in sandbox/linux. */
#ifndef SIMLAB_BASE_SYSTEM_SYSTEM_H
#define SIMLAB_BASE_SYSTEM_SYSTEM_H

#include "base/file.h"

/* Closes all but the three standard ones and these two. */
void close_descriptors_except(int one, int other);

/* Has this process signalled when `parent` ends. A change of user undoes it. */
void die_with_parent(pid_t parent, int signal_number);

/* A descriptor of a read-only file of code that has no name and lives in memory; -1 with errno set.
 */
int nameless_file(const Text *content);

/* A name by which this process can open that descriptor's file again. */
Path descriptor_path(int descriptor);

/* A folder for small files that live for a moment. It is in memory, where the system has one. */
const char *memory_folder(void);

bool own_program(Path *path);
size_t own_address_space(void); /* in bytes; 0 if unknown */
size_t usable_cores(void);

#endif
