# What the kit's Makefile and a bundle's share: the student's targets, and how C is compiled.
# The including Makefile adds the rule that links $(BUILD)/simlab.

MAKEFLAGS += --no-builtin-rules --no-builtin-variables --no-print-directory
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

# A variable counts only from the command line, and reaches simlab as data: quoted, never expanded.
given = $(if $(filter command line,$(origin $1)),$(value $1))
quote = '$(subst ','\'',$1)'
BUILD_VARIABLES := BUILD CFLAGS CPPFLAGS LDFLAGS PREFIX DESTDIR
GIVEN := $(foreach name,$(.VARIABLES),$(if $(filter command line,$(origin $(name))),$(name)))
OPTIONS = --make $(foreach name,$(filter-out $(BUILD_VARIABLES),$(GIVEN)),\
    $(if $(value $(name)),--$(name)=$(call quote,$(value $(name)))))
unexport $(GIVEN) MAKEOVERRIDES
MAKEOVERRIDES :=

BUILD := build
CFLAGS ?= -O2
COMPILER = $(or $(CC),cc)
REQUIRED_FLAGS = -std=gnu11 -D_GNU_SOURCE -ffp-contract=off -fvisibility=hidden -Igrader
WARNINGS = -Wall -Wextra

# pkg-config is asked in recipes, so that it need not exist before `make setup` has run.
compile = $(COMPILER) $(REQUIRED_FLAGS) $(WARNINGS) -fPIC $(INCLUDES) $(CPPFLAGS) $(CFLAGS) -MMD -MP
link = $(COMPILER) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^)
# The labs' checks are loaded as libraries, and find the judge's functions in the program. It exports
# only Check, and what a header declares between `#pragma GCC visibility push(default)` and `pop`.
# With `now`, names are looked up once at the start, and not again in every experiment's process.
link_program = $(link) -rdynamic -Wl,-z,now $1 $$(pkg-config --libs check) -ldl -Wl,--no-as-needed -lm
objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(addprefix grader/,$1)))

LABS := $(notdir $(patsubst %/suite.c,%,$(wildcard grader/checks/*/suite.c)))
NAMED_LABS := $(or $(filter $(LABS),$(call given,LAB)),$(LABS))
SUITES := $(NAMED_LABS:%=$(BUILD)/checks/%.so)
CORE := $(call objects,base/*.c base/system/linux/*.c kit/*.c measure/*.c sandbox/*.c \
    sandbox/linux/*.c judge/*.c report/*.c student/*.c mytests/*.c cli/*.c)
INSTRUMENTS := $(call objects,student/plot/*.c student/study/*.c)
STUDENT := $(CORE) $(INSTRUMENTS) $(call objects,cli/student/*.c)

STUDENT_COMMANDS := grade run plot study explain hint debug report watch diff restore
STUDENT_COMMANDS += mytests submit handouts

.PHONY: $(STUDENT_COMMANDS) help setup clean

$(STUDENT_COMMANDS): $(BUILD)/simlab $(SUITES)
	@$(BUILD)/simlab $@ $(OPTIONS)

help:
	@sed -n 's/^## \{0,1\}//p' Makefile

setup:
	@sh grader/make/setup.sh $(PACKAGES) >&2

clean:
	rm -rf $(BUILD)

# `make setup grade` installs first, also under -j.
ifneq ($(filter setup,$(MAKECMDGOALS)),)
AFTER_SETUP := setup
endif

$(BUILD)/.started: | $(AFTER_SETUP)
	@pkg-config --exists 'check >= 0.13' || \
	    { echo 'simlab needs pkg-config and Check 0.13 or later: run `make setup`.' >&2; exit 2; }
	@echo 'Building simlab. This happens once.' >&2
	@mkdir -p $(BUILD)/checks && touch $@

$(BUILD)/%.o: %.c grader/make/student.mk | $(BUILD)/.started
	@mkdir -p $(@D)
	@$(compile) -c $< -o $@

# A bundle's checks use the header as it was issued, whatever the student does to the one in labs/.
define lab_rules
$(BUILD)/grader/checks/$1/%.o: INCLUDES = -I$(if $(wildcard .issued/$1.h),.issued,labs/$1)
$(BUILD)/checks/$1.so: $(call objects,checks/$1/*.c) grader/checks/$1
	@$$(link) -shared -Wl,-Bsymbolic -lm
-include $(patsubst %.o,%.d,$(call objects,checks/$1/*.c))
endef
$(foreach lab,$(NAMED_LABS),$(eval $(call lab_rules,$(lab))))

# Reading which headers each object needs takes longer than all the rest of make's work. A student's
# command skips that while the program is newer than every header.
MAY_BE_STALE := $(or $(filter-out $(STUDENT_COMMANDS),$(MAKECMDGOALS)),$(call given,SUBMISSIONS),\
    $(if $(wildcard $(BUILD)/simlab),$(shell find grader/ -name '*.h' -newer $(BUILD)/simlab),yes))
-include $(if $(MAY_BE_STALE),$(STUDENT:.o=.d))
