#include "student/study/common_times.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Two times count as the same if they differ by less than both of these fractions, of the step and
 * of the time. A time that is found by adding up steps stays within them, even in a float. */
static const double SHARE_OF_STEP = 0.05;
static const double SHARE_OF_TIME = 1e-3;

static double *kept_row(const CommonTimes *times, size_t index)
{
    return times->kept + index * times->width;
}

void common_times_begin(CommonTimes *times, double step)
{
    *times = (CommonTimes){
        .kept = times->kept,
        .count = times->count,
        .width = times->width,
        .comparing = times->count > 0,
        .step = step,
    };
}

static double tolerance(const CommonTimes *times, double time)
{
    return fmin(SHARE_OF_STEP * times->step, SHARE_OF_TIME * (fabs(time) + times->step));
}

static void compare_waiting_row(CommonTimes *times, double next_time)
{
    const double *row = times->waiting;
    const double reach = tolerance(times, row[0]);
    while (times->next < times->count && kept_row(times, times->next)[0] < row[0] - reach) {
        times->next++;
    }
    if (times->next == times->count) {
        return;
    }
    const double *former = kept_row(times, times->next);
    const double gap = fabs(row[0] - former[0]);
    if (gap > reach || fabs(next_time - former[0]) < gap) {
        return;
    }
    for (size_t column = 1; column < times->width; column++) {
        const double difference = fabs(row[column] - former[column]);
        times->differences[column] = fmax(times->differences[column], difference);
    }
    memcpy(kept_row(times, times->matched++), row, times->width * sizeof(double));
    times->next++;
}

/* A time that is printed twice marks a jump, such as a bounce, and is not compared. */
static void use_waiting_row(CommonTimes *times, double next_time)
{
    if (times->waiting_count != 1) {
        return;
    }
    if (times->comparing) {
        compare_waiting_row(times, next_time);
    } else {
        times->kept = grow_by_one(times->kept, times->matched, times->width * sizeof(double));
        memcpy(kept_row(times, times->matched++), times->waiting, times->width * sizeof(double));
    }
}

bool common_times_add(CommonTimes *times, const Rows *rows, Error *error)
{
    times->width = rows->names.count;
    if (!times->comparing && rows->count * times->width > MOST_KEPT_NUMBERS) {
        return FAILURE(error,
                       "the first run has more than the limit of %d numbers. Print fewer rows, or "
                       "start from a longer step.",
                       MOST_KEPT_NUMBERS);
    }
    if (times->waiting_count > 0 && rows->latest[0] == times->waiting[0]) {
        times->waiting_count++;
        return true;
    }
    use_waiting_row(times, rows->latest[0]);
    memcpy(times->waiting, rows->latest, times->width * sizeof(double));
    times->waiting_count = 1;
    return true;
}

void common_times_end(CommonTimes *times)
{
    use_waiting_row(times, HUGE_VAL);
    times->count = times->matched;
}

double common_times_last(const CommonTimes *times)
{
    return times->count > 0 ? kept_row(times, times->count - 1)[0] : NAN;
}

void common_times_free(CommonTimes *times)
{
    free(times->kept);
    *times = (CommonTimes){0};
}
