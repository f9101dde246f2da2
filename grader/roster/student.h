/* A student, as a roster or a key names them. */
#ifndef SIMLAB_ROSTER_STUDENT_H
#define SIMLAB_ROSTER_STUDENT_H

#include "base/file.h"

enum {
    LONGEST_ID = 80, /* bytes, so that the file name fits even if each byte becomes %XX */
};

/* Owns its strings. All but the id may be empty. */
typedef struct {
    char *id;
    char *name;
    char *email;
    char *group; /* those who share a variant, such as a section */
} Student;

Student student_make(const char *id, const char *name, const char *email, const char *group);
void student_free(Student *student);

/* Compares two ids like strcmp, but ignores letter case and a number's leading zeros. Spreadsheets
 * drop such zeros, and people vary the case. */
int id_compare(const char *one, const char *other);

/* Returns a string that is the same for all ids that compare equal. The caller frees it. */
char *id_canonical(const char *id);

/* Returns the id in a cell, without what a spreadsheet may add, as in ="007", '007 or 7.0. The
 * caller frees it. */
char *id_from_cell(const char *cell);

/* Returns the number in Moodle's "Participant 7", in any of several languages. Any other id is
 * returned as it is. */
const char *participant_number(const char *id);

/* Whether this is the test student that Canvas adds to every course. */
bool is_test_student(const char *name);

/* Returns the id as a safe file name, with %XX for each unusual byte. Ids that do not compare equal
 * get different names, even on a file system that ignores case. */
Path id_file_name(const char *id);

#endif
