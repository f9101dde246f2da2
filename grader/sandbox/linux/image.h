/* Reads a compiled library, which is an ELF file. The file is untrusted, so nothing is read from
 * outside it, whatever its headers say. */
#ifndef SIMLAB_SANDBOX_LINUX_IMAGE_H
#define SIMLAB_SANDBOX_LINUX_IMAGE_H

#include "base/list.h"

/* True if the library has no static, global or thread-local variable that it could change. False
 * if the file cannot be understood. */
bool image_is_stateless(const Text *image);

/* Adds the names that the library uses and does not define. A name may come more than once. */
void image_imports(const Text *image, StringList *names);

#endif
