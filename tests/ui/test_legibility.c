/* Every page, on terminals that draw characters or colours in their own way. */
#include "support/stage.h"
#include "support/support.h"

#include "termarium/term/detect.h"
#include "ui/actions/table.h"
#include "ui/viewer_state.h"

#include <stdlib.h>
#include <string.h>

typedef void Check(Stage *stage);

static void check_pages(Stage *stage, Look look, Check *check) {
    viewer_set_look(stage->viewer, look);
    stage->options.colours = look.colours;
    stage_type(stage, "n");
    check(stage);
    for (const Action *action = actions; action < actions + action_count; action++) {
        if (action->page != NULL && action_offered(action, stage_world(stage)->kind)) {
            stage_type(stage, label_format(":%s\r", action->name).text);
            check(stage);
            stage->viewer->ui.page = NULL;
        }
    }
}

/* Those known to take one cell: what Unicode calls narrow or neutral, of all that we draw. */
static bool is_narrow(wchar_t glyph) {
    return glyph < 0x7f || glyph >> 8 == GLYPH_BRAILLE >> 8 ||
           (glyph >= 0x1cc00 && glyph < 0x1cec0) || glyph >> 8 == 0x1fb ||
           wcschr(L"╌╍╎╸╺∙◉◦▪▸◂⇠⇡⇢⇣▐░▖▗▘▙▚▛▜▝▞▟", glyph) != NULL;
}

static uint32_t count_ambiguous(Stage *stage, bool wide_ambiguous) {
    stage->options.wide_ambiguous = wide_ambiguous;
    encoder_forget(&stage->encoder);
    uint32_t count = 0;
    for (const char *text = stage_type(stage, ""); *text != '\0';) {
        const wchar_t glyph = text_next_printable(&text);
        count += !is_narrow(glyph) && wcwidth(glyph) != 2;
    }
    return count;
}

static void check_widths(Stage *stage) {
    assert_true(count_ambiguous(stage, false) > 0);
    assert_int_equal(count_ambiguous(stage, true), 0);
    for (int32_t cell = 0; cell < (int32_t)screen_area(stage->frame); cell++) {
        const uint32_t wanted = stage->frame->cells[cell].glyph;
        const uint32_t shown =
            oracle_cell(&stage->oracle, cell % stage->frame->columns, cell / stage->frame->columns)
                .glyph;
        if (shown == '?' && wanted != '?')
            fail_msg("U+%04X has no narrow stand-in", wanted);
    }
}

TEST(no_page_sends_a_character_of_ambiguous_width_where_they_are_wide) {
    static const Look looks[] = {{COLOURS_TRUE, GLYPHS_BRAILLE},
                                 {COLOURS_16, GLYPHS_BLOCKS},
                                 {COLOURS_256, GLYPHS_OCTANTS},
                                 {COLOURS_NONE, GLYPHS_BRAILLE}};
    for (uint32_t index = 0; index < catalogue.count; index++) {
        Stage *stage = stage_open(make_world(catalogue.kinds[index]->name, 1, ""), 100, 30);
        stage_play(stage, 5);
        check_pages(stage, looks[index % COUNT_OF(looks)], check_widths);
        stage_type(stage, ":café 古 ß Москва Σπάρτη ω");
        assert_int_equal(count_ambiguous(stage, true), 0);
        assert_contains(oracle_text(&stage->oracle), ":cafe 古 s Moskva Sparte o");
        stage_close(stage);
    }
}

TEST(the_terminal_is_asked_how_wide_they_are) {
    setenv("TERM", "xterm-256color", 1);
    Clues clues = {.utf8 = true};
    assert_contains(probe_questions(clues, false, 24).text, "\033[2;1H○\033[6n");
    assert_lacks(probe_questions(clues, false, 1).text, "\033[6n");
    assert_true(probe_listen(&clues, &(Input){.type = INPUT_POSITION_REPLY, .name = {"2;2"}}));
    assert_false(clues.wide_ambiguous);
    assert_true(probe_listen(&clues, &(Input){.type = INPUT_POSITION_REPLY, .name = {"2;3"}}));
    assert_true(clues.wide_ambiguous);
}

/* In xterm's colours, where bold also brightens. */
static void check_contrast(Stage *stage) {
    static const Rgb xterm[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    const Screen *frame = stage->frame;
    for (const Cell *cell = frame->cells; cell < frame->cells + screen_area(frame); cell++) {
        const Rgb fore = xterm[cell->fore >> 24 | (cell->flags & CELL_BOLD ? 8 : 0)];
        if (cell->flags & CELL_TEXT && cell->dots == 0 && cell->glyph > ' ' && cell->glyph < 0x7f)
            assert_between(rgb_contrast(fore, xterm[cell->back >> 24]), 4, 21.1);
    }
}

TEST(text_can_be_read_in_sixteen_colours_on_a_light_ground) {
    Stage *stage = stage_open(make_garden(1, "size=800x500 warm_up=500"), 100, 30);
    stage_type(stage, ":theme daylight\r");
    check_pages(stage, (Look){COLOURS_16, GLYPHS_BRAILLE}, check_contrast);
    stage_close(stage);
}
