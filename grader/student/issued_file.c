#include "student/issued_file.h"

bool issued_read(const Judge *judge, PracticeSource practice, Text *out, Error *error)
{
    const Path kept = path_format("%s/.issued/%s.c", judge->lab.kit->root.text, judge->lab.name);
    if (is_file(kept.text)) {
        return file_read(kept.text, SOURCE_LIMIT, out, error);
    }
    if (practice) {
        return practice(judge, out, error);
    }
    return FAILURE(error,
                   "the issued file %s is missing; unpack your bundle again in another folder, and "
                   "copy its .issued folder here",
                   kept.text);
}
