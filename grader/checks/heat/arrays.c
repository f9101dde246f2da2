/* The arrays exist only in the child process, which sends a sample of them to the judge. So one
 * experiment serves for 1 node and for 100,000. One end of each array touches a fence, which is
 * memory that cannot be used. Code that reads or writes past that end crashes. */
#include "problems.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    ROW_WIDTH = 3,
    BLOCK = 1 << 20, /* These bytes hold LARGE_NODES doubles, and whole pages of any size. */
};

static const int WIDTHS[ARRAY_COUNT] = {1, 1, ROW_WIDTH, WORK_PER_NODE};

static char *rooms[ARRAY_COUNT];
static double *arrays[ARRAY_COUNT];

static char *fenced_room(size_t size)
{
    char *pages = mmap(NULL, BLOCK + size + BLOCK, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + BLOCK, size, PROT_READ | PROT_WRITE) != 0) {
        abort();
    }
    return pages + BLOCK;
}

void *lay_out(const Problem *p, Array array, const void *values)
{
    const int count = p->n * WIDTHS[array], period = PERIOD * WIDTHS[array];
    const size_t size = (size_t)WIDTHS[array] * BLOCK;
    char *room = rooms[array] = rooms[array] ? rooms[array] : fenced_room(size);
    double *cells = p->fence_in_front ? (double *)room : (double *)(room + size) - count;
    for (int i = 0; i < count && (values || i < period); i++) {
        cells[i] = i >= period ? cells[i - period] : values ? ((const double *)values)[i] : JUNK;
    }
    if (array == ARRAY_MATRIX) {
        cells[0] = cells[count - 1] = JUNK;
    }
    return arrays[array] = cells;
}

void *as_left(Array array)
{
    return arrays[array];
}

int sample_size(int n)
{
    return n < SAMPLE_COUNT ? n : SAMPLE_COUNT;
}

int sample_node(int n, int k)
{
    return n < SAMPLE_COUNT ? k % n : k % SAMPLE_COUNT * (n - 1) / (SAMPLE_COUNT - 1);
}

static int worst_node(const Problem *p, Array array, Known known)
{
    const double *cell = arrays[array];
    double largest = 0.0, right[ROW_WIDTH];
    int worst = 0;
    for (int node = 0; cell && node < p->n; node++) {
        known(p, node, right);
        for (int i = 0; i < WIDTHS[array]; i++, cell++) {
            if (!(fabs(*cell - right[i]) <= largest) && !isnan(largest)) {
                largest = fabs(*cell - right[i]);
                worst = node;
            }
        }
    }
    READ_BACK(worst);
    return worst >= 0 && worst < p->n ? worst : 0;
}

void compare_nodes(const Problem *p, Array array, const char *labels, Known known, double size)
{
    const size_t width = (size_t)WIDTHS[array];
    const int worst = worst_node(p, array, known);
    SHOW(width == 1 ? PLOT_CURVES : PLOT_NONE, width == 1 ? labels : "Your rows, and the true ones",
         width == 1 ? "node|yours|true"
                    : "node|lower|diagonal|upper|true lower|true diag|true upper",
         .y_label = labels);
    for (int k = 0; k <= sample_size(p->n); k++) {
        const int node = k < sample_size(p->n) ? sample_node(p->n, k) : worst;
        double row[1 + 2 * ROW_WIDTH] = {node};
        double *yours = row + 1, *right = yours + width;
        if (arrays[array]) {
            memcpy(yours, arrays[array] + (size_t)node * width, width * sizeof *yours);
        }
        read_back(yours, width * sizeof *yours);
        known(p, node, right);
        where("node", node);
        compare_all(labels, yours, right, size);
        if (k < sample_size(p->n)) {
            show_row(row, 1 + 2 * width);
        }
    }
}
