#include "report/explain.h"

#include "base/memory.h"
#include "judge/case_wording.h"
#include "judge/wording.h"
#include "report/case_table.h"
#include "report/evidence.h"

#include <stdlib.h>
#include <string.h>

enum {
    INDENT = 2,
    COLUMN_GAP = 2,
    SCREEN_ROWS = 20, /* shared by the blocks of a table that is too wide for one */
    USUAL_ROWS = 11,
    FEWEST_ROWS = 4,
    PRINTED_HEAD = 14,
    PRINTED_TAIL = 6,
};

/* The headings, then the rows that are shown. */
typedef struct {
    StringList cells;
    size_t rows; /* less the headings */
    size_t columns;
    size_t *widths;
} Grid;

static size_t display_width(const char *words)
{
    size_t width = 0;
    for (; *words; words++) {
        width += ((unsigned char)*words & 0xc0) != 0x80;
    }
    return width;
}

static void grid_add(Grid *grid, const char *cell)
{
    size_t *width = &grid->widths[grid->cells.count % grid->columns];
    *width = display_width(cell) > *width ? display_width(cell) : *width;
    list_add(&grid->cells, cell);
}

static void add_headings(Grid *grid, const StringList *headings, bool stacked)
{
    StringList units = {0};
    bool has_units = false;
    for (size_t column = 0; column < grid->columns; column++) {
        const char *heading = headings->items[column];
        const char *unit = stacked && ends_with(heading, ")") ? strstr(heading, " (") : NULL;
        char *name = copy_bytes(heading, unit ? (size_t)(unit - heading) : strlen(heading));
        grid_add(grid, name);
        free(name);
        list_add(&units, unit ? unit + 1 : "");
        has_units |= unit != NULL;
    }
    for (size_t column = 0; has_units && column < units.count; column++) {
        grid_add(grid, units.items[column]);
    }
    list_free(&units);
}

/* `stacked` puts the units on a line of their own, which makes the table narrower. */
static Grid grid_of(const CheckResult *check, const Exhibit *exhibit, size_t most_rows,
                    bool stacked)
{
    const size_t columns = exhibit->columns.count;
    const size_t worst = exhibit_worst_row(exhibit);
    Grid grid = {.columns = columns, .widths = allocate(columns, sizeof(size_t))};
    add_headings(&grid, &exhibit->columns, stacked);
    for (size_t row = 0; row < exhibit->rows; row++) {
        const bool kept = exhibit_keeps_row(exhibit, row, most_rows, worst);
        grid.rows += kept;
        for (size_t column = 0; kept && column < columns; column++) {
            Text cell = {0};
            exhibit_cell(check, exhibit, row, column, &cell);
            grid_add(&grid, text_string(&cell));
            text_free(&cell);
        }
    }
    return grid;
}

static void grid_free(Grid *grid)
{
    list_free(&grid->cells);
    free(grid->widths);
}

/* Where the block that starts at `first` ends. Every block repeats column 0, and a value stays
 * beside its known one. */
static size_t block_end(const Grid *grid, const Exhibit *exhibit, size_t first)
{
    size_t width = INDENT + grid->widths[0];
    size_t end = first;
    for (size_t column = first; column < grid->columns; column++) {
        width += COLUMN_GAP + grid->widths[column];
        if (width > SCREEN_WIDTH && end > first) {
            return end;
        }
        end = exhibit_column_is_known(exhibit, column + 1) ? end : column + 1;
    }
    return grid->columns;
}

static size_t block_count(const Grid *grid, const Exhibit *exhibit)
{
    size_t count = 1;
    for (size_t end = block_end(grid, exhibit, 1); end < grid->columns; count++) {
        end = block_end(grid, exhibit, end);
    }
    return count;
}

static void add_cell(const Grid *grid, size_t index, Text *out)
{
    const char *cell = grid->cells.items[index];
    const size_t padding = COLUMN_GAP + grid->widths[index % grid->columns] - display_width(cell);
    text_format(out, "%*s%s", (int)padding, "", cell);
}

static void add_blocks(const Grid *grid, const Exhibit *exhibit, Text *out)
{
    size_t first = 1;
    do {
        const size_t end = block_end(grid, exhibit, first);
        text_add(out, first > 1 ? "\n" : "");
        for (size_t start = 0; start < grid->cells.count; start += grid->columns) {
            add_cell(grid, start, out);
            for (size_t column = first; column < end; column++) {
                add_cell(grid, start + column, out);
            }
            text_add(out, "\n");
        }
        first = end;
    } while (first < grid->columns);
}

/* A table of cases needs every row, but a few rows are enough to show a curve. */
static size_t rows_that_fit(const Exhibit *exhibit, size_t blocks)
{
    if (exhibit->plot == PLOT_NONE || exhibit->plot == PLOT_CONVERGENCE) {
        return SCREEN_ROWS;
    }
    const size_t share = SCREEN_ROWS / blocks;
    return share > USUAL_ROWS ? USUAL_ROWS : share < FEWEST_ROWS ? FEWEST_ROWS : share;
}

