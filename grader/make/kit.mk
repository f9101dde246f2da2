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

-include $(if $(MAY_BE_STALE),$(patsubst %.o,%.d,$(KIT) $(FRONT) $(STAFF_MODULES) $(STAFF_FRONT)))
