/* Autolab. A hand-in is <address>_<version>_<file>. */
#include "class/layouts/layout.h"

#include <stdlib.h>
#include <string.h>

/* Returns the underscore before the version, or NULL. A domain name never has an underscore. */
static const char *find_version(const char *path)
{
    const char *at = path + strcspn(path, "@/");
    const char *mark = at + strcspn(at, "_/");
    const size_t digits = *mark == '_' ? strspn(mark + 1, DIGITS) : 0;
    return at > path && *at == '@' && digits > 0 && mark[1 + digits] == '_' ? mark : NULL;
}

static bool split(const char *around, const char *path, Sender *sender)
{
    (void)around;
    const char *mark = find_version(path);
    if (mark) {
        const char *file = strchr(mark + 1, '_') + 1;
        add_between(&sender->label, path, file);
        text_add(&sender->path, file);
    }
    return mark != NULL;
}

static void read_label(const char *label, NameReadings *readings)
{
    const char *mark = find_version(label);
    if (mark) {
        add_reading(readings, label, mark)->attempt = strtoull(mark + 1, NULL, 10);
    }
}

const LayoutRules autolab_rules = {
    .name = "autolab",
    .order = ORDER_BY_NAME,
    .split = split,
    .read = read_label,
    .claim = claim_by_login,
};
