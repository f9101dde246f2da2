#include "sandbox/image.h"

#include "base/system/loader.h"
#include "base/system/system.h"

#include <string.h>

void image_add_flags(const Compiler *compiler, StringList *flags)
{
    (void)compiler;
    list_add(flags, "-lm");
}

void image_add_disguise(size_t padding, Text *flags)
{
    (void)padding;
    (void)flags;
}

/* The judge then makes sure by experiment that no call affects a later one. */
bool image_is_stateless(const Text *image)
{
    (void)image;
    return false;
}

bool image_imports(const Text *image, StringList *names, Error *error)
{
    CodeFile file;
    if (!code_file_create(image, &file, error)) {
        return false;
    }
    const char *const argv[] = {"nm", "-P", "-u", file.path.text, NULL};
    Text listing = {0};
    StringList lines = {0};
    const bool ok = process_succeeds(&(Launch){.argv = argv}, &listing, error);
    list_split(&lines, text_string(&listing), "\n");
    for (size_t i = 0; i < lines.count; i++) {
        if (starts_with(lines.items[i], NAME_PREFIX)) {
            /* A version may follow the name, after @ or $. */
            const char *name = lines.items[i] + strlen(NAME_PREFIX);
            list_format(names, "%.*s", (int)strcspn(name, " @$"), name);
        }
    }
    list_free(&lines);
    text_free(&listing);
    code_file_close(&file);
    return ok;
}
