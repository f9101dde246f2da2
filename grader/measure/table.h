/* A rectangle of numbers, stored row by row. A table does not own its values. */
#ifndef SIMLAB_MEASURE_TABLE_H
#define SIMLAB_MEASURE_TABLE_H

#include <stddef.h>

#pragma GCC visibility push(default)

typedef struct {
    size_t rows;
    size_t columns;
    const double *values;
} Table;

static inline const double *table_row(const Table *table, size_t row)
{
    return table->values + row * table->columns;
}

static inline double table_at(const Table *table, size_t row, size_t column)
{
    return table_row(table, row)[column];
}

#pragma GCC visibility pop

#endif
