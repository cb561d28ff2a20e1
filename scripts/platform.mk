# What differs between systems: feature macros, where packages go, and how to ask for OpenMP.
MACHINE := $(shell $(CC) -dumpmachine)
FEATURES := -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64

ifneq ($(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE)),)
PACKAGES ?= $(shell brew --prefix)
FEATURES += -D_DARWIN_C_SOURCE -Dst_atim=st_atimespec -Dst_mtim=st_mtimespec
# Homebrew keeps ncurses and libomp out of its own search paths.
PKG_CONFIG ?= env PKG_CONFIG_PATH='$(PACKAGES)/opt/ncurses/lib/pkgconfig:$(PKG_CONFIG_PATH)' pkg-config
ROOTS := $(PACKAGES) $(PACKAGES)/opt/libomp
# Apple's driver refuses -fopenmp, though the compiler behind it takes it.
OPENMP ?= -Xclang -fopenmp
OPENMP_LINK = $(if $(OPENMP),-lomp)
SYSTEM_LIBS := -liconv

else ifneq ($(findstring freebsd,$(MACHINE)),)
PACKAGES ?= /usr/local
# Here any feature macro only hides things. LIBICONV_PLUG keeps a packaged iconv.h to libc's names.
FEATURES := -DNCURSES_WIDECHAR=1 -DLIBICONV_PLUG
ROOTS := $(PACKAGES)
endif

# musl gives a thread 128 KB of stack unless the program asks for more.
MUSL_STACK := -Wl,-z,stack-size=8388608
SYSTEM_LIBS += $(if $(findstring musl,$(MACHINE)),$(MUSL_STACK))

PKG_CONFIG ?= pkg-config
OPENMP ?= -fopenmp
OPENMP_LINK ?= $(OPENMP)
# scripts/deps builds libcsv here for systems that do not package it.
ROOTS += $(wildcard build/deps/libcsv)
SYSTEM_HEADERS := $(ROOTS:%=-isystem %/include)
SYSTEM_LIBS += $(ROOTS:%=-L%/lib)
