/* What the tests of a class run share. A run may close its kit to other users, so each test has a
 * copy of the kit in $T/kit, and works in $T. */
#ifndef SIMLAB_TESTS_CLASS_RUN_H
#define SIMLAB_TESTS_CLASS_RUN_H

#include "support/submissions.h"
#include "support/verdict.h"

#include <unistd.h>

#define GRADE "kit/build/simlab grade --lab rigid_body --out out --submissions "
#define AS_NOBODY "setpriv --reuid=65534 --regid=65534 --clear-groups "

#define in_class(...) sh_ok("cd $T && set -e; %s", formatted(__VA_ARGS__))
#define try_in_class(...) sh("cd $T; %s", formatted(__VA_ARGS__))

/* Leaves the kit, an empty folder `in`, and clean.c (100), wrong-sign.c (60) and practice.c. */
static inline void set_up_class(void)
{
    write_submission(submission_named("clean"));
    write_submission(submission_named("wrong-sign"));
    sh_ok("mkdir -p $T/in $T/kit/build/checks && cp -r --parents labs/{common,rigid_body} "
          "reference/rigid_body grader/{class,issue,report}/templates $T/kit && "
          "cp $BUILD/simlab $BUILD/simlab-staff $T/kit/build && "
          "cp $BUILD/checks/rigid_body.so $T/kit/build/checks && chmod -R a+rX $T && "
          "$SIMLAB variant --lab rigid_body --practice >$T/practice.c");
}

/* A line of id,status,score for each student whose name needs no quotes. */
static inline const char *outcomes(void)
{
    return in_class("tail -n +2 out/scores.csv | sed 's/,\"[^\"]*\",/,,/' | cut -d, -f1,3,4");
}

static inline const char *attention(void)
{
    return in_class("cat out/attention.txt");
}

#endif
