# Builds the grader of the {{lab}} lab for a hosted platform.

include grader/make/bundle.mk

.PHONY: all

all: $(BUILD)/simlab $(SUITES)
	@:

$(BUILD)/simlab: $(CORE) $(call objects,class/download/*.c platforms/*.c cli/staff/*.c cli/programs/*.c)
	@$(call link_program)
