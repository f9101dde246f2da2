/* A student, as a roster or a key names them. */
#ifndef SIMLAB_ROSTER_STUDENT_H
#define SIMLAB_ROSTER_STUDENT_H

#include "base/file.h"

enum {
    LONGEST_ID = 80, /* bytes, so that the file name fits even if each needs three */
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

/* Spreadsheets drop a number's leading zeros, and people vary the case of letters, so neither
 * tells two ids apart. */
int id_compare(const char *one, const char *other);

/* The one spelling of all ids that compare equal. The caller frees it. */
char *id_canonical(const char *id);

/* The id in a cell, less what a spreadsheet puts around it: ="007", '007, 7.0. The caller frees it.
 */
char *id_from_cell(const char *cell);

/* The number of Moodle's "Participant 7", in one of several languages. Any other id is returned as
 * it is. */
const char *participant_number(const char *id);

/* Canvas adds one to every course. */
bool is_test_student(const char *name);

/* The id as a harmless file name, with %XX for each unusual byte. Ids that do not compare equal get
 * different names, also where the file system ignores case. */
Path id_file_name(const char *id);

#endif
