# How the grader is built away from the kit, where somebody is waiting for it: on every core.
# The including Makefile links $(BUILD)/simlab.

PACKAGES := make gcc libc6-dev pkg-config check

include grader/make/student.mk

MAKEFLAGS += $(PARALLEL)
CFLAGS := $(DEFAULT_CFLAGS)
