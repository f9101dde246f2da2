/* Explains the causes of a compile error that a compiler explains badly. */
#ifndef SIMLAB_SANDBOX_SOURCE_H
#define SIMLAB_SANDBOX_SOURCE_H

#include "base/text.h"

/* Adds a line for each cause that it finds in the decoded source: it is not plain text, or
 * its code holds a character from a word processor. */
void source_diagnose(const Text *source, Text *advice);

/* "rich text", "a PDF" and so on, or NULL if it is no kind of document. */
const char *source_document_kind(const Text *source);

/* The length of the comment or literal that starts at `code`, or 0. */
size_t source_prose_length(const char *code);

#endif
