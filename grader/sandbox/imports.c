#include "sandbox/imports.h"

#include "base/system/loader.h"
#include "sandbox/image.h"

#include <dlfcn.h>

static const char SLEEPS[] = "sleep usleep nanosleep";

Ending imports_ending(const char *name)
{
    if (has_word("fopen freopen tmpfile open openat creat mkstemp opendir", name)) {
        return ENDING_FILE;
    }
    if (has_word("system popen fork vfork execl execlp execv execvp kill pthread_create", name)) {
        return ENDING_PROCESS;
    }
    return has_word("socket", name) ? ENDING_NETWORK : ENDING_UNDEFINED_NAME;
}

bool imports_find_foreign(const Text *image, bool in_place_of_seccomp, StringList *names,
                          Error *error)
{
    void *standard = dlopen(loader.standard_library, RTLD_LAZY);
    if (!standard) {
        return FAILURE(error, "cannot open the mathematics library: %s", dlerror());
    }
    StringList imports = {0};
    const bool ok = image->length == 0 || image_imports(image, &imports, error);
    for (size_t i = 0; i < imports.count; i++) {
        const char *name = imports.items[i];
        /* When `explain` looks for the line of a crash, the compiler itself adds such calls. */
        const bool for_sanitizer = starts_with(name, "__asan_");
        const bool foreign = !for_sanitizer && !dlsym(standard, name) && dlsym(RTLD_DEFAULT, name);
        const bool filtered =
            imports_ending(name) != ENDING_UNDEFINED_NAME || has_word(SLEEPS, name);
        if ((foreign || (filtered && in_place_of_seccomp)) && !list_contains(names, name)) {
            list_add(names, name);
        }
    }
    list_free(&imports);
    dlclose(standard);
    return ok;
}

void imports_cut_off(const StringList *names, Text *code)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        text_format(code, "#define %s %s" CUT_OFF_SUFFIX "\n", name, name);
        if (has_word(SLEEPS, name)) {
            /* The stand-in has a C name of its own, since a header may declare the other one. */
            text_format(code,
                        "int simlab_%s(void) __asm__(\"" NAME_PREFIX "%s" CUT_OFF_SUFFIX "\");\n"
                        "int simlab_%s(void) { return 0; }\n",
                        name, name, name);
        }
    }
}
