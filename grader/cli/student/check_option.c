#include "cli/student/check_option.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>

void add_check_names(const Result *verdict, Text *out)
{
    for (size_t i = 0; i < verdict->check_count; i++) {
        text_format(out, "%s%s", i > 0 ? ", " : "", verdict->checks[i].check->name);
    }
}

bool call_check(const Call *call, const Result *verdict, const CheckResult **check, Error *error)
{
    const char *name = call_value(call, "check");
    if (!name) {
        *check = result_first_failure(verdict);
        return true;
    }
    char *spelling = copy_string(name);
    for (char *letter = spelling; *letter; letter++) {
        *letter = (char)(*letter == '_' ? '-' : tolower((unsigned char)*letter));
    }
    *check = result_check(verdict, spelling);
    free(spelling);
    if (!*check) {
        Text names = {0};
        add_check_names(verdict, &names);
        error_format(error, "%s has no check '%s'; its checks are %s", verdict->lab, name,
                     text_string(&names));
        text_free(&names);
    }
    return *check != NULL;
}

bool call_rerun(const Call *call, Subject *subject, Error *error)
{
    Lab lab;
    return call_lab(call, &lab, error) && subject_locate(call, &lab, subject, error) &&
           call_require(call, "check", &subject->options.only, error);
}
