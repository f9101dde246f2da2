#include "base/template.h"

#include <string.h>

static bool is_blank_at(const char *open, const Blank *blank)
{
    const char *name = open + strlen("{{");
    return starts_with(name, blank->name) && starts_with(name + strlen(blank->name), "}}");
}

bool template_fill(const char *path, const Blank *blanks, Text *out, Error *error)
{
    Text form = {0};
    const bool ok = file_read(path, NO_SIZE_LIMIT, &form, error);
    const char *rest = text_string(&form);
    for (const char *open; (open = strstr(rest, "{{"));) {
        const Blank *blank = blanks;
        while (blank->name && !is_blank_at(open, blank)) {
            blank++;
        }
        text_append(out, rest, (size_t)(open - rest));
        text_add(out, blank->name ? blank->value : "{{");
        rest = open + (blank->name ? strlen(blank->name) + strlen("{{}}") : strlen("{{"));
    }
    text_add(out, rest);
    text_free(&form);
    return ok;
}
