/* From the bytes of real keyboards to the commands that their keys are bound to. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/viewer_state.h"

static Stage *stage_with_key(const char *key) {
    const Sentence config = sentence_format("{\"keys\": {\"%s\": \"speed 7\"}}", key);
    assert_int_equal(shell("mkdir -p $(dirname %s)", path_config("config.json").text)->status, 0);
    FILE *file = fopen(path_config("config.json").text, "w");
    assert_non_null(file);
    fputs(config.text, file);
    fclose(file);
    return stage_open(make_garden(1, "size=400x300 warm_up=0"), 80, 24);
}

TEST(a_key_that_the_config_accepts_works) {
    static const char *const keys[][2] = {{"F1", "\033[[A"},
                                          {"F5", "\033[[E"},
                                          {"F12", "\033[24~"},
                                          {"Shift-F3", "\033[1;2R"},
                                          {"Shift-F3", "\033[28~"},
                                          {"F15", "\033[1;2R"},
                                          {"Ctrl-F3", "\033[1;5R"},
                                          {"Alt-x", "\033x"},
                                          {"Alt-x", "\033[120;3u"},
                                          {"Alt-Shift-x", "\033X"},
                                          {"Alt-O", "\033O"},
                                          {"Alt-P", "\033P"},
                                          {"Alt-]", "\033]"},
                                          {"Alt-é", "\033é"},
                                          {"Ctrl-Alt-x", "\033\030"},
                                          {"Alt-Space", "\033 "},
                                          {"Alt-Enter", "\033\r"},
                                          {"Alt-Backspace", "\033\177"},
                                          {"Alt-Up", "\033[1;3A"},
                                          {"Alt-Esc", "\033[27;3u"},
                                          {"Ctrl-X", "\030"},
                                          {"Shift-a", "A"},
                                          {"Ctrl-i", "\t"},
                                          {"Ctrl-Shift-a", "\033[97;6u"},
                                          {"Ctrl-1", "\033[27;5;49~"},
                                          {"KP5", "\033Ou"},
                                          {"KPPlus", "+"},
                                          {"Ctrl-Home", "\033[1;5~"},
                                          {"й", "й"}};
    for (uint32_t index = 0; index < COUNT_OF(keys); index++) {
        Stage *stage = stage_with_key(keys[index][0]);
        stage_type(stage, keys[index][1]);
        if (stage->viewer->ui.pace.speed != 7)
            fail_msg("%s does nothing, in case %u", keys[index][0], index);
        stage_close(stage);
    }
    Stage *stage = stage_with_key("Ctrl-Space");
    decoder_feed(stage->decoder, (const uint8_t *)"", 1, 0);
    assert_true(stage->viewer->ui.pace.speed == 7);
    stage_close(stage);
}

TEST(escape_and_a_key_typed_at_once_are_two_keys_unless_alt_is_bound) {
    Stage *stage = stage_with_key("Alt-3");
    const Ui *ui = &stage->viewer->ui;
    stage_type(stage, "?\0334");
    assert_null(ui->page);
    assert_true(ui->pace.speed == 5);
    stage_type(stage, ":abc\0333");
    assert_false(ui->prompt.open);
    assert_true(ui->pace.speed == 2);
    stage_close(stage);
}

TEST(a_cyrillic_letter_is_the_key_in_its_place_and_other_alphabets_get_a_hint) {
    Stage *stage = stage_with_key("F5");
    const Ui *ui = &stage->viewer->ui;
    assert_contains(stage_type(stage, "ь"), "[Muller]");
    assert_contains(stage_type(stage, "ьЖйцук"), ":йцук");
    assert_false(ui->wants.quit);
    stage_type(stage, "\033");
    assert_lacks(stage_type(stage, "é"), "layout");
    assert_contains(stage_type(stage, "λ"), "switch the keyboard's layout");
    assert_contains(stage_type(stage, "ש"), "switch the keyboard's layout");
    stage_type(stage, "й");
    assert_true(ui->wants.quit);
    stage_close(stage);
}
