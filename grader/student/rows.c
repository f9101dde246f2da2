#include "student/rows.h"

#include "base/encoding.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 100000,
    MOST_PREAMBLE_LINES = 20,
    QUOTED_LENGTH = 70,
};

static const char BLANKS[] = " \t";

/* The numbers at the start of a line. */
typedef struct {
    double values[MOST_COLUMNS];
    int digits[MOST_COLUMNS];
    size_t count;
    bool whole_line;
    bool by_commas;
    bool by_blanks;
} Numbers;

static int significant_digits(const char *number, const char *end)
{
    int digits = 0;
    for (; number < end && *number != 'e' && *number != 'E'; number++) {
        digits += isdigit((unsigned char)*number) && (digits > 0 || *number != '0');
    }
    return digits;
}

static void read_numbers(const char *at, Numbers *numbers)
{
    numbers->count = 0;
    numbers->by_commas = numbers->by_blanks = false;
    while (*at && *at != '#' && numbers->count < MOST_COLUMNS) {
        const bool quoted = *at == '"';
        char *end = NULL;
        numbers->values[numbers->count] = strtod(at + quoted, &end);
        if (end == at + quoted || (quoted && *end != '"') || !strchr(", \t", end[quoted])) {
            break;
        }
        numbers->digits[numbers->count++] = significant_digits(at, end);
        at = end + quoted + strspn(end + quoted, BLANKS);
        const bool comma = *at == ',';
        at += comma + strspn(at + comma, BLANKS);
        numbers->by_commas |= comma;
        numbers->by_blanks |= !comma && *at && *at != '#';
    }
    numbers->whole_line = numbers->count > 0 && (!*at || *at == '#');
}

static bool is_comment(const char *line)
{
    return *line == '#' || *line == '%' || starts_with(line, "//");
}

/* Adds the words of a line that may be the header. */
static void split_names(const char *line, bool by_commas, StringList *names)
{
    Text decoded = {0};
    StringList cells = {0};
    line += is_comment(line) ? strspn(line, "#%/ ") : 0;
    decode_text(line, strlen(line), &decoded);
    const bool commas = by_commas || strchr(line, ',');
    list_split(&cells, text_string(&decoded), commas ? "," : strchr(line, '\t') ? "\t" : " ");
    for (size_t i = 0; i < cells.count; i++) {
        const char *name = cells.items[i] + strspn(cells.items[i], " \t\"");
        size_t length = strlen(name);
        while (length > 0 && strchr(" \t\"", name[length - 1])) {
            length--;
        }
        if (length > 0) {
            list_format(names, "%.*s", (int)length, name);
        }
    }
    list_free(&cells);
    text_free(&decoded);
}

/* A comment is taken for the header only where no other line fits. */
static void name_columns(Rows *rows, const Numbers *first_row)
{
    for (int comments = 0; comments <= 1; comments++) {
        for (size_t i = rows->preamble.count; i-- > 0;) {
            if (is_comment(rows->preamble.items[i]) == (comments == 1)) {
                split_names(rows->preamble.items[i], first_row->by_commas, &rows->names);
            }
            if (rows->names.count == first_row->count) {
                return;
            }
            list_free(&rows->names);
        }
    }
    for (size_t i = 0; i < first_row->count; i++) {
        list_format(&rows->names, "column %zu", i + 1);
    }
}

static void keep_in_preamble(Rows *rows, const char *line)
{
    StringList *lines = &rows->preamble;
    if (lines->count == MOST_PREAMBLE_LINES) {
        free(lines->items[0]);
        memmove(lines->items, lines->items + 1, lines->count-- * sizeof *lines->items);
    }
    list_add(lines, line);
}

static int quoted_length(const char *line)
{
    return (int)utf8_cut(line, QUOTED_LENGTH);
}

/* Whether everything after the first comma is the rest of a row. */
static bool lacks_only_time(const Rows *rows, const char *line)
{
    const char *comma = strchr(line, ',');
    Numbers rest;
    read_numbers(comma ? comma + 1 : "", &rest);
    return rest.whole_line && rest.count + 1 == rows->names.count;
}

/* A line is a damaged row, and not a remark, if it starts or ends like a row and has a row's shape.
 * The very first line may be a header whose names are numbers. */
static bool check_remark(const Rows *rows, const char *line, Error *error)
{
    Numbers numbers;
    read_numbers(line, &numbers);
    StringList cells = {0};
    list_split(&cells, line, ", \t");
    /* A line such as "100 steps taken" is a remark, though it starts with a number. */
    const bool sentence = cells.count > 2 && isalpha((unsigned char)cells.items[1][0]) &&
                          isalpha((unsigned char)cells.items[2][0]);
    const bool shaped = numbers.by_commas || (cells.count == rows->names.count && !sentence);
    list_free(&cells);
    const bool numeric = numbers.count > 0 || isdigit((unsigned char)line[strspn(line, "+-.")]);
    const bool very_first = rows->count == 0 && rows->preamble.count == 1;
    if (!is_comment(line) &&
        ((numeric && shaped) || (!very_first && lacks_only_time(rows, line)))) {
        return FAILURE(error,
                       "cell %zu of the line \"%.*s\" is not a number. Start any line that is not "
                       "a row with #.",
                       numbers.count + 1, quoted_length(line), line);
    }
    return true;
}

