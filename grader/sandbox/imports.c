#include "sandbox/imports.h"

#include "sandbox/linux/image.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>

bool imports_find_foreign(const Text *image, StringList *names, Error *error)
{
    /* A search in libm goes on into the C library, which libm depends on. */
    void *standard = dlopen(LIBM_SO, RTLD_LAZY);
    if (!standard) {
        return FAILURE(error, "cannot open the mathematics library: %s", dlerror());
    }
    StringList imports = {0};
    image_imports(image, &imports);
    for (size_t i = 0; i < imports.count; i++) {
        const char *name = imports.items[i];
        /* When `explain` looks for the line of a crash, the compiler itself adds such calls. */
        const bool for_sanitizer = starts_with(name, "__asan_");
        if (!for_sanitizer && !dlsym(standard, name) && dlsym(RTLD_DEFAULT, name) &&
            !list_contains(names, name)) {
            list_add(names, name);
        }
    }
    list_free(&imports);
    dlclose(standard);
    return true;
}

void imports_cut_off(const StringList *names, Text *code)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        text_format(code, "__asm__(\".set %s, %s.not_in_your_file\");\n", name, name);
    }
}