static void add_exhibit(const CheckResult *check, const Exhibit *exhibit, bool full, Text *out)
{
    Grid grid = grid_of(check, exhibit, SCREEN_ROWS, false);
    const size_t blocks = block_count(&grid, exhibit);
    grid_free(&grid);
    grid =
        grid_of(check, exhibit, full ? exhibit->rows : rows_that_fit(exhibit, blocks), blocks > 1);
    Text words = {0};
    text_add(&words, exhibit->title);
    if (grid.rows < exhibit->rows) {
        text_format(&words, " (%zu of %zu rows; FULL=1 shows all)", grid.rows, exhibit->rows);
    }
    text_add(out, "\n");
    text_wrap(out, text_string(&words), 0);
    add_blocks(&grid, exhibit, out);
    text_truncate(&words, 0);
    exhibit_guide(exhibit, &words);
    text_add(out, words.length > 0 ? "\n" : "");
    text_wrap(out, text_string(&words), INDENT);
    text_free(&words);
    grid_free(&grid);
}

static void add_parameters(const Evidence *evidence, Text *out)
{
    StringList parameters = {0};
    evidence_parameters(evidence, &parameters);
    text_add(out, parameters.count > 0 ? "\nParameters" : "");
    size_t column = SCREEN_WIDTH;
    for (size_t i = 0; i < parameters.count; i++) {
        const size_t width = display_width(parameters.items[i]);
        const bool fits = column + 2 * (size_t)COLUMN_GAP + width <= SCREEN_WIDTH;
        const size_t gap = fits ? 2 * (size_t)COLUMN_GAP : INDENT;
        text_format(out, "%s%*s%s", fits ? "" : "\n", (int)gap, "", parameters.items[i]);
        column = (fits ? column : 0) + gap + width;
    }
    text_add(out, parameters.count > 0 ? "\n" : "");
    list_free(&parameters);
}

void explain_case(const CheckResult *check, Text *out)
{
    if (!shown_case(check)) {
        return;
    }
    Text words = {0};
    text_add(out, "\nThe case that fails\n");
    case_introduction(check, &words);
    text_wrap(out, text_string(&words), INDENT);
    case_input_lines(check->failing, INDENT, 0, out);
    text_truncate(&words, 0);
    word_finding(&check->failing->finding, &words);
    text_wrap(out, text_string(&words), INDENT);
    text_free(&words);
}

void explain_method(const Result *result, const CheckResult *check, const TextStyle *style,
                    Text *out)
{
    text_format(out, "%s, stage %s\n", result->lab, result->suite->stages[check->stage]->name);
    report_meaning(check, style, out);
    explain_case(check, out);
    text_add(out, "\nThe experiment\n");
    text_wrap(out, check->check->method, INDENT);
}

static void add_cases(const CheckResult *check, bool full, Text *out)
{
    if (shown_case(check) && !check->repeats) {
        text_add(
            out,
            "\nThat case passed when it was run again. Look for a variable that is never set.\n");
    }
    if (check->case_count > 1) {
        text_format(out, "\nAll %zu cases%s\n", check->case_count,
                    full ? "" : " (FULL=1 shows their inputs)");
        case_table(check, full, out);
    }
    const bool more = check->evidence.exhibit_count + check->evidence.note_count > 0;
    if (!check->failing) {
        text_format(out, "\nCase 1%s is %s.\n", more ? ", which is shown below," : "",
                    check->cases->name);
        case_input_lines(check->cases, INDENT, 0, out);
    } else if (more && check->case_count > 1) {
        text_format(out, "\nWhat follows belongs to case %zu.\n", failing_case_number(check));
    }
}

void explain_evidence(const CheckResult *check, bool full, Text *out)
{
    if (check->cases && has_a_case(check->ending)) {
        add_cases(check, full, out);
    }
    add_parameters(&check->evidence, out);
    for (size_t i = 0; i < check->evidence.exhibit_count; i++) {
        if (check->evidence.exhibits[i].rows > 0) {
            add_exhibit(check, &check->evidence.exhibits[i], full, out);
        }
    }
}

void explain_prints(const Result *result, bool full, Text *out)
{
    StringList lines = {0};
    list_split(&lines, text_string(&result->output), "\n");
    text_add(out, lines.count > 0 ? "\nYour file printed\n" : "");
    const bool cut = !full && lines.count > PRINTED_HEAD + 1 + PRINTED_TAIL;
    for (size_t i = 0; i < lines.count; i++) {
        if (!cut || i < PRINTED_HEAD || i + PRINTED_TAIL >= lines.count) {
            text_quote(out, lines.items[i], INDENT, 1);
        } else if (i == PRINTED_HEAD) {
            text_quote(out, "[... lines cut; FULL=1 shows more ...]", INDENT, 1);
        }
    }
    list_free(&lines);
}
