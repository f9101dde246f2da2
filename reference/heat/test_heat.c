/* A model suite for heat.c. It asks only for what heat.h promises, so it accepts every correct
 * file, and it avoids the symmetry and the round numbers that hide mistakes. */
#include "heat.h"

#include <check.h>
#include <math.h>
#include <stdlib.h>

enum {
    N = 7,
};

/* The numbers here are of size 1 to 100, so this is a thousand roundings or more. */
static const double ROUNDING = 1e-10;

static const double U[N] = {0.7, -1.3, 2.1, 0.4, -0.9, 1.6, 1.1};

/* ---- Stage "lines" ---- */

/* Three nodes lie 0.5 m apart, so the conduction is 1.2 1/s. */
START_TEST(a_small_rod_matches_a_calculation_by_hand)
{
    const Rod rod = {2.0, 0.3, .cooling = 0.2, .ambient = 5.0, .left = 8.0, .right = 2.0};
    double rate[3];

    rod_slope(&rod, 3, (const double[]){4.0, 7.0, 6.0}, rate);

    ck_assert_double_eq_tol(rod_spacing(&rod, 3), 0.5, ROUNDING);
    ck_assert_double_eq_tol(rod_position(&rod, 3, 2), 1.5, ROUNDING);
    ck_assert_double_eq_tol(rod_explicit_step(&rod, 3), 0.4, ROUNDING);
    ck_assert_double_eq_tol(rate[0], 8.6, ROUNDING);
    ck_assert_double_eq_tol(rate[1], -5.2, ROUNDING);
    ck_assert_double_eq_tol(rate[2], -3.8, ROUNDING);
}
END_TEST

/* The one node lies 1 m from each end. */
START_TEST(a_lone_node_feels_both_ends)
{
    const Rod rod = {2.0, 0.3, .left = 8.0, .right = 2.0};
    double rate[1];

    rod_slope(&rod, 1, (const double[]){4.0}, rate);

    ck_assert_double_eq_tol(rate[0], 0.6, ROUNDING);
}
END_TEST

/* The nodes lie 0.5 m apart here too. */
START_TEST(a_long_rod_has_the_same_explicit_step)
{
    const Rod rod = {50000.5, 0.3, .cooling = 0.2};

    ck_assert_double_eq_tol(rod_explicit_step(&rod, 100000), 0.4, ROUNDING);
}
END_TEST

/* ---- Stage "jacobian" ---- */

/* Not symmetric, and no two rows are alike. */
static Row true_row(int i)
{
    return (Row){i > 0 ? 1.3 + 0.1 * i : 0.0, -5.1 - 0.3 * i, i < N - 1 ? 0.7 - 0.2 * i : 0.0};
}

static void fill_matrix(Row *matrix)
{
    for (int i = 0; i < N; i++) {
        matrix[i] = true_row(i);
    }
}

static int calls;

/* The matrix of true_row times u. */
static void slope(const void *model, int n, const double *u, double *rate)
{
    (void)model;
    calls++;
    for (int i = 0; i < n; i++) {
        const Row row = true_row(i);
        rate[i] = row.diagonal * u[i] + (i > 0 ? row.lower * u[i - 1] : 0.0) +
                  (i < n - 1 ? row.upper * u[i + 1] : 0.0);
    }
}

static const System SYSTEM = {slope, NULL, N};

START_TEST(the_jacobian_of_a_linear_system_is_its_matrix)
{
    Row jacobian[N];
    double work[WORK_PER_NODE * N];
    calls = 0;

    band_jacobian(&SYSTEM, U, 0.3, jacobian, work);

    ck_assert_int_le(calls, 4);
    ck_assert_int_eq(pattern_size(N), 19);
    for (int i = 0; i < N; i++) {
        ck_assert_int_eq(pattern_row(N, i).first, i - (i > 0));
        ck_assert_int_eq(pattern_row(N, i).last, i + (i < N - 1));
        ck_assert_double_eq_tol(jacobian[i].lower, true_row(i).lower, ROUNDING);
        ck_assert_double_eq_tol(jacobian[i].diagonal, true_row(i).diagonal, ROUNDING);
        ck_assert_double_eq_tol(jacobian[i].upper, true_row(i).upper, ROUNDING);
    }
}
END_TEST

START_TEST(the_entries_outside_the_matrix_are_cleared)
{
    Row jacobian[N] = {[0].lower = 9.0, [N - 1].upper = 9.0};
    double work[WORK_PER_NODE * N];

    band_jacobian(&SYSTEM, U, 0.3, jacobian, work);

    ck_assert_double_eq(jacobian[0].lower, 0.0);
    ck_assert_double_eq(jacobian[N - 1].upper, 0.0);
}
END_TEST

START_TEST(a_missing_coupling_leaves_a_gap_in_any_row)
{
    for (int i = 1; i < N; i++) {
        Row jacobian[N];
        double work[WORK_PER_NODE * N];
        fill_matrix(jacobian);
        jacobian[i].lower = 0.0;

        ck_assert_double_eq_tol(jacobian_gap(&SYSTEM, U, jacobian, U, 0.3, work),
                                fabs(true_row(i).lower * U[i - 1]), ROUNDING);
    }
}
END_TEST

/* ---- Stage "solver" ---- */

START_TEST(the_solve_undoes_a_product)
{
    Row matrix[N];
    double x[N];
    fill_matrix(matrix);
    slope(NULL, N, U, x);

    band_solve(N, matrix, x);

    for (int i = 0; i < N; i++) {
        ck_assert_double_eq_tol(x[i], U[i], ROUNDING);
    }
}
END_TEST

/* Backward Euler takes u - h f(u) to u. */
START_TEST(a_step_is_backward_euler)
{
    const double h = 0.6;
    Row jacobian[N];
    double u[N];
    double work[WORK_PER_NODE * N];
    fill_matrix(jacobian);
    slope(NULL, N, U, u);
    for (int i = 0; i < N; i++) {
        u[i] = U[i] - h * u[i];
    }

    implicit_step(&SYSTEM, jacobian, h, u, work);

    for (int i = 0; i < N; i++) {
        ck_assert_double_eq_tol(u[i], U[i], ROUNDING);
    }
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("model suite");
    tcase_add_test(tests, a_small_rod_matches_a_calculation_by_hand);
    tcase_add_test(tests, a_lone_node_feels_both_ends);
    tcase_add_test(tests, a_long_rod_has_the_same_explicit_step);
    tcase_add_test(tests, the_jacobian_of_a_linear_system_is_its_matrix);
    tcase_add_test(tests, the_entries_outside_the_matrix_are_cleared);
    tcase_add_test(tests, a_missing_coupling_leaves_a_gap_in_any_row);
    tcase_add_test(tests, the_solve_undoes_a_product);
    tcase_add_test(tests, a_step_is_backward_euler);

    Suite *suite = suite_create("heat");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
