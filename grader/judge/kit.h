/* Private labs may include judge/kit.h, so this path stays. The declarations are in kit/kit.h. */
#include "kit/kit.h"
