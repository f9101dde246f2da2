/* How a compiled library is linked, and what can be read from it. linux/ links it for speed and
 * reads the ELF file itself. posix/ links it in the usual way, and asks the tool nm. */
#ifndef SIMLAB_SANDBOX_IMAGE_H
#define SIMLAB_SANDBOX_IMAGE_H

#include "sandbox/compiler.h"

/* Adds the system's flags. They go last on the command line. */
void image_add_flags(const Compiler *compiler, StringList *flags);

/* Adds flags that strip the library, and start each function with `padding` idle instructions. They
 * hide the answer key from a student's suite, so posix/, which cannot hide it, adds none. */
void image_add_disguise(size_t padding, Text *flags);

/* True if the library has no static, global or thread-local variable that it could change. False
 * if that cannot be told. */
bool image_is_stateless(const Text *image);

/* Adds the names that the library uses and does not define. A name may come more than once. */
bool image_imports(const Text *image, StringList *names, Error *error);

#endif
