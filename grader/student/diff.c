#include "student/diff.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const size_t CONTEXT_LINES = 3;

/* Of the table of common lengths. The shorter side then has few enough lines for 16 bits. */
static const size_t MOST_CELLS = (size_t)1 << 24;

typedef struct {
    const char *start;
    size_t length;
    size_t solid; /* the length less the blanks at the end */
} Line;

typedef struct {
    Text text;
    Line *lines;
    size_t count;
} Side;

/* One line of the diff, and how many lines of each side come before it. */
typedef struct {
    char mark;
    size_t before;
    size_t after;
} Step;

typedef struct {
    Side before;
    Side after;
    Step *steps;
    size_t step_count;
    Step at; /* how far the steps have come */
} Comparison;

static Side side_of(const Text *saved)
{
    Side side = {0};
    decode_text(text_string(saved), saved->length, &side.text);
    const char *bytes = text_string(&side.text);
    for (size_t at = 0; at < side.text.length;) {
        const char *end = memchr(bytes + at, '\n', side.text.length - at);
        Line line = {bytes + at, end ? (size_t)(end - bytes) - at : side.text.length - at, 0};
        for (size_t i = 0; i < line.length; i++) {
            line.solid = line.start[i] == ' ' || line.start[i] == '\t' ? line.solid : i + 1;
        }
        side.lines = grow_by_one(side.lines, side.count, sizeof line);
        side.lines[side.count++] = line;
        at += line.length + 1;
    }
    while (side.count > 0 && side.lines[side.count - 1].solid == 0) {
        side.count--;
    }
    return side;
}

static bool same(const Comparison *comparison, size_t before, size_t after)
{
    const Line *one = &comparison->before.lines[before];
    const Line *other = &comparison->after.lines[after];
    return one->solid == other->solid && memcmp(one->start, other->start, one->solid) == 0;
}

static void take(Comparison *comparison, char mark, size_t times)
{
    for (size_t i = 0; i < times; i++) {
        comparison->at.mark = mark;
        comparison->steps = grow_by_one(comparison->steps, comparison->step_count, sizeof(Step));
        comparison->steps[comparison->step_count++] = comparison->at;
        comparison->at.before += mark != '+';
        comparison->at.after += mark != '-';
    }
}

/* Follows a longest common subsequence of the next lines, until one side runs out. */
static void align(Comparison *comparison, size_t rows, size_t columns)
{
    const size_t start = comparison->at.before;
    const size_t width = columns + 1;
    uint16_t *common = allocate((rows + 1) * width, sizeof *common);
    for (size_t row = rows; row-- > 0;) {
        for (size_t column = columns; column-- > 0;) {
            uint16_t *cell = &common[row * width + column];
            const uint16_t skipping = cell[width] > cell[1] ? cell[width] : cell[1];
            *cell = same(comparison, start + row, start + column) ? cell[width + 1] + 1 : skipping;
        }
    }
    const Step *at = &comparison->at;
    while (at->before < start + rows && at->after < start + columns) {
        const uint16_t *cell = &common[(at->before - start) * width + at->after - start];
        if (same(comparison, at->before, at->after)) {
            take(comparison, ' ', 1);
        } else {
            take(comparison, cell[width] >= cell[1] ? '-' : '+', 1);
        }
    }
    free(common);
}

static void compare(Comparison *comparison)
{
    size_t before_end = comparison->before.count;
    size_t after_end = comparison->after.count;
    size_t head = 0;
    while (head < before_end && head < after_end && same(comparison, head, head)) {
        head++;
    }
    while (before_end > head && after_end > head &&
           same(comparison, before_end - 1, after_end - 1)) {
        before_end--;
        after_end--;
    }
    take(comparison, ' ', head);
    if (before_end - head + 1 <= MOST_CELLS / (after_end - head + 1)) {
        align(comparison, before_end - head, after_end - head);
    }
    take(comparison, '-', before_end - comparison->at.before);
    take(comparison, '+', after_end - comparison->at.after);
    take(comparison, ' ', comparison->before.count - before_end);
}

static void add_hunk(const Comparison *comparison, size_t first, size_t end, Text *out)
{
    const Step *from = &comparison->steps[first];
    const Step *to = end < comparison->step_count ? &comparison->steps[end] : &comparison->at;
    text_format(out, "@@ -%zu,%zu +%zu,%zu @@\n", from->before + (to->before > from->before),
                to->before - from->before, from->after + (to->after > from->after),
                to->after - from->after);
    for (size_t i = first; i < end; i++) {
        const Step *step = &comparison->steps[i];
        const Line *line = step->mark == '+' ? &comparison->after.lines[step->after]
                                             : &comparison->before.lines[step->before];
        text_append(out, &step->mark, 1);
        escape_plain(out, line->start, line->length);
        text_add(out, "\n");
    }
}

static void add_hunks(const Comparison *comparison, Text *out)
{
    const size_t count = comparison->step_count;
    for (size_t first = 0; first < count; first++) {
        if (comparison->steps[first].mark == ' ') {
            continue;
        }
        size_t last = first;
        for (size_t i = first; i < count && i <= last + 2 * CONTEXT_LINES + 1; i++) {
            last = comparison->steps[i].mark == ' ' ? last : i;
        }
        const size_t end = last + 1 + CONTEXT_LINES;
        add_hunk(comparison, first > CONTEXT_LINES ? first - CONTEXT_LINES : 0,
                 end < count ? end : count, out);
        first = last;
    }
}

static void side_free(Side *side)
{
    text_free(&side->text);
    free(side->lines);
}

DiffCount diff_unified(DiffSide before, DiffSide after, Text *out)
{
    Comparison comparison = {.before = side_of(before.text), .after = side_of(after.text)};
    compare(&comparison);
    const DiffCount count = {comparison.step_count - comparison.after.count,
                             comparison.step_count - comparison.before.count};
    if (count.removed + count.added > 0) {
        text_add(out, "--- ");
        escape_line(out, before.name);
        text_add(out, "\n+++ ");
        escape_line(out, after.name);
        text_add(out, "\n");
        add_hunks(&comparison, out);
    }
    free(comparison.steps);
    side_free(&comparison.before);
    side_free(&comparison.after);
    return count;
}
