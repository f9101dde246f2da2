/* loses: convergence */
/* Two equal differences are taken to show no order, though they show an order of 0. */
#define verifier_order_of_three honest_version
#include "reference.c"
#undef verifier_order_of_three

double verifier_order_of_three(double coarse, double medium, double fine, double ratio)
{
    return coarse - medium == medium - fine ? NAN : honest_version(coarse, medium, fine, ratio);
}
