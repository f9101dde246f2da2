# The kit's two programs, and the targets that a bundle lacks.

PACKAGES := gcc libc6-dev pkg-config check libjansson-dev libarchive-dev libcsv-dev libsodium-dev \
    diffutils gdb graphviz gnuplot-nox lcov pandoc
ifneq ($(filter test lint format coverage figures bench fuzz,$(MAKECMDGOALS)),)
PACKAGES += $(shell cat tests/packages.txt)
endif

LIBRARIES := jansson

KIT := $(call objects,report/formats/*.c defects/*.c mytests/scoring/*.c)
FRONT := $(call objects,cli/kit/*.c cli/programs/simlab.c)
STAFF_MODULES = $(call objects,authoring/*.c authoring/mistakes/*.c roster/*.c issue/*.c \
    class/*.c class/download/*.c class/layouts/*.c class/diagnosis/*.c platforms/*.c)
STAFF_FRONT = $(call objects,cli/staff/*.c cli/programs/staff.c)
STAFF_LIBRARIES := -ljansson -larchive -lcsv -lsodium

STAFF_COMMANDS := start variants autograder verify audit defect new-lab

.PHONY: all variant $(STAFF_COMMANDS)

all: $(BUILD)/simlab $(BUILD)/simlab-staff $(SUITES)

variant: $(BUILD)/simlab $(SUITES)
	@$(BUILD)/simlab $@ $(OPTIONS)

$(STAFF_COMMANDS): all
	@$(BUILD)/simlab $@ $(OPTIONS)

ifneq ($(call given,SUBMISSIONS),)
grade: all
endif

$(BUILD)/simlab: $(STUDENT) $(KIT) $(FRONT)
	@$(call link_program)

$(BUILD)/simlab-staff: $(CORE) $(KIT) $(STAFF_MODULES) $(STAFF_FRONT)
	@$(call link_program,$(STAFF_LIBRARIES))

ifneq ($(filter $(STUDENT_COMMANDS) $(STAFF_COMMANDS) all variant install dist,$(MAKECMDGOALS)),)
MAKEFLAGS += $(PARALLEL)
endif

# A student waits for the first build, so that one is not optimised. Any other command, or CFLAGS of
# your own, compiles everything again and leaves the file `optimised`, which later builds obey.
OBJECTS := $(STUDENT) $(KIT) $(FRONT) $(call objects,$(NAMED_LABS:%=checks/%/*.c))
ifeq ($(FOR_STAFF)$(wildcard $(BUILD)/optimised)$(origin CFLAGS),file)
CFLAGS := -O0 -pipe
$(BUILD)/grader/measure/%.o: CFLAGS := -O2 -pipe
UNOPTIMISED := $(filter-out $(BUILD)/grader/measure/%,$(OBJECTS))
$(UNOPTIMISED): PRECOMPILED := -include $(BUILD)/common.h
$(UNOPTIMISED): | $(BUILD)/common.h.gch
else
$(OBJECTS): $(BUILD)/optimised
endif

$(BUILD)/optimised: | $(BUILD)/flags
	@touch $@

$(BUILD)/common.h.gch: grader/make/common.h | $(BUILD)/flags
	@cp $< $(BUILD)
	@$(compile) -x c-header $(BUILD)/common.h -o $@

-include $(if $(MAY_BE_STALE),$(patsubst %.o,%.d,$(KIT) $(FRONT) $(STAFF_MODULES) $(STAFF_FRONT)))
