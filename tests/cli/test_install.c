/* Installing, and the shells' completions. */
#include "support/support.h"

#include <stdlib.h>
#include <unistd.h>

static FilePath checkout(void) {
    FilePath path;
    assert_non_null(getcwd(path.text, sizeof path.text));
    return path;
}

static void skip_without(const char *program) {
    if (shell("command -v %s", program)->status != 0) {
        printf("skipped: %s is not installed\n", program);
        skip();
    }
}

/* -o keeps make from rebuilding the program under test. */
static const Outcome *make(const char *goal) {
    return shell("MAKEFLAGS= make -s -C '%s' -o \"$TERMARIUM\" BUILD=\"$(dirname \"$TERMARIUM\")\" "
                 "PREFIX=/opt/t DESTDIR=\"$PWD/a root\" %s && cd 'a root' && find . -type f",
                 checkout().text, goal);
}

TEST(install_honours_prefix_and_destdir_and_uninstall_leaves_nothing) {
    static const char *const files[] = {"bin/termarium", "share/man/man1/termarium.1",
                                        "share/bash-completion/completions/termarium",
                                        "share/zsh/site-functions/_termarium",
                                        "share/fish/vendor_completions.d/termarium.fish"};
    const Outcome *outcome = make("install");
    for (uint32_t index = 0; index < COUNT_OF(files); index++)
        assert_contains(outcome->out, label_format("./opt/t/%s\n", files[index]).text);
    assert_contains(shell("'a root/opt/t/bin/termarium' presets slime")->out, "tokyo");
    outcome = make("uninstall");
    assert_int_equal(outcome->status, 0);
    assert_string_equal(outcome->out, "");
}

TEST(completions_follow_the_tables) {
    static const char *const cases[][2] = {{"aq", "aquarium\n"},
                                           {"sw", "sweep\n"},
                                           {"run sl", "slime\n"},
                                           {"run --ti", "--ticks\n--time-limit\n"},
                                           {"slime --preset to", "tokyo\n"},
                                           {"run --seed 1 soup --set food_c", "food_chain=\n"},
                                           {"aquarium --set background=l", "background=lagoon\n"},
                                           {"--glyphs as", "ascii\n"},
                                           {"export ta", "tank\n"},
                                           {"saves re", "rename\nremove\nrestore\n"},
                                           {"info ''", ""}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++)
        assert_string_equal(shell("$TERMARIUM complete -- %s", cases[index][0])->out,
                            cases[index][1]);
}

TEST(bash_asks_the_program) {
    assert_string_equal(
        shell("bash -c '. \"$0\"; COMP_LINE=\"termarium aquarium --set sand=of\" COMP_POINT=32; "
              "_termarium \"$TERMARIUM\"; echo $COMPREPLY' '%s/completions/termarium.bash'",
              checkout().text)
            ->out,
        "off\n");
}

TEST(fish_asks_the_program) {
    skip_without("fish");
    assert_string_equal(
        shell("PATH=$(dirname $TERMARIUM):$PATH fish -N -c 'source $argv; "
              "complete -C \"termarium slime --preset tok\"' '%s/completions/termarium.fish'",
              checkout().text)
            ->out,
        "tokyo\n");
}

TEST(the_manual_passes_mandoc) {
    skip_without("mandoc");
    const Outcome *outcome = shell("$TERMARIUM manual | mandoc -Tlint");
    assert_string_equal(outcome->out, "");
    assert_int_equal(outcome->status, 0);
}
