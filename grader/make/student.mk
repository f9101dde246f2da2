# What the kit's Makefile and a bundle's share: the student's targets, and how C is compiled.
# The including Makefile adds the rule that links $(BUILD)/simlab.
# macOS has make 3.81, so use nothing here that is newer.

MAKEFLAGS += --no-builtin-rules --no-builtin-variables --no-print-directory
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

# A variable counts only from the command line, and reaches simlab as data: quoted, never expanded.
given = $(if $(filter command line,$(origin $1)),$(value $1))
quote = '$(subst ','\'',$1)'
BUILD_VARIABLES := BUILD CFLAGS CPPFLAGS LDFLAGS PREFIX DESTDIR SYSTEM KERNEL
GIVEN := $(foreach name,$(.VARIABLES),$(if $(filter command line,$(origin $(name))),$(name)))
OPTIONS = --make $(foreach name,$(filter-out $(BUILD_VARIABLES),$(GIVEN)),\
    $(if $(value $(name)),--$(name)=$(call quote,$(value $(name)))))
unexport $(GIVEN) MAKEOVERRIDES
MAKEOVERRIDES :=

BUILD := build
# Grading mostly waits for the compiler and the kernel, so -O2 gains little for its longer build.
CFLAGS ?= -O1 -pipe
COMPILER = $(or $(CC),cc)
REQUIRED_FLAGS = -std=gnu11 -D_GNU_SOURCE -ffp-contract=off -fvisibility=hidden -Igrader
WARNINGS = -Wall -Wextra

# The code that depends on the system comes from the folders linux/ or from the folders posix/.
# A look for this file is quicker than starting uname.
KERNEL := $(if $(wildcard /proc/sys/kernel/ostype),Linux,$(shell uname -s))
SYSTEM := $(if $(filter Linux,$(KERNEL)),linux,posix)
ifeq ($(filter linux posix,$(SYSTEM)),)
$(error SYSTEM is linux or posix, not '$(SYSTEM)')
endif

ifeq ($(KERNEL),Darwin)
PROGRAM_FLAGS := -liconv
LIBRARY_FLAGS := -Wl,-undefined,dynamic_lookup
else
# With `now`, names are looked up once at the start, and not again in every experiment's process.
PROGRAM_FLAGS := -Wl,-z,now -ldl -Wl,--no-as-needed -lm
LIBRARY_FLAGS := -Wl,-Bsymbolic -lm
endif

# pkg-config is asked in recipes, so that it need not exist before `make setup` has run.
compile = $(COMPILER) $(REQUIRED_FLAGS) $(WARNINGS) -fPIC $(INCLUDES) @$(BUILD)/flags $(CPPFLAGS) \
    $(CFLAGS) -MMD -MP
link = $(COMPILER) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^)
# The labs' checks are loaded as libraries, and find the judge's functions in the program. It exports
# only Check, and what a header declares between `#pragma GCC visibility push(default)` and `pop`.
link_program = $(link) -rdynamic $1 $$(pkg-config --libs check $(LIBRARIES)) $(PROGRAM_FLAGS) && \
    echo '  built $(@F)' >&2
objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(addprefix grader/,$1)))

LABS := $(notdir $(patsubst %/suite.c,%,$(wildcard grader/checks/*/suite.c)))
NAMED_LABS := $(or $(filter $(LABS),$(call given,LAB)),$(LABS))
SUITES := $(NAMED_LABS:%=$(BUILD)/checks/%.so)
CORE := $(call objects,base/*.c base/system/*.c base/system/$(SYSTEM)/*.c kit/*.c measure/*.c \
    sandbox/*.c sandbox/$(SYSTEM)/*.c judge/*.c report/*.c student/*.c mytests/*.c cli/*.c)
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

$(BUILD)/flags: | $(AFTER_SETUP)
	@pkg-config --exists 'check >= 0.13' || \
	    { echo 'simlab needs pkg-config and Check 0.13 or later: run `make setup`.' >&2; exit 2; }
	@echo 'Building simlab. This happens once.' >&2
	@mkdir -p $(BUILD)/checks && pkg-config --cflags check $(LIBRARIES) >$@

$(BUILD)/%.o: %.c grader/make/student.mk | $(BUILD)/flags
	@$(if $(wildcard $(@D)),,mkdir -p $(@D))
	@$(compile) $(PRECOMPILED) -c $< -o $@

# simlab compiles students' suites, so it has to know where check.h is.
$(BUILD)/grader/sandbox/compiler.o: INCLUDES = \
    -DCHECK_INCLUDE_FLAGS="\"$$(pkg-config --cflags-only-I check)\""

# This file names the system of the last build, so that a change of SYSTEM links the programs again.
$(BUILD)/grader/base/system/$(SYSTEM)/system.o: $(BUILD)/system-$(SYSTEM)
$(BUILD)/system-$(SYSTEM): | $(BUILD)/flags
	@rm -f $(BUILD)/system-* && touch $@

# A bundle's checks use the header as it was issued, whatever the student does to the one in labs/.
define lab_rules
$(BUILD)/grader/checks/$1/%.o: INCLUDES = -I$(if $(wildcard .issued/$1.h),.issued,labs/$1)
$(BUILD)/checks/$1.so: $(call objects,checks/$1/*.c) grader/checks/$1
	@$$(link) -shared $(LIBRARY_FLAGS)
	@echo '  built the checks of $1' >&2
-include $(patsubst %.o,%.d,$(call objects,checks/$1/*.c))
endef
$(foreach lab,$(NAMED_LABS),$(eval $(call lab_rules,$(lab))))

# Reading which headers each object needs takes longer than all the rest of make's work. A student's
# command skips that while the program is newer than every header.
FOR_STAFF := $(filter-out $(STUDENT_COMMANDS) setup,$(MAKECMDGOALS))$(call given,SUBMISSIONS)
MAY_BE_STALE := $(or $(FOR_STAFF),\
    $(if $(wildcard $(BUILD)/simlab),$(shell find grader/ -name '*.h' -newer $(BUILD)/simlab),yes))
-include $(if $(MAY_BE_STALE),$(STUDENT:.o=.d))

# The flag that builds on every core. Several goals must still run in their order, so they get none.
KEEP_JOBS := $(word 2,$(filter-out setup,$(MAKECMDGOALS)))$(findstring -j,$(MAKEFLAGS))
PARALLEL := $(if $(MAY_BE_STALE),$(if $(KEEP_JOBS),,-j$(shell getconf _NPROCESSORS_ONLN)))
