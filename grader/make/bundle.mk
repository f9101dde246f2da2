# How the grader is built away from the kit, where somebody is waiting for it: on every core, and
# optimised only where the numbers are worked. The including Makefile links $(BUILD)/simlab.

PACKAGES := make gcc libc6-dev pkg-config check

include grader/make/student.mk

MAKEFLAGS += $(PARALLEL)
CFLAGS := -O0 -pipe
$(BUILD)/grader/checks/%.o $(BUILD)/grader/measure/%.o: CFLAGS := -O2 -pipe
