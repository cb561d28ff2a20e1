ifdef SANITIZE
CFLAGS ?= -O1 -g1 -Werror -fsanitize=address,undefined -fno-sanitize-recover=all
BUILD ?= build/sanitized
# Checking the wide builds of a kernel is slow, and its baseline has the same source.
WIDE_FLAGS := $(if $(THOROUGH),,-O2 -fno-sanitize=all)
endif
CFLAGS ?= -O2 -g
BUILD ?= build
PREFIX ?= /usr/local
include scripts/platform.mk

# `make -j deps run` must install before it compiles, so the other goals wait for a second make.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
LATER_GOALS := $(filter-out deps,$(MAKECMDGOALS))
.PHONY: deps $(LATER_GOALS)
deps:
	@CC='$(CC) $(SYSTEM_HEADERS)' scripts/deps $(if $(filter test check-%,$(LATER_GOALS)),test) \
	    $(if $(filter lint tidy format check-thorough check-long,$(LATER_GOALS)),lint) \
	    $(if $(filter check-deb check-long,$(LATER_GOALS)),lintian) \
	    $(foreach part,static cross systems avx512 current deb, \
	        $(if $(filter $(part) check-$(part) check-long,$(LATER_GOALS)),$(part)))
	$(if $(LATER_GOALS),+@$(MAKE) --no-print-directory $(LATER_GOALS))
$(LATER_GOALS): deps ; @:
else

LIBRARIES := ncursesw termkey libcjson zlib libpng libsixel freetype2
TEST_LIBRARIES := cmocka vterm
library_headers = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(1)))

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
# Enums serve as constants here, and a table's rows leave their last fields zero. GCC sees that.
ifneq ($(findstring clang,$(shell $(CC) --version)),)
WARNINGS += -Wno-enum-enum-conversion -Wno-enum-float-conversion -Wno-missing-field-initializers
else
# GCC 14 loses sight of a vector's initialiser when every lane is then set, in floats_swapped.
$(BUILD)/src/world/space/grid_kernel.%.o: WARNINGS += -Wno-maybe-uninitialized
endif
# Fused multiply-adds round differently, and would make a run depend on the machine.
ARITHMETIC := -ffp-contract=off -fno-math-errno
# With no vector unit, as on armhf, GCC 12 takes one 32-bit product for a pair of 16-bit ones.
ARITHMETIC += -f$(if $(filter x86_64% amd64% aarch64% arm64%,$(MACHINE)),,no-)tree-vectorize
HEADERS = $(call library_headers,$(LIBRARIES)) $(SYSTEM_HEADERS)
LANGUAGE := -std=c11 $(FEATURES) -Iinclude -Isrc $(HEADERS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(ARITHMETIC) $(OPENMP) -pthread
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(OPENMP_LINK) -pthread
LIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) $(SYSTEM_LIBS) -lcsv -lgif -lm
LINK_TEST = $(LINK) -o $@ $^ $(LIBS) $(shell $(PKG_CONFIG) --libs $(TEST_LIBRARIES))
RULES := Makefile scripts/platform.mk

ISAS := baseline $(if $(filter x86_64% amd64%,$(MACHINE)),avx2 avx512)
FLAGS_avx2 := -mavx2 $(WIDE_FLAGS)
FLAGS_avx512 := -mavx512f -mavx512bw -mavx512dq $(WIDE_FLAGS)

