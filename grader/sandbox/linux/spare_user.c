#include "sandbox/kernel.h"

#include "base/file.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    FAR_USERS = 1 << 30, /* plus a process id: no account, and no other judge, has it */
    NEAR_USERS = 61184,  /* for a container that maps only 16 bits; up to 65519 is unassigned */
    NEAR_USER_COUNT = 4336,
};

uid_t spare_user(void)
{
    Text map = {0};
    Error unknown;
    unsigned long mapped = file_read("/proc/self/uid_map", 4096, &map, &unknown) ? 0 : UINT32_MAX;
    StringList numbers = {0};
    list_split(&numbers, text_string(&map), " \n");
    for (size_t i = 2; i < numbers.count; i += 3) {
        mapped += strtoul(numbers.items[i], NULL, 10);
    }
    list_free(&numbers);
    text_free(&map);
    if (mapped == UINT32_MAX) {
        return FAR_USERS + (uid_t)getpid();
    }
    return mapped >= NEAR_USERS + NEAR_USER_COUNT ? NEAR_USERS + (uid_t)getpid() % NEAR_USER_COUNT
                                                  : 0;
}
