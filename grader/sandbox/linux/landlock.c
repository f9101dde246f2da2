#include "sandbox/kernel.h"

#include <fcntl.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* The kernel's interface is written out here, because headers older than Linux 5.13 lack it. The
 * kernel never changes these numbers. */
enum {
    CREATE_RULESET_CALL = 444,
    ADD_RULE_CALL = 445,
    RESTRICT_SELF_CALL = 446,
    ASK_FOR_VERSION = 1,
    PATH_RULE = 1,
};

/* Rights, as bits. */
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    SPECIAL_FILES = 1 << 6 | 0xf << 9, /* making devices, sockets, pipes and links */
    RUN_FILE = EXECUTE | READ_FILE,
};

typedef struct __attribute__((packed)) {
    uint64_t allowed_access;
    int32_t parent_fd;
} PathRule;

static long version(void)
{
    return syscall(CREATE_RULESET_CALL, NULL, 0, ASK_FOR_VERSION);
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
    const PathRule rule = {
        .allowed_access = folder ? in_folder : on_file,
        .parent_fd = place,
    };
    const bool ok = syscall(ADD_RULE_CALL, ruleset, PATH_RULE, &rule, 0) == 0;
    close(place);
    return ok;
}

static bool allow_places(int ruleset, const StringList *readable, const char *writable)
{
    for (size_t i = 0; readable && i < readable->count; i++) {
        if (!allow(ruleset, readable->items[i], RUN_FILE | READ_FOLDER, RUN_FILE)) {
            return false;
        }
    }
    if (!writable) {
        return true;
    }
    const uint64_t use_file = READ_FILE | WRITE_FILE;
    return allow(ruleset, writable, all_rights() & ~(uint64_t)SPECIAL_FILES, 0) &&
           allow(ruleset, "/dev/null", 0, use_file);
}

bool landlock_restrict(const StringList *readable, const char *writable)
{
    const uint64_t handled = all_rights();
    const int ruleset = (int)syscall(CREATE_RULESET_CALL, &handled, sizeof handled, 0);
    if (ruleset < 0) {
        return false;
    }
    const bool ok = allow_places(ruleset, readable, writable) &&
                    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                    syscall(RESTRICT_SELF_CALL, ruleset, 0) == 0;
    close(ruleset);
    return ok;
}
