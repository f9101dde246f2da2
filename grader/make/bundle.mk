# How the grader is built away from the kit, where somebody is waiting for it: on every core, and
# optimised only where the numbers are worked. The including Makefile links $(BUILD)/simlab.

PACKAGES := make gcc libc6-dev pkg-config check

# Several goals must still run in their order.
ifeq ($(words $(filter-out setup,$(MAKECMDGOALS))),1)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

include grader/make/student.mk

CFLAGS := -O0 -pipe
$(BUILD)/grader/checks/%.o $(BUILD)/grader/measure/%.o: CFLAGS := -O2 -pipe
