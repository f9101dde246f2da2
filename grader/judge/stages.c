#include "judge/stages.h"

static const int USUAL_POINTS[STAGE_COUNT] = {30, 30, 30, 10};

size_t stage_count(const LabSuite *suite)
{
    size_t count = 0;
    while (count < MOST_STAGES && suite->stages[count]) {
        count++;
    }
    return count;
}

size_t defect_stage_count(const LabSuite *suite)
{
    const size_t count = stage_count(suite);
    return count > 1 ? count - 1 : count;
}

bool is_whole_simulator(const LabSuite *suite, size_t stage)
{
    return stage >= defect_stage_count(suite);
}

int stage_max_points(const LabSuite *suite, size_t stage)
{
    bool given = false;
    for (size_t i = 0; i < stage_count(suite); i++) {
        given |= suite->stages[i]->points != 0;
    }
    return given || stage_count(suite) != STAGE_COUNT ? suite->stages[stage]->points
                                                      : USUAL_POINTS[stage];
}

void suite_functions(const LabSuite *suite, StringList *functions)
{
    StringList named = {0};
    for (size_t stage = 0; stage < stage_count(suite); stage++) {
        for (const LabCheck *check = suite->stages[stage]->checks; check->name; check++) {
            list_split(&named, check->functions, " ");
        }
    }
    for (size_t i = 0; i < named.count; i++) {
        if (!list_contains(functions, named.items[i])) {
            list_add(functions, named.items[i]);
        }
    }
    list_free(&named);
}
