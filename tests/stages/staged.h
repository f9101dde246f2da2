/* The private lab `staged` in the course folder $T/c, divided into one, two or five stages. */
#ifndef SIMLAB_TESTS_STAGED_H
#define SIMLAB_TESTS_STAGED_H

#include "support/verdict.h"

/* The start of a command that runs in $T, and the options that name the lab there. */
#define RUN "cd $T && $SIMLAB "
#define LAB " --lab staged --course c"

#define REFERENCE "c/reference/staged/staged.c"

typedef enum {
    ONE_STAGE,
    TWO_STAGES,
    FIVE_STAGES,
    SHAPE_COUNT,
} Shape;

static inline void add_test_for_each_shape(TCase *tests, const TTest *test)
{
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        add_row(tests, test, shape, shape != FIVE_STAGES);
    }
}

static inline void write_stages(const char *stages)
{
    sh_ok("cp -R tests/fixtures/staged-course $T/c; mkdir $T/c/reference/staged/defects");
    write_temp("c/grader/checks/staged/stages.h", formatted("#define STAGES %s\n", stages));
}

/* The defect `plus-2` adds where times2 should multiply, and so on. */
static inline void write_defect(const char *kind, char sign, int factor, const char *stage,
                                bool practice)
{
    write_temp(formatted("c/reference/staged/defects/%s-%d.defect", kind, factor),
               formatted("format: 1\nstage: %s\ntier: easy\nfunction: times%d\ncaught-by: by-%d\n"
                         "%sexplanation: The operator is wrong.\n--- old\n* x\n--- new\n%c x\n",
                         stage, factor, factor, practice ? "role: practice\n" : "", sign));
}

/* Each function gets two defects. $T/wrong.c is the reference with one of them, in times5. */
static inline void open_staged(Shape shape)
{
    static const char *const stages[SHAPE_COUNT] = {
        [ONE_STAGE] = "STAGE(first, 100, BY(2), BY(3), BY(4), BY(5))",
        [TWO_STAGES] = "STAGE(first, 75, BY(2), BY(3), BY(4), BY(5)), STAGE(whole, 25, ALL)",
        [FIVE_STAGES] =
            ("STAGE(first, 5, BY(2)), STAGE(second, 15, BY(3)), STAGE(third, 21, BY(4)), "
             "STAGE(fourth, 24, BY(5)), STAGE(whole, 35, ALL)"),
    };
    static const char *const names[] = {"first", "second", "third", "fourth"};
    write_stages(stages[shape]);
    for (int i = 0; i < 4; i++) {
        const int stage = shape == FIVE_STAGES ? i : 0;
        write_defect("plus", '+', i + 2, names[stage], stage == i);
        write_defect("minus", '-', i + 2, names[stage], false);
    }
    sh_ok(RUN "variant --practice --out c/labs/staged/staged.c" LAB);
    sh_ok("cd $T && sed 's/5.0 \\* x/5.0 - x/' " REFERENCE " >wrong.c");
}

#endif
