#include "sandbox/linux/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    RUN_FILE = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE,
    SPECIAL_FILES = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK |
                    LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                    LANDLOCK_ACCESS_FS_MAKE_SYM,
};

static long version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool landlock_available(void)
{
    return version() >= 1;
}

/* Version 1 has 13 rights; 2 adds moving between folders, and 3 truncation. */
static uint64_t all_rights(void)
{
    const long known = version();
    return (UINT64_C(1) << (known >= 3 ? 15 : known == 2 ? 14 : 13)) - 1;
}

static bool allow(int ruleset, const char *path, uint64_t in_folder, uint64_t on_file)
{
    const int place = open(path, O_PATH | O_CLOEXEC);
    if (place < 0) {
        return true;
    }
    struct stat status;
    const bool folder = fstat(place, &status) == 0 && S_ISDIR(status.st_mode);
    const struct landlock_path_beneath_attr rule = {
        .allowed_access = folder ? in_folder : on_file,
        .parent_fd = place,
    };
    const bool ok =
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(place);
    return ok;
}

static bool allow_places(int ruleset, const StringList *readable, const char *writable)
{
    for (size_t i = 0; readable && i < readable->count; i++) {
        if (!allow(ruleset, readable->items[i], RUN_FILE | LANDLOCK_ACCESS_FS_READ_DIR, RUN_FILE)) {
            return false;
        }
    }
    if (!writable) {
        return true;
    }
    const uint64_t use_file = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
    return allow(ruleset, writable, all_rights() & ~(uint64_t)SPECIAL_FILES, 0) &&
           allow(ruleset, "/dev/null", 0, use_file);
}

bool landlock_restrict(const StringList *readable, const char *writable)
{
    const struct landlock_ruleset_attr handled = {.handled_access_fs = all_rights()};
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (ruleset < 0) {
        return false;
    }
    const bool ok = allow_places(ruleset, readable, writable) &&
                    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                    syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
    close(ruleset);
    return ok;
}
