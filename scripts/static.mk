# `make static`: one file that needs nothing on the machine where it runs. A static glibc would
# still load locales, iconv and getpwuid from files, so this is musl, with the libraries built for
# it from Debian's sources.
STATIC := $(BUILD)/static
MUSL := $(STATIC)/libraries
MUSL_CC := musl-gcc
MUSL_CFLAGS := -O2 -ffunction-sections -fdata-sections
MUSL_ARCHIVES := $(patsubst %,$(MUSL)/%.a,libtermkey ncurses cjson libpng1.6 zlib giflib libcsv \
    freetype)
MUSL_HEADERS = $(patsubst %,-isystem $(MUSL)/%,libtermkey ncurses/include cjson libpng1.6 zlib \
    giflib libcsv freetype/include) $(call library_headers,libsixel)
# Debian's own archives of libsixel and GCC's OpenMP serve as they are, with glibc.o.
SIXEL_ARCHIVE = $(shell $(CC) -print-file-name=libsixel.a)

.PHONY: static
static: $(MUSL_ARCHIVES) $(MUSL)/glibc.o $(STATIC)/notices.txt
	+@$(MAKE) --no-print-directory BUILD=$(STATIC) CC=$(MUSL_CC) CFLAGS='$(MUSL_CFLAGS)' \
	    HEADERS='$(MUSL_HEADERS)' LDFLAGS='-static -s -Wl,--gc-sections $(MUSL_STACK)' \
	    LINKED='$(MUSL)/glibc.o $(MUSL_ARCHIVES) $(SIXEL_ARCHIVE)' LIBS=-lm \
	    NOTICES=$(STATIC)/notices.txt all

$(MUSL)/fetched: scripts/library-sources scripts/static.mk
	@command -v $(MUSL_CC) >/dev/null || \
	    { echo 'static: $(MUSL_CC) is missing; on Debian, run `make deps static`' >&2; false; }
	scripts/library-sources $(MUSL) $(basename $(notdir $(MUSL_ARCHIVES)))
	@cp $(MUSL)/libpng1.6/scripts/pnglibconf.h.prebuilt $(MUSL)/libpng1.6/pnglibconf.h
	@printf 'FT_USE_MODULE(%s)\n' 'FT_Driver_ClassRec, tt_driver_class' \
	    'FT_Module_Class, sfnt_module_class' 'FT_Module_Class, psnames_module_class' \
	    >$(MUSL)/freetype/include/modules.h
	@touch $@

# The viewer draws its panes as vt100. The others spare a machine with no terminfo a guess.
TERMINALS := vt100,vt220,linux,xterm,xterm-256color,xterm-direct,screen,screen-256color,tmux,tmux-256color
$(MUSL)/ncurses.a: $(MUSL)/fetched
	+cd $(MUSL)/ncurses && { ./configure CC=$(MUSL_CC) CFLAGS='$(MUSL_CFLAGS)' --enable-widec \
	    --without-ada --without-cxx --without-debug --without-gpm --without-manpages \
	    --without-progs --without-tests --with-fallbacks=$(TERMINALS) \
	    --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo \
	    --with-default-terminfo-dir=/usr/share/terminfo && \
	    $(MAKE) -C include && $(MAKE) -C ncurses libs; } >log 2>&1 || { tail -n 30 log; false; }
	@cp $(MUSL)/ncurses/lib/libncursesw.a $@

FILES_libtermkey := termkey.c driver-*.c
FILES_cjson := cJSON.c
FILES_libpng1.6 := -DPNG_ARM_NEON_OPT=0 -DPNG_POWERPC_VSX_OPT=0 png.c png[egmprsw]*.c pngtrans.c
FILES_zlib := [a-f]*.c [i-z]*.c
FILES_giflib := ?gif_lib.c gifalloc.c gif_*.c openbsd-reallocarray.c quantize.c
FILES_libcsv := libcsv.c
# Only what reads the outlines of a TrueType font.
FILES_freetype := -Iinclude -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB \
    '-DFT_CONFIG_MODULES_H=<modules.h>' \
    $(patsubst %,src/base/ft%.c,system init debug base bitmap mm) \
    src/sfnt/sfnt.c src/truetype/truetype.c src/psnames/psnames.c src/gzip/ftgzip.c
$(MUSL)/libtermkey.a: $(MUSL)/ncurses.a
$(MUSL)/%.a: $(MUSL)/fetched
	cd $(MUSL)/$* && $(MUSL_CC) $(MUSL_CFLAGS) -w -I../zlib -I../ncurses/include -c $(FILES_$*) && \
	    $(AR) rcs ../$(@F) *.o

$(MUSL)/glibc.o: scripts/static-glibc.c $(MUSL)/fetched
	$(MUSL_CC) $(MUSL_CFLAGS) -c -o $@ $<

$(STATIC)/notices.txt: scripts/static-notices LICENSE $(MUSL)/fetched
	scripts/static-notices $(MUSL) >$@
