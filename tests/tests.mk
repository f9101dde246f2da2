# The maintainers' targets. Tests are found by wildcard, and each file is a program.
#   tests/physics/<lab>.c   linked with the lab's reference and GSL
#   tests/<area>/<name>.c   linked with the grader's modules; they run simlab through a shell

.PHONY: test test-programs lint format figures coverage bench fuzz

NOT_TESTS := tests/support/% tests/figures/% tests/fixtures/% tests/tools/% tests/bench/% tests/fuzz/%
TEST_SOURCES := $(filter-out $(NOT_TESTS),$(wildcard tests/*/*.c))
# The posix twin is for students, so it gets their tests, and those in tests/posix.
POSIX_TESTS := student/ mytests/command judge/submissions judge/surroundings sandbox/boundary \
    sandbox/messages posix/
ifeq ($(SYSTEM),posix)
TEST_SOURCES := $(filter $(POSIX_TESTS:%=tests/%%),$(TEST_SOURCES))
else
TEST_SOURCES := $(filter-out tests/posix/%,$(TEST_SOURCES))
endif
ONLY_FILTER := tests/$(call given,ONLY)%
SOURCES_CHOSEN := $(filter $(ONLY_FILTER),$(TEST_SOURCES))
# The largest files tend to take longest. They start first, so that no core is idle near the end.
TESTS_CHOSEN := $(patsubst %.c,%,$(if $(SOURCES_CHOSEN),$(shell ls -S $(SOURCES_CHOSEN))))
FIGURES := $(patsubst %.tsv,$(BUILD)/%,$(wildcard $(NAMED_LABS:%=tests/figures/%.tsv)))
TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/tools/*.c))
BENCHMARKS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
MODULES := $(BUILD)/modules.a

in_parallel = $(if $(findstring -j,$(MAKEFLAGS)),,-j$$(nproc))
build_tests = $(MAKE) $(in_parallel) test-programs ONLY=$(call quote,$(call given,ONLY)) \
    SYSTEM=$(SYSTEM) $(if $(CC),CC=$(call quote,$(CC)))

# SANITIZE=1 runs the same tests on a build with AddressSanitizer and UBSan.
ifeq ($(call given,SANITIZE),1)
TESTED := $(BUILD)/sanitized
TESTED_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
else
TESTED := $(BUILD)
TESTED_FLAGS := $(CFLAGS)
endif

TEST_SETTINGS = SYSTEM=$(SYSTEM) $(foreach name,FULL SWEEP,$(name)=$(call quote,$(call given,$(name))))

test: | $(AFTER_SETUP)
	@$(build_tests) BUILD=$(TESTED) CFLAGS=$(call quote,$(TESTED_FLAGS)) LDFLAGS=$(call quote,$(LDFLAGS))
	@$(TEST_SETTINGS) bash tests/run.sh $(TESTS_CHOSEN:%=$(TESTED)/%)

test-programs: all $(TESTS_CHOSEN:%=$(BUILD)/%) $(FIGURES) $(TOOLS)
	@:

coverage: | $(AFTER_SETUP)
	@$(build_tests) BUILD=$(BUILD)/coverage CFLAGS='-O0 -g --coverage'
	@$(TEST_SETTINGS) bash tests/coverage.sh $(BUILD)/coverage $(TESTS_CHOSEN:%=$(BUILD)/coverage/%)

# gcc's own execvp saves the counts first. A confined child cannot do that, and would print a
# complaint into the output that the tests read.
%/coverage/grader/base/process.o: override CFLAGS += -fno-builtin-execvp

lint: | $(AFTER_SETUP)
	@bash tests/lint.sh $(call given,FILES)

format: | $(AFTER_SETUP)
	@bash tests/lint.sh --format $(call given,FILES)

# Each line has an id, a value and a description, with tabs between them.
figures: $(FIGURES)
	@for lab in $(^F); do \
	    values=$$($(BUILD)/tests/figures/$$lab) && printf '%s\n' "$$values" | \
	    awk -v lab=$$lab -f tests/figures/describe.awk tests/figures/$$lab.tsv - || exit; \
	done

BENCH_latency = $(BUILD)/tests/bench/latency $(BUILD)/first $(NAMED_LABS)
BENCH_issue = bash tests/bench/issue.sh $(BUILD) $(NAMED_LABS)
BENCH_study = $(BUILD)/tests/bench/study $(BUILD)
BENCH_class = $(BUILD)/tests/bench/class $(BUILD) $(or $(call given,LAB),rigid_body) \
    $(or $(call given,SIZE),1000)

bench: all $(BENCHMARKS)
	@$(foreach name,$(or $(call given,ONLY),latency study issue class),\
	    $(or $(BENCH_$(name)),$(error ONLY= takes latency, study, issue or class)) &&) true

FUZZ_TARGETS := $(BUILD)/tests/fuzz/targets.o $(BUILD)/tests/fuzz/class_inputs.o

fuzz: | $(AFTER_SETUP)
	@$(MAKE) $(in_parallel) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=clang \
	    CFLAGS='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'
	@bash tests/fuzz/run.sh $(BUILD)/fuzz/fuzzer $(call quote,$(or $(call given,SECONDS),10)) \
	    $(call quote,$(call given,ONLY))

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/main.o $(FUZZ_TARGETS) $(MODULES)
	@$(call link_test,-fsanitize=fuzzer $(STAFF_LIBRARIES))

$(BUILD)/tests/class/properties: $(FUZZ_TARGETS)

$(BUILD)/tests/%.o: INCLUDES = -Itests

# These mostly wait for other programs, so optimising them only slows the build.
$(patsubst %.c,$(BUILD)/%.o,$(filter-out tests/physics/%,$(TEST_SOURCES))): override CFLAGS += -O0

$(MODULES): $(CORE) $(INSTRUMENTS) $(KIT) $(STAFF_MODULES)
	@rm -f $@ && ar qcs $@ $^
	@echo '  built the modules, and the test programs come next' >&2

link_test = $(link) $(MODULES) $1 $$(pkg-config --libs check) -ldl -lm

$(patsubst %.c,$(BUILD)/%,$(filter-out tests/physics/%,$(TEST_SOURCES))): %: %.o $(SUPPORT) $(MODULES)
	@$(call link_test,-rdynamic $(STAFF_LIBRARIES))

# It loads the labs' checks, which may call any function of the judge.
$(BUILD)/tests/mytests/scores: $(CORE)

$(TOOLS) $(BENCHMARKS): %: %.o $(MODULES)
	@$(call link_test,$(STAFF_LIBRARIES))

define lab_test_rules
$(BUILD)/reference/$1/$1.o $(BUILD)/tests/physics/$1.o $(BUILD)/tests/figures/$1.o: INCLUDES = -Itests -Ilabs/$1
$(BUILD)/tests/physics/$1: $(BUILD)/tests/physics/$1.o $(BUILD)/reference/$1/$1.o $(BUILD)/tests/support/main.o $(MODULES)
	@$$(call link_test,-lgsl -lgslcblas)
$(BUILD)/tests/figures/$1: $(BUILD)/tests/figures/$1.o $(BUILD)/reference/$1/$1.o $(BUILD)/tests/figures/main.o
	@$$(link) -lm
endef
$(foreach lab,$(LABS),$(eval $(call lab_test_rules,$(lab))))

-include $(wildcard $(BUILD)/tests/*/*.d $(BUILD)/reference/*/*.d)
