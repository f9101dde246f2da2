/* The body of the Check test that runs a check with cases. */
#ifndef SIMLAB_JUDGE_TRY_CASES_H
#define SIMLAB_JUDGE_TRY_CASES_H

/* Runs the current check on its cases, and ends it as failed if one of them is wrong. */
void try_cases(void);

#endif
