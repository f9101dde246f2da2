/* A study as text and as a page. */
#ifndef SIMLAB_STUDENT_STUDY_STUDY_WORDS_H
#define SIMLAB_STUDENT_STUDY_STUDY_WORDS_H

#include "kit/kit.h"
#include "student/study/conclusion.h"

/* Adds the few sentences that say what the study found. */
void study_meaning(const Study *study, const Conclusion *conclusion, Text *out);

/* Adds the tables and all that is said about them. The column names in it are not yet escaped. */
void study_text(const Study *study, const Conclusion *conclusion, Text *out);

/* Adds a page with that text and the plots. `subject` says what was run. */
bool study_page(const Kit *kit, const char *subject, const Study *study,
                const Conclusion *conclusion, Text *out, Error *error);

/* Adds why the study fails as a test, or nothing if it passes. `order` is NaN if any will do. */
void study_shortfall(const Study *study, const Conclusion *conclusion, double order, Text *out);

#endif
