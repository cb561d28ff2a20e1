/* The file that `make static` makes, alone in an empty root: no libraries, terminfo, locales, /dev
 * or /proc. The ordinary build is the measure of what it should do. */
#include "support/pty.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STATIC "\"$(dirname $TERMARIUM)\"/static/termarium"
#define ENTER "$(command -v unshare) --map-root-user --root=root /termarium"
#define BARE "env -i " ENTER

static const char *succeed(const char *line) {
    const Outcome *outcome = shell("%s", line);
    if (outcome->status != 0)
        fail_msg("%s ended with %d: %s%s", line, outcome->status, outcome->out, outcome->err);
    return outcome->out;
}

static void make_root(void) {
    succeed("mkdir root && cp " STATIC " root");
}

static Label hash_of(const char *program, const char *arguments) {
    return json_value(succeed(path_format("%s run --json %s", program, arguments).text), "hash");
}

static Pty *watch(const char *environment, const char *arguments) {
    return pty_start((PtyOptions){.columns = 160, .rows = 48},
                     path_format("exec env -i %s " ENTER " %s", environment, arguments).text);
}

static void quit(Pty *pty) {
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static bool shows_braille(Pty *pty) {
    const char *text = oracle_text(&pty->oracle);
    return strstr(text, "\xe2\xa0") != NULL || strstr(text, "\xe2\xa1") != NULL;
}

TEST(it_is_one_stripped_file_under_three_megabytes) {
    make_root();
    const uint64_t bytes = file_bytes(scratch("root/termarium").text);
    printf("measured: the static program has %u bytes\n", (uint32_t)bytes);
    assert_in_range(bytes, 1, 3000000);
    const char *parts = succeed("readelf -W --sections --segments root/termarium");
    assert_contains(parts, ".text");
    assert_lacks(parts, "INTERP");
    assert_lacks(parts, ".symtab");
    assert_lacks(parts, ".debug");
}

TEST(its_manual_has_the_notice_of_each_library) {
    static const char *const notices[][2] = {{"termarium", "The termarium authors"},
                                             {"musl", "Rich Felker"},
                                             {"ncurses", "Thomas E. Dickey"},
                                             {"libtermkey", "Paul Evans"},
                                             {"cJSON", "Dave Gamble"},
                                             {"zlib", "Mark Adler"},
                                             {"libpng", "PNG Reference Library"},
                                             {"giflib", "Eric S. Raymond"},
                                             {"libsixel", "Hayaki Saito"},
                                             {"FreeType", "David Turner"},
                                             {"DejaVu", "Bitstream"},
                                             {"libcsv", "END OF TERMS AND CONDITIONS"}};
    make_root();
    succeed(BARE " manual >manual");
    for (uint32_t row = 0; row < COUNT_OF(notices); row++)
        assert_contains(
            succeed(label_format("sed -n '/^.SS %s$/,/^.fi/p' manual", notices[row][0]).text),
            notices[row][1]);
    succeed("sed '/^.SH LICENCES/,$d' manual >rest && $TERMARIUM manual | cmp - rest");
}

TEST(the_ordinary_build_cannot_start_in_such_a_root) {
    make_root();
    assert_contains(succeed(BARE " --version"), TERMARIUM_VERSION);
    assert_int_equal(shell("cp $TERMARIUM root && " BARE " --version")->status, 127);
}

TEST(each_world_reaches_the_same_hash_on_each_instruction_set_and_on_threads) {
    static const char *const runs[] = {
        "garden --ticks 1200",
        "garden --preset highways --ticks 300",
        "garden --size 6505x4705 --set founders=9500 --set warm_up=0 --ticks 20",
        "soup --preset classic --set organisms=20000 --ticks 10",
        "slime --ticks 100",
        "slime --preset tokyo --ticks 100",
        "aquarium --preset wild --ticks 20000"};
    make_root();
    for (uint32_t run = 0; run < COUNT_OF(runs); run++) {
        const Label hash = hash_of("$TERMARIUM", path_format("%s --seed 31", runs[run]).text);
        for (Isa isa = ISA_BASELINE; isa < ISA_COUNT && isa_available(isa); isa++) {
            const FilePath arguments = path_format("%s --seed 31 --isa %s --threads %u", runs[run],
                                                   isa_names[isa], isa == ISA_BASELINE ? 1 : 2);
            assert_string_equal(hash_of(BARE, arguments.text).text, hash.text);
        }
    }
}

TEST(a_large_world_starts_a_second_thread) {
    make_root();
    Pty *pty = pty_start((PtyOptions){0}, "exec env -i OMP_PROC_BIND=true " ENTER " run soup "
                                          "--set organisms=20000 --threads 2 --time-limit 100");
    for (double deadline = 0; pty_process_figure(pty, "Threads") < 2; pty_pump(pty))
        patience(&deadline, "a second thread");
    pty_close(pty);
}

TEST(its_files_are_the_same_to_the_byte) {
    static const char *const jobs[] = {
        "run --seed 8 --size 400x300 --ticks 200 --png a.png --gif a.gif --stats a.csv",
        "run --seed 8 --size 400x300 --ticks 200 --dump a.json",
        "run slime --seed 8 --food towns --ticks 50 --save b.save",
        "export network b.save -o b.svg",
        "export chart b.save --of crumbs -o d.png",
        "sweep --seed 8 --size 400x300 --vary sex=off,on --ticks 50 -o c.csv"};
    make_root();
    scratch_write("towns.csv", "name,lat,lon\nZürich,47.4,8.5\n\"Genève, GE\",46.2,6.1\n");
    succeed("mkdir ours && iconv -t UTF-16 towns.csv | tee ours/towns >root/towns");
    for (uint32_t job = 0; job < COUNT_OF(jobs); job++)
        succeed(path_format(BARE " %s && cd ours && $TERMARIUM %s", jobs[job], jobs[job]).text);
    succeed(
        "for file in a.png a.gif a.csv a.json b.svg c.csv d.png; do cmp ours/$file root/$file || "
        "exit; done");
    succeed("grep -q 'Gen&#232;ve, GE' root/b.svg");
    assert_string_equal(
        hash_of("$TERMARIUM", "--load root/b.save --ticks 50").text,
        hash_of("cp ours/b.save root/ours.save && " BARE, "--load ours.save --ticks 50").text);
}

TEST(the_viewer_draws_obeys_keys_and_carries_on) {
    make_root();
    Pty *pty = watch("TERM=xterm-256color LANG=en_GB.UTF-8", "--seed 5");
    pty_await(pty, "Population");
    for (double deadline = 0; !shows_braille(pty) || pty_number_after(pty, "tick ") < 10;
         pty_pump(pty))
        patience(&deadline, "a moving picture");
    assert_contains(buffer_text(&pty->down.bytes), "38;5;");
    /* Backspace, then Up to recall the line. */
    pty_type(pty, ":é古z\177q\r:\033[A!");
    pty_await(pty, ":é古q!");
    pty_type(pty, "\r");
    quit(pty);
    pty = watch("", "");
    pty_await(pty, "Population");
    assert_true(pty_number_after(pty, "tick ") >= 10);
    quit(pty);
}

TEST(the_viewer_sends_sixel) {
    make_root();
    Pty *pty = pty_start((PtyOptions){.mute = true}, "exec env -i TERM=xterm-256color " ENTER
                                                     " --size 400x300 --glyphs pixels");
    const Buffer *sent = &pty->down.bytes;
    for (double deadline = 0; strstr(buffer_text(sent), "\033[16t") == NULL; pty_pump(pty))
        patience(&deadline, "the question about cells");
    /* A colour register's definition. */
    assert_lacks(buffer_text(sent), "#0;2;");
    pty_type(pty, "\033[6;8;4t\033[?62;4c");
    for (double deadline = 0; strstr(buffer_text(sent), "#0;2;") == NULL; pty_pump(pty))
        patience(&deadline, "a picture");
    quit(pty);
}

TEST(a_locale_of_another_encoding_gets_ascii) {
    make_root();
    assert_contains(succeed("env -i LANG=de_DE.ISO-8859-1 " ENTER " doctor"), "is not UTF-8");
    assert_contains(succeed("env -i LC_ALL=C " ENTER " doctor"), "is not UTF-8");
    assert_lacks(succeed("env -i LANG=de_DE.UTF-8 " ENTER " doctor"), "is not UTF-8");
}

TEST(a_run_goes_on_in_the_background) {
    make_root();
    /* cat ends only if the run lets go of the pipe. */
    const int status =
        shell(BARE " --name far --size 400x300 --background | timeout 60 cat")->status;
    const Label state = json_value(shell(BARE " saves --json")->out, "state");
    succeed(BARE " saves stop far");
    assert_int_equal(status, 0);
    assert_string_equal(state.text, "background");
}
