/* Tells a student's work apart from the other files that come with it, by their names alone. */
#ifndef SIMLAB_CLASS_DOWNLOAD_FILENAME_H
#define SIMLAB_CLASS_DOWNLOAD_FILENAME_H

#include <stdbool.h>

/* How well a file's name fits. A later value is a better fit. */
typedef enum {
    MATCH_NONE,
    MATCH_ANY_C, /* any other C file that is not part of a bundle: solution.c */
    MATCH_PART,  /* its name contains the lab's name: hopper_final.c */
    MATCH_NAME,  /* hopper.c, Hopper.C, hopper-2.c, hopper (1).c, hopper.c.txt */
} Match;

/* Returns how well the path fits <lab>.c. The path is relative to what the student sent, and may
 * have slashes or backslashes. */
Match match_source(const char *path, const char *lab);

/* The same for test_<lab>.c, and for <lab>.h. */
Match match_tests(const char *path, const char *lab);
Match match_header(const char *path, const char *lab);

/* The same for diagnosis.md. A PDF or another document also matches. */
Match match_report(const char *path, const char *lab);

/* Returns the extension of a document, such as "pdf". For any other file, it returns "txt". */
const char *report_extension(const char *path);

/* Whether the path is a hidden file, is in __MACOSX, or is in a part of a bundle or a kit that
 * students do not edit. */
bool is_clutter(const char *path, const char *lab);

/* lab.zip, lab.tar-1.gz, lab.7z and the like. */
bool is_archive_name(const char *path);

#endif
