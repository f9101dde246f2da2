/* feedback.zip, which a platform takes back to show each student their feedback. */
#ifndef SIMLAB_CLASS_FEEDBACK_ZIP_H
#define SIMLAB_CLASS_FEEDBACK_ZIP_H

#include "class/grading_folder.h"

typedef struct {
    const GradingFolder *grades;
    struct archive *archive;
    json_t *names; /* of the entries so far */
} FeedbackZip;

/* feedback_zip_free releases it, also after a failure. The old file stays until it is finished. */
bool feedback_zip_open(const GradingFolder *grades, FeedbackZip *zip, Error *error);
bool feedback_zip_finish(FeedbackZip *zip, Error *error);
void feedback_zip_free(FeedbackZip *zip);

/* Under a name that ends in .zip, .tar, .tgz or .7z, the text is packed as such an archive. A name
 * that is there already is passed over. */
bool feedback_zip_add(FeedbackZip *zip, const char *name, const Text *text, Error *error);

#endif