static bool take_row(Rows *rows, const char *line, const Numbers *numbers, Error *error)
{
    if (numbers->by_commas && numbers->by_blanks) {
        return FAILURE(error,
                       "the line \"%.*s\" has commas between some numbers and blanks between "
                       "others. Use one separator, and a point for decimals.",
                       quoted_length(line), line);
    }
    if (rows->count == 0) {
        name_columns(rows, numbers);
        const size_t before = rows->preamble.count;
        if (before > 0 && !check_remark(rows, rows->preamble.items[before - 1], error)) {
            return false;
        }
    }
    if (numbers->count != rows->names.count) {
        return FAILURE(error,
                       "the first row has %zu numbers, but the line \"%.*s\" has %zu. Start any "
                       "line that is not a row with #.",
                       rows->names.count, quoted_length(line), line, numbers->count);
    }
    if (++rows->count > MOST_ROWS_IN_A_RUN) {
        return FAILURE(error, "the simulator printed more than the limit of %d rows in one run.",
                       MOST_ROWS_IN_A_RUN);
    }
    for (size_t i = 0; i < numbers->count; i++) {
        rows->latest[i] = numbers->values[i];
        if (numbers->digits[i] > rows->digits[i]) {
            rows->digits[i] = numbers->digits[i];
        }
    }
    return !rows->take || rows->take(rows, rows->context, error);
}

static bool take_line(Rows *rows, const char *line, Error *error)
{
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    line += starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    line += strspn(line, BLANKS);
    Numbers numbers;
    read_numbers(line, &numbers);
    if (numbers.whole_line) {
        return take_row(rows, line, &numbers, error);
    }
    if (numbers.count == MOST_COLUMNS) {
        return FAILURE(error, "a row has more than the limit of %d columns.", MOST_COLUMNS);
    }
    if (!line[strspn(line, ", \t")] || (rows->count > 0 && is_comment(line))) {
        return true;
    }
    if (rows->count == 0) {
        keep_in_preamble(rows, line);
    } else if (!check_remark(rows, line, error)) {
        return false;
    } else if (rows->skipped++ == 0) {
        text_append(&rows->first_skipped, line, (size_t)quoted_length(line));
    }
    return true;
}

bool rows_feed(Rows *rows, const char *bytes, size_t length, Error *error)
{
    rows->bytes += length;
    if (rows->bytes > (size_t)MOST_MEGABYTES_IN_A_RUN * 1000000) {
        return FAILURE(error, "the simulator printed more than the limit of %d MB in one run.",
                       MOST_MEGABYTES_IN_A_RUN);
    }
    if (memchr(bytes, '\0', length)) {
        return FAILURE(error, "the simulator's output is not plain text. Print it as UTF-8.");
    }
    size_t start = 0;
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] == '\n' || bytes[at] == '\r') {
            text_append(&rows->line, bytes + start, at - start);
            if (!take_line(rows, text_string(&rows->line), error)) {
                return false;
            }
            text_truncate(&rows->line, 0);
            start = at + 1;
        }
    }
    text_append(&rows->line, bytes + start, length - start);
    if (rows->line.length > LONGEST_LINE) {
        return FAILURE(error, "a line is longer than the limit of %d bytes.", LONGEST_LINE);
    }
    return true;
}

bool rows_finish(Rows *rows, Error *error)
{
    if (!take_line(rows, text_string(&rows->line), error)) {
        return false;
    }
    if (rows->count == 0 && rows->preamble.count == 0) {
        return FAILURE(error, "the simulator printed nothing on standard output.");
    }
    if (rows->count == 0) {
        const char *last = rows->preamble.items[rows->preamble.count - 1];
        return FAILURE(error,
                       "the simulator printed no row of numbers. Its last line is \"%.*s\", but a "
                       "row holds only numbers, with commas, tabs or spaces between them.",
                       quoted_length(last), last);
    }
    return true;
}

void rows_free(Rows *rows)
{
    list_free(&rows->names);
    list_free(&rows->preamble);
    text_free(&rows->first_skipped);
    text_free(&rows->remarks);
    text_free(&rows->line);
}

bool column_find(const StringList *names, const char *wanted, size_t *column, Error *error)
{
    for (*column = 0; *column < names->count; ++*column) {
        if (strcmp(names->items[*column], wanted) == 0) {
            return true;
        }
    }
    *column = strtoul(wanted, NULL, 10) - 1;
    if (!wanted[strspn(wanted, "0123456789")] && *column < names->count) {
        return true;
    }
    Text known = {0};
    list_join(names, ", ", &known);
    error_format(error, "the run has no column called '%s'. Give a column's number, or one of: %s.",
                 wanted, text_string(&known));
    text_free(&known);
    return false;
}
