#include "judge/case_list.h"

#include "base/memory.h"
#include "judge/cases.h"
#include "judge/current.h"

#include <stdlib.h>
#include <string.h>

static CaseList list;

void use_experiment(CaseExperiment experiment)
{
    list.experiment = experiment;
}

void *add_case(const char *name, bool extreme, const void *value, size_t size)
{
    if (!list.experiment || list.room) {
        current_fault("a case needs an .experiment, and can be added only by .cases");
    }
    list.items = grow_by_one(list.items, list.count, sizeof(ListedCase));
    size_t place = list.count++;
    for (; !extreme && place > 0 && list.items[place - 1].extreme; place--) {
        list.items[place] = list.items[place - 1];
    }
    void *copy = memcpy(allocate(1, size), value, size);
    list.items[place] = (ListedCase){name, extreme, list.experiment, copy, size};
    return copy;
}

const char *words(const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&text, format, arguments);
    va_end(arguments);
    const char *kept = list_format(&current_check()->words, "%s", text_string(&text));
    text_free(&text);
    return kept;
}

const CaseList *case_list_collect(const LabCheck *check)
{
    case_list_free();
    list.experiment = check->experiment;
    check->cases();
    if (list.count == 0 || list.items[0].extreme) {
        current_fault("there is no ordinary case");
    }
    size_t largest = 1;
    for (size_t i = 0; i < list.count; i++) {
        largest = list.items[i].size > largest ? list.items[i].size : largest;
    }
    list.room = allocate(1, largest);
    return &list;
}

void case_list_free(void)
{
    for (size_t i = 0; i < list.count; i++) {
        free(list.items[i].value);
    }
    free(list.items);
    free(list.room);
    list = (CaseList){0};
}
