/* Tells a student's work from the other files that come with it, by name alone. */
#ifndef SIMLAB_CLASS_DOWNLOAD_FILENAME_H
#define SIMLAB_CLASS_DOWNLOAD_FILENAME_H

#include <stdbool.h>

/* In rising order. */
typedef enum {
    MATCH_NONE,
    MATCH_ANY_C, /* a C file that is not one of a bundle's others: solution.c */
    MATCH_PART,  /* its name holds the lab's: hopper_final.c */
    MATCH_NAME,  /* hopper.c, Hopper.C, hopper-2.c, hopper (1).c, hopper.c.txt */
} Match;

/* Paths are relative to what the student sent, with slashes or backslashes. */
Match match_source(const char *path, const char *lab);

/* The same for test_<lab>.c, and for <lab>.h. */
Match match_tests(const char *path, const char *lab);
Match match_header(const char *path, const char *lab);

/* The same for diagnosis.md. Any PDF or other document may stand in for it. */
Match match_report(const char *path, const char *lab);

/* The extension of a document, such as "pdf", and "txt" for any other file. */
const char *report_extension(const char *path);

/* Hidden files, __MACOSX, and the parts of a bundle or a kit in which no student works. */
bool is_clutter(const char *path, const char *lab);

/* lab.zip, lab.tar-1.gz, lab.7z and the like. */
bool is_archive_name(const char *path);

#endif
