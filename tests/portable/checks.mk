# The long checks that need another build of the program. Each check-NAME runs alone, on Debian.
.PHONY: cross systems current
.PHONY: check-cross check-static check-systems check-avx512 check-current check-deb

check-cross: $(BUILD)/termarium cross $(BUILD)/tests/long/portable
	@$(RUN_TESTS) $(BUILD)/tests/long/portable

check-static: $(BUILD)/termarium static $(BUILD)/tests/long/static
	@$(RUN_TESTS) $(BUILD)/tests/long/static

check-systems: systems $(BUILD)/tests/long/deps
	@$(RUN_TESTS) $(BUILD)/tests/long/deps

check-current: $(BUILD)/termarium current $(BUILD)/tests/long/current
	@$(RUN_TESTS) $(BUILD)/tests/long/current

check-deb: $(BUILD)/termarium deb $(BUILD)/tests/long/package
	@$(RUN_TESTS) $(BUILD)/tests/long/package

# Debian 13 with the tmux of its backports, and Debian unstable for the newest tmux of all.
CURRENT := $(BUILD)/current
IN_TRIXIE := tests/portable/enter-root $(CURRENT)/trixie
current: $(CURRENT)/trixie.made $(CURRENT)/sid.made
	$(IN_TRIXIE) make -s -j2 BUILD=/build CFLAGS='-O2 -Werror' deps all static
	cp $(CURRENT)/trixie/build/static/termarium $(CURRENT)/sid/termarium

$(CURRENT)/trixie.made: tests/portable/make-root
	$< $(basename $@) trixie make
	sed 's/ trixie / trixie-backports /' $(basename $@)/etc/apt/sources.list \
	    >$(basename $@)/etc/apt/sources.list.d/backports.list
	$(IN_TRIXIE) sh -c 'apt-get -qq update && DEBIAN_FRONTEND=noninteractive \
	    apt-get -qq install --no-install-recommends tmux/trixie-backports' >/dev/null
	@touch $@

$(CURRENT)/sid.made: tests/portable/make-root
	$< $(basename $@) sid tmux
	@touch $@

# The simulation and its saves for other processors and another C library.
CC_aarch64 := aarch64-linux-gnu-gcc
CC_armhf := arm-linux-gnueabihf-gcc
CC_musl := musl-gcc
VENDOR ?= $(BUILD)/cross/libraries
cross: cross-aarch64 cross-armhf cross-musl

$(VENDOR)/zlib:
	scripts/library-sources $(VENDOR) cjson zlib

cross-%: $(VENDOR)/zlib
	+@$(MAKE) --no-print-directory BUILD=$(BUILD)/cross/$* VENDOR=$(VENDOR) CC=$(CC_$*) OPENMP= \
	    CFLAGS='-O2 -Werror' HEADERS='-isystem $(VENDOR)/cjson -isystem $(VENDOR)/zlib' \
	    $(BUILD)/cross/$*/core

CORE := base/% gfx/% world/% worlds/% store/% cli/worlds.o
# These need libpng, giflib or libcsv.
NOT_CORE := gfx/png.o store/export/% store/csv.o store/import/places%.o
$(BUILD)/core: $(BUILD)/tests/portable/core.o $(BUILD)/stock.o \
    $(filter-out $(addprefix $(BUILD)/src/,$(NOT_CORE)),$(filter $(CORE:%=$(BUILD)/src/%),$(OBJECTS)))
	$(LINK) -static -w $(HEADERS) -o $@ $^ $(VENDOR)/cjson/cJSON.c \
	    $(filter-out $(VENDOR)/zlib/gz%,$(wildcard $(VENDOR)/zlib/*.c)) -lm

# The whole program, with the flags that each system would get, against the headers and C library
# that zig carries for it. The other libraries are hollow, so the result cannot be run.
# Unlike Clang, zig allows wide vectors only to a processor that has them.
ZIG ?= $(firstword $(wildcard $(CURDIR)/build/deps/zig/bin/zig) zig)
SYSTEMS := $(abspath $(BUILD))/systems
# What the system's own compiler would link unasked.
IMPLIED_x86_64-freebsd := -lomp -lbuiltins
systems: system-aarch64-macos system-x86_64-freebsd

system-%: export ZIG_GLOBAL_CACHE_DIR = $(SYSTEMS)/cache
system-%: export ZIG_LOCAL_CACHE_DIR = $(SYSTEMS)/cache
system-%:
	@tests/portable/mock-packages '$(ZIG)' $* $(SYSTEMS)/$*/packages $(LIBRARIES)
	+@PKG_CONFIG_LIBDIR=$(SYSTEMS)/$*/packages/lib/pkgconfig $(MAKE) --no-print-directory \
	    BUILD=$(BUILD)/systems/$* CC='$(ZIG) cc -target $*' PACKAGES=$(SYSTEMS)/$*/packages \
	    CFLAGS='-O0 -g0 -Werror -fno-sanitize=undefined' LDFLAGS='$(IMPLIED_$*)' \
	    FLAGS_avx512='$(FLAGS_avx512) -mcpu=x86_64_v4' all
	@echo "$*: compiled and linked"

# The pinned hashes and the tests of kernels, on the AVX-512 kernels.
AVX512_CHECK := $(BUILD)/avx512/avx512
AVX512_TESTS := portable/avx512 worlds/test_pinned worlds/test_kernels
AVX512_OBJECTS := $(OBJECTS)
ifneq ($(shell grep -sowE 'avx512(f|bw|dq)' /proc/cpuinfo | sort -u | wc -l),3)
SIMULATED := $(KERNELS:%.c=%.avx512.o) src/base/engine.o
AVX512_OBJECTS := $(filter-out $(SIMULATED:%=$(BUILD)/%),$(OBJECTS)) $(SIMULATED:%=$(BUILD)/avx512/%)
-include $(SIMULATED:%.o=$(BUILD)/avx512/%.d)
endif

check-avx512: $(BUILD)/termarium $(AVX512_CHECK)
	@$(RUN_TESTS) $(AVX512_CHECK)

$(AVX512_CHECK): $(AVX512_TESTS:%=$(BUILD)/tests/%.o) $(TEST_SUPPORT) $(AVX512_OBJECTS)
	@mkdir -p $(@D)
	$(LINK_TEST)

# SIMDe would forgive a misaligned vector that the processor would not, so the compiler looks.
$(BUILD)/avx512/%.avx512.o: %.c $(RULES)
	@mkdir -p $(@D)
	$(COMPILE) -Wno-psabi -fsanitize=alignment -fsanitize-undefined-trap-on-error \
	    -include tests/portable/simulated_avx512.h -DKERNEL_ISA=avx512 -MMD -MP -c -o $@ $<

$(BUILD)/avx512/src/base/engine.o: src/base/engine.c $(RULES)
	@mkdir -p $(@D)
	$(COMPILE) '-D__builtin_cpu_supports(set)=true' -MMD -MP -c -o $@ $<
