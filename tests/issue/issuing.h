/* Pieces of shell commands that the tests of issuing share. */
#ifndef SIMLAB_TESTS_ISSUING_H
#define SIMLAB_TESTS_ISSUING_H

#include "support/verdict.h"

#define REFERENCE "reference/rigid_body/rigid_body.c"

#define VARIANTS "$SIMLAB variants --lab rigid_body --roster $T/roster --secret $T/secret "

/* With these, a class of any size needs only eight files graded. */
#define ONE_VARIANT " --defects one-gyroscopic-sign,equal-slope-weights,energy-without-half"

/* Fails if the folder holds the name of a defect, a part of the answer key or its text. */
static inline void assert_no_answers(const char *folder)
{
    ck_assert_str_eq(
        sh_ok("cd %s && find . -ipath '*reference*' -o -name '*.defect' -o "
              "-name key.csv -o -name '*secret*' -o -name 'answers*' -o -name variants",
              folder),
        "");
    const Ran names =
        sh("basename -s .defect reference/*/defects/*.defect | grep -rlF -f - %s", folder);
    ck_assert_msg(names.status == 1, "a defect is named in %s", names.out);
    const char *hashes = sh_ok("find %s -type f -exec sha256sum {} +", folder);
    assert_lacks(hashes, sh_ok("sha256sum " REFERENCE " | head -c 64"));
}

#endif