SOURCES := $(sort $(shell find src -name '*.c'))
KERNELS := $(filter %_kernel.c,$(SOURCES))
STOCK := $(sort $(wildcard presets/*/*.json themes/*.json experiments/*.json))
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(KERNELS) src/cli/main.c,$(SOURCES))) \
    $(foreach isa,$(ISAS),$(KERNELS:%.c=$(BUILD)/%.$(isa).o)) $(BUILD)/stock.o $(BUILD)/typeface.o

TEST_SOURCES := $(sort $(wildcard tests/*/*.c))
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/*/test_*.c)))
SUITE_TESTS := $(TESTS:$(BUILD)/tests/%=$(BUILD)/suites/%)
LONG_TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/long/*.c)))
TEST_FLAGS = -Itests $(call library_headers,$(TEST_LIBRARIES))
ALL_CODE := $(SOURCES) $(TEST_SOURCES) $(sort $(shell find include src tests -name '*.h'))

.PHONY: all run install uninstall dist deb
.PHONY: test check-thorough check-long fuzz plain manual format lint tidy clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/termarium

run: $(BUILD)/termarium
	@$(BUILD)/termarium

$(BUILD)/termarium: $(BUILD)/src/cli/main.o $(OBJECTS) $(LINKED)
	$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/%.o: %.c $(RULES)
	@mkdir -p $(@D)
	$(COMPILE) $(if $(filter tests/%,$<),$(TEST_FLAGS)) -MMD -MP -c -o $@ $<

define KERNEL_RULE
$$(BUILD)/%.$(1).o: %.c $(RULES)
	@mkdir -p $$(@D)
	$$(COMPILE) $$(FLAGS_$(1)) -DKERNEL_ISA=$(1) -MMD -MP -c -o $$@ $$<
endef
$(foreach isa,$(ISAS),$(eval $(call KERNEL_RULE,$(isa))))

# The folders are listed too, so that removing a file rebuilds it.
$(BUILD)/stock.c: scripts/embed $(STOCK) $(sort $(dir $(STOCK))) $(NOTICES)
	@mkdir -p $(@D)
	@scripts/embed $(STOCK) $(NOTICES:%=notices:%) >$@

$(BUILD)/stock.o: $(BUILD)/stock.c src/store/settings/stock.h
	$(COMPILE) -Isrc/store/settings -c -o $@ $<

# For the text of charts. Compiled in, it is the same on every machine and is read only by them.
$(BUILD)/typeface.c: scripts/find-typeface
	@mkdir -p $(@D)
	@font=$$($<) || { echo 'DejaVu Sans is missing; `make deps` installs it' >&2; exit 1; }; \
	{ echo '#include <stddef.h>'; echo 'const unsigned char typeface[] = {'; \
	  od -An -v -tu1 "$$font" | sed 's/[0-9][0-9]*/&,/g'; \
	  echo '}; const size_t typeface_size = sizeof typeface;'; } >$@

$(BUILD)/typeface.o: $(BUILD)/typeface.c
	$(CC) $(CFLAGS) -c -o $@ $<

$(TESTS) $(LONG_TESTS): %: %.o $(TEST_SUPPORT) $(OBJECTS)
	$(LINK_TEST)

# `make test` links once for each folder, and calls that program by the name of each file in turn.
define SUITE_RULE
$(BUILD)/suites/$(1)/all: $(filter $(BUILD)/tests/$(1)/%,$(TESTS:=.o)) $(TEST_SUPPORT) $(OBJECTS)
	@mkdir -p $$(@D)
	$$(LINK_TEST)

$(filter $(BUILD)/suites/$(1)/%,$(SUITE_TESTS)): $(BUILD)/suites/$(1)/all
	@ln -sf all $$@
endef
$(foreach folder,$(sort $(dir $(TESTS))),$(eval $(call SUITE_RULE,$(notdir $(folder:/=)))))

# The same program unoptimised, with plain C vectors of the widest size: tests compare its hashes.
PLAIN ?= $(BUILD)/plain
plain:
	+@$(MAKE) --no-print-directory BUILD=$(PLAIN) CFLAGS='-O0 -Wno-psabi -DSIMD_PLAIN=64' \
	    ISAS=baseline OPENMP= LDFLAGS= SANITIZE= all

RUN_TESTS = TERMARIUM=$(abspath $(BUILD))/termarium TERMARIUM_PLAIN=$(abspath $(PLAIN))/termarium \
    scripts/run-tests

# These tests spend much of their time waiting for terminals and disks, so four run at once.
test: $(BUILD)/termarium plain $(SUITE_TESTS)
	@TEST_JOBS=$(or $(TEST_JOBS),4) $(RUN_TESTS) $(SUITE_TESTS)

# The quick checks with all their seeds and sizes, and with the analyzer looking further.
check-thorough:
	+@$(MAKE) --no-print-directory THOROUGH=1 tidy BUILD=$(BUILD)/thorough
	+@$(MAKE) --no-print-directory THOROUGH=1 test
	+@$(MAKE) --no-print-directory THOROUGH=1 SANITIZE=1 test BUILD=$(BUILD)/thorough PLAIN=$(PLAIN)

include scripts/static.mk tests/portable/checks.mk

