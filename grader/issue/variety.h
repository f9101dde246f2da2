/* Says how many distinct variants a class has, and warns if that is few. */
#ifndef SIMLAB_ISSUE_VARIETY_H
#define SIMLAB_ISSUE_VARIETY_H

#include "issue/key.h"

void describe_variety(const Key *key, Text *report);

#endif
