/* The reports that a student sent: diagnosis.md, or a document in its place. */
#ifndef SIMLAB_CLASS_DIAGNOSIS_REPORTS_H
#define SIMLAB_CLASS_DIAGNOSIS_REPORTS_H

#include "class/steps.h"

/* Sets each member's reports, and gives teammates the mark that one of them has. */
bool gather_reports(ClassRun *run, Error *error);

/* Whether the run has anything to mark. */
bool reports_are_in_use(const ClassRun *run);

/* Adds the report's text to `out`. Returns false if the report is not plain text, such as a PDF. */
bool read_report(const ClassRun *run, const SentFile *report, Text *out);

/* Whether the line is empty, or is part of diagnosis.md as it was issued. */
bool is_form_line(const ClassRun *run, const char *line);

/* marks_table.c: reads marks.csv into the members, if it is there. */
bool marks_read(ClassRun *run, Error *error);

/* Writes marks.csv if there is none. Otherwise, notes the students who are missing from it. */
bool marks_write(ClassRun *run, Error *error);

/* marking_page.c */
bool write_marking_page(const ClassRun *run, Error *error);

#endif
