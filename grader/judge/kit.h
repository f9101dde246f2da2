/* A private lab may include this header by its path under judge/. Its content is in kit/kit.h. */
#include "kit/kit.h"