# The longest start first, so that neither is left to run alone at the end.
LONGEST := $(BUILD)/tests/long/behaviours $(BUILD)/tests/long/soak
check-long: $(BUILD)/termarium cross static systems deb $(if $(filter 0,$(shell id -u)),current) \
    $(AVX512_CHECK) $(LONG_TESTS)
	+@$(MAKE) --no-print-directory check-thorough
	@$(RUN_TESTS) $(LONGEST) $(AVX512_CHECK) $(filter-out $(LONGEST),$(LONG_TESTS))

# Each reader under libFuzzer, from inputs that the program itself makes. Needs clang.
FUZZ_SECONDS ?= 300
FUZZ_READERS = $(shell sed -n 's/^    {"\([a-z0-9]*\)", example_.*/\1/p' tests/support/readers.c)
fuzz:
	+@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang OPENMP= \
	    CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all' \
	    $(FUZZ_READERS:%=fuzz-%)

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/main.o $(filter $(BUILD)/tests/support/reader%,$(TEST_SUPPORT)) \
    $(OBJECTS)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)

fuzz-%: $(BUILD)/fuzzer
	@mkdir -p $(BUILD)/corpus/$*
	@cd $(BUILD) && READER=$* ./fuzzer -max_total_time=$(FUZZ_SECONDS) corpus/$* 2>$*.log || \
	    { tail -n 40 $*.log; false; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*.log)"

# Each source, then its place under PREFIX.
ZSH_FUNCTIONS ?= share/zsh/site-functions
DOCUMENTS := README.md CHANGELOG.md LICENSE $(wildcard docs/*)
INSTALLED := man/termarium.1:share/man/man1/termarium.1 \
    completions/termarium.bash:share/bash-completion/completions/termarium \
    completions/termarium.zsh:$(ZSH_FUNCTIONS)/_termarium \
    completions/termarium.fish:share/fish/vendor_completions.d/termarium.fish \
    $(join $(DOCUMENTS),$(DOCUMENTS:%=:share/doc/termarium/%))
ROOT = $(DESTDIR)$(PREFIX)

install: $(BUILD)/termarium
	install -d '$(ROOT)/bin'
	install -m 755 $< '$(ROOT)/bin/termarium'
	@set -e; for pair in $(INSTALLED); do to='$(ROOT)'/$${pair#*:}; \
	    install -d "$${to%/*}"; install -m 644 "$${pair%:*}" "$$to"; done

uninstall:
	rm -f '$(ROOT)/bin/termarium'
	@set -e; for pair in $(INSTALLED); do rm -f '$(ROOT)'/"$${pair#*:}"; done
	@for folder in termarium/docs termarium; do \
	    [ ! -d '$(ROOT)/share/doc/'$$folder ] || rmdir '$(ROOT)/share/doc/'$$folder; done

VERSION = $(shell sed -n 's/.*TERMARIUM_VERSION "\(.*\)"/\1/p' include/termarium/base/common.h)
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=termarium-$(VERSION)/ -o $(BUILD)/termarium-$(VERSION).tar.gz HEAD

# A build of its own, hardened as Debian's packages are.
debian_flags = $(1)="$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $(1))"
deb:
	rm -rf $(BUILD)/package
	+@$(MAKE) --no-print-directory install BUILD=$(BUILD)/debian DESTDIR=$(BUILD)/package \
	    PREFIX=/usr ZSH_FUNCTIONS=share/zsh/vendor-completions \
	    $(foreach kind,CPPFLAGS CFLAGS LDFLAGS,$(call debian_flags,$(kind)))
	scripts/make-deb $(BUILD)/package $(VERSION)

manual: $(BUILD)/termarium
	$(BUILD)/termarium manual >man/termarium.1

format:
	clang-format -i $(ALL_CODE)

lint: tidy $(OBJECTS)
	@clang-format --dry-run --Werror $(ALL_CODE)
	scripts/check-layers
	@scripts/check-circles $(OBJECTS)

tidy: $(patsubst %.c,$(BUILD)/%.tidy,$(SOURCES) $(TEST_SOURCES))

# The analyzer spends its whole allowance on most functions with loops; its default is 225,000.
ANALYZER := -Xclang -analyzer-config -Xclang max-nodes=$(if $(THOROUGH),40000,10000)
$(BUILD)/%.tidy: %.c .clang-tidy $(filter %.h,$(ALL_CODE))
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) $(TEST_FLAGS) -DKERNEL_ISA=baseline \
	    $(ANALYZER) >$@ 2>&1 || { cat $@; false; }

clean:
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d) $(BUILD)/src/cli/main.d $(TEST_SOURCES:%.c=$(BUILD)/%.d)
endif
