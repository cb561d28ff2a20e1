/* `make deps` on systems that are only acted: each package manager is a script that takes notes. */
#include "support/support.h"

#include <unistd.h>

static FilePath checkout(void) {
    FilePath path;
    assert_non_null(getcwd(path.text, sizeof path.text));
    return path;
}

static void act(const char *program, const char *script) {
    scratch_write(label_format("bin/%s", program).text,
                  path_format("#!/bin/sh\n%s\n", script).text);
    assert_int_equal(shell("chmod +x bin/%s", program)->status, 0);
}

/* A machine with a compiler and no library, whose curl serves a stand-in for libcsv. */
static void make_machine(const char *manager) {
    act(manager, "[ \"$1\" = --prefix ] && echo \"$PWD/homebrew\" || echo \"${0##*/} $*\" >>asked");
    act("id", "echo 0");
    act("cc", "case $* in *-E*) exit 1 ;; *) PATH=/usr/bin exec cc \"$@\" ;; esac");
    act("curl", "tar -czf \"$3\" libcsv-3.0.3");
    scratch_write("libcsv-3.0.3/libcsv.c", "int csv_init(void) { return 7; }\n");
    scratch_write("libcsv-3.0.3/csv.h", "int csv_init(void);\n");
    assert_int_equal(shell("for tool in ar cp cut dirname gzip mkdir mktemp rm sha256sum tar; do "
                           "ln -s $(command -v $tool) bin || exit; done")
                         ->status,
                     0);
}

static const Outcome *deps(const char *parts) {
    return shell("PATH=$PWD/bin CC=cc '%s/scripts/deps' %s", checkout().text, parts);
}

static const char *asked(void) {
    return buffer_text(read_whole(scratch("asked").text));
}

static void check_libcsv_is_built(const char *manager) {
    make_machine(manager);
    const Outcome *outcome = deps("");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "checksum is wrong");
    assert_false(file_exists(scratch("build").text));
    assert_contains(asked(), " libtermkey");
    assert_lacks(asked(), "csv");

    shell("rm bin/sha256sum");
    act("sha256sum", path_format("PATH=/usr/bin sed -n 's/^checksum=//p' '%s/scripts/build-libcsv'",
                                 checkout().text)
                         .text);
    assert_int_equal(deps("")->status, 0);
    /* With the flags that the Makefile then finds. */
    scratch_write("main.c", "#include <csv.h>\nint main(void) { return csv_init(); }\n");
    scratch_write("rule", "main: ; $(CC) $(SYSTEM_HEADERS) main.c $(SYSTEM_LIBS) -lcsv -o main\n");
    assert_int_equal(
        shell("MAKEFLAGS= make -f '%s/scripts/platform.mk' -f rule && ./main", checkout().text)
            ->status,
        7);
}

TEST(alpine_builds_libcsv_but_only_from_its_release) {
    check_libcsv_is_built("apk");
}

TEST(arch_builds_libcsv_but_only_from_its_release) {
    check_libcsv_is_built("pacman");
}

TEST(homebrew_is_asked_for_its_kegs_even_if_the_system_has_an_ncurses) {
    make_machine("brew");
    act("pkg-config", "[ \"$2\" = ncursesw ]");
    assert_int_equal(deps("")->status, 0);
    assert_contains(asked(), "brew install ncurses libomp libtermkey ");
    assert_contains(asked(), " libcsv");
    shell("rm asked && mkdir -p homebrew/opt/ncurses homebrew/opt/libomp");
    assert_int_equal(deps("")->status, 0);
    assert_contains(asked(), "brew install libtermkey ");
}

TEST(freebsd_is_asked_for_each_library_and_cannot_make_the_static_build) {
    make_machine("pkg");
    const Outcome *outcome = deps("static");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "`make static` needs Debian");
    assert_int_equal(deps("")->status, 0);
    assert_contains(asked(), "pkg install -y pkgconf ncurses libtermkey libcjson png ");
}

TEST(a_user_without_root_is_told_what_to_ask_for) {
    make_machine("apk");
    act("id", "echo 1000");
    const Outcome *outcome = deps("");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "as root, use apk to install: build-base ");
    act("doas", "echo \"doas $*\" >>asked");
    deps("");
    assert_contains(asked(), "doas apk add ");
}
