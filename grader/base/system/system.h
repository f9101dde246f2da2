/* The calls that differ between operating systems. linux/ holds them for Linux, and posix/ for any
 * other system. The Makefile chooses one of the two. */
#ifndef SIMLAB_BASE_SYSTEM_SYSTEM_H
#define SIMLAB_BASE_SYSTEM_SYSTEM_H

#include "base/file.h"

#include <sys/stat.h>

/* POSIX has this variable, but only some systems declare it. */
extern char **environ; /* NOLINT(readability-redundant-declaration) */

/* Closes the descriptors from `first` to `last` in one call. False if the system cannot. */
bool close_descriptor_range(int first, int last);

/* Has this process signalled when `parent` ends. A change of user undoes it. Only Linux can do
 * this; elsewhere, a process ends here if its parent has ended already. */
void die_with_parent(pid_t parent, int signal_number);

/* A new, empty file that has no name. Returns its descriptor, or -1 with errno set. */
int nameless_file(void);

/* Compiled code, kept where dlopen can load it by `path`. On Linux it is in memory. */
typedef struct {
    int descriptor; /* 0 if there is no file */
    Path path;
} CodeFile;

bool code_file_create(const Text *content, CodeFile *file, Error *error);
void code_file_close(CodeFile *file);

/* A folder for small files that live for a moment. It is in memory, where the system has one. */
const char *memory_folder(void);

/* When the file or its attributes last changed. */
struct timespec change_time(const struct stat *status);

/* From now on, the first NaN or infinity that this process computes raises a signal. */
void trap_bad_numbers(void);

bool own_program(Path *path);
size_t own_address_space(void); /* in bytes; 0 if unknown */
size_t usable_cores(void);

#endif
