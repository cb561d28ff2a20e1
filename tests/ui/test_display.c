/* Looks, themes and the budget for bytes, on made-up time. */
#include "support/stage.h"
#include "support/support.h"

#include "termarium/store/settings/themes.h"
#include "termarium/term/backdrop.h"
#include "termarium/term/link.h"
#include "ui/viewer_state.h"

#include <string.h>

TEST(every_theme_is_legible) {
    static const Role inks[] = {ROLE_TEXT,     ROLE_MUTED,    ROLE_ACCENT,  ROLE_WARNING,
                                ROLE_POSITIVE, ROLE_NEGATIVE, ROLE_PREDATOR};
    NameList names = theme_names();
    assert_true(names.count >= 6);
    for (uint32_t index = 0; index < names.count; index++) {
        Theme theme = {0};
        Error error;
        assert_true(theme_load(names.items[index], &theme, &error));
        for (uint32_t ink = 0; ink < COUNT_OF(inks); ink++) {
            const Rgb colour = theme.colours[inks[ink]];
            if (min_f(rgb_contrast(colour, theme.colours[ROLE_PANEL]),
                      rgb_contrast(colour, theme.colours[ROLE_RAISED])) < 4.5f)
                fail_msg("%s: #%06x is too faint", theme.name, colour);
        }
        for (uint32_t hue = 0; hue < 360; hue += 10)
            assert_between(rgb_contrast(theme_hue(&theme, (float)hue),
                                        theme.gradients[GRADIENT_FIELD].stops[0]),
                           3, 21);
    }
    name_list_free(&names);
}

static void choose_look(Stage *stage, ColourDepth colours, GlyphSet glyphs) {
    stage_type(stage, label_format(":set colors %s\r:set glyphs %s\r", colour_depth_name(colours),
                                   glyph_set_name(glyphs))
                          .text);
    viewer_set_look(stage->viewer, (Look){COLOURS_TRUE, GLYPHS_BRAILLE});
    stage->options.colours = colours;
    encoder_forget(&stage->encoder);
}

static void check_cell(const Cell *cell, ColourDepth colours, GlyphSet glyphs) {
    assert_true(glyphs != GLYPHS_ASCII || (cell->glyph >= ' ' && cell->glyph < 0x7f));
    assert_true(glyphs_have_braille(glyphs) || cell->glyph >> 8 != GLYPH_BRAILLE >> 8);
    assert_true(colours != COLOURS_16 || (cell->fore >> 24 < 16 && cell->back >> 24 < 16));
    if (colours != COLOURS_NONE && cell->glyph > ' ' && cell->glyph < 0x7f &&
        cell->flags & CELL_TEXT && strchr("abcdefghijklmnpqrstuvwyz0123456789", (int)cell->glyph))
        assert_true(rgb_contrast(cell->fore, cell->back) > 1.1f);
}

TEST(every_look_can_be_switched_to_and_keeps_to_its_means) {
    Stage *stage = stage_open(make_garden(1, "size=800x500 warm_up=500"), 100, 30);
    for (uint32_t look = 0; look < 2 * COLOUR_DEPTH_COUNT * GLYPH_SET_COUNT; look++) {
        const ColourDepth colours = look % COLOUR_DEPTH_COUNT;
        const GlyphSet glyphs = look / COLOUR_DEPTH_COUNT % GLYPH_SET_COUNT;
        stage_type(stage, look < COLOUR_DEPTH_COUNT * GLYPH_SET_COUNT ? "n" : ":theme daylight\rn");
        choose_look(stage, colours, glyphs);
        assert_contains(stage_play(stage, 1), "Senses");
        uint32_t marks = 0;
        for (const Cell *cell = stage->frame->cells;
             cell < stage->frame->cells + screen_area(stage->frame); cell++) {
            check_cell(cell, colours, glyphs);
            marks += !(cell->flags & CELL_TEXT) && cell->glyph != ' ';
        }
        assert_true(marks > 40);
    }
    stage_close(stage);
}

/* Round its first boom, when its frames are heavy. */
static double bytes_a_frame(uint64_t seed) {
    World *world = make_garden(seed, "");
    step_world(world, 3000);
    Stage *stage = stage_open(world, 160, 48);
    stage_play(stage, 30);
    double bytes = 0;
    for (uint32_t frame = 0; frame < 60; frame++) {
        stage_play(stage, 1);
        bytes += (double)stage->frame_bytes / 60;
        assert_true(decibels(screen_error(&stage->encoder.shown, stage->frame)) >= 38);
    }
    stage_close(stage);

    return bytes;
}

TEST(the_default_garden_is_light_on_bytes_and_faithful) {
    for (uint64_t seed = 1; seed <= how_many(1, 8); seed++)
        assert_between(bytes_a_frame(seed), 500, 12000);
}

TEST(a_tight_limit_holds_serves_text_first_and_starves_no_cell) {
    enum { CAP = 6000, FRAMES = 32 * 30 };
    Stage *stage = stage_open(make_garden(1, "size=800x500 warm_up=500"), 80, 24);
    Link link = link_open(-1);
    link.cap = stage->viewer->ui.traffic.rate = CAP;
    static uint32_t wrong_for[80 * 24];
    uint32_t longest = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        stage->options.budget =
            link_budget(&link, stage->now, 1.0 / 32, frame % 40 == 0 ? FRAME_WHOLE : FRAME_ROUTINE);
        const char *text = stage_play(stage, 1);
        link_send(&link, stage->frame_bytes, stage->now);
        if (frame == 32)
            assert_contains(text, "Controls");
        for (uint32_t cell = 0; cell < COUNT_OF(wrong_for); cell++) {
            static Cell last[80 * 24];
            const Cell *shown = &stage->encoder.shown.cells[cell];
            const bool stale = memcmp(shown, &last[cell], sizeof *shown) == 0 &&
                               cell_error(shown, &stage->frame->cells[cell]) > 24 * 8 * 8;
            wrong_for[cell] = stale ? wrong_for[cell] + 1 : 0;
            longest = max_u32(longest, wrong_for[cell]);
            last[cell] = *shown;
        }
    }
    assert_between((double)link.sent / stage->now, 0.9 * CAP, 1.1 * CAP);
    assert_between(longest, 1, 32 * 8);
    stage_close(stage);
}

TEST(text_that_never_stops_changing_starves_no_other_text) {
    Screen frame = {0};
    Encoder encoder = {0};
    Buffer bytes = {0};
    screen_resize(&frame, 40, 10);
    for (uint32_t round = 0; round < 10; round++) {
        for (size_t cell = 0; cell < screen_area(&frame); cell++)
            frame.cells[cell] = (Cell){.glyph = 'a' + round, .fore = 0xffffff, .flags = CELL_TEXT};
        encoder_encode(&encoder, &frame, (EncodeOptions){.budget = 150}, &bytes);
    }
    for (size_t cell = 0; cell < screen_area(&frame); cell++)
        assert_between(encoder.shown.cells[cell].glyph, 'a' + 4, 'a' + 9);
    screen_free(&frame);
    encoder_free(&encoder);
    buffer_free(&bytes);
}

/* Always has more to send than the link allows. Returns the worst wait in the last `seconds` / 2.
 */
static double flood(Link *link, double *now, double seconds, double rate, double trip,
                    double *carried) {
    static double answers[LINK_MOST_IN_FLIGHT];
    static double busy_until;
    const double end = *now + seconds;
    const uint64_t before = link->delivered;
    double worst = 0;
    for (uint32_t moment = 0; *now < end; *now += 0.001, moment++) {
        while (link->flying > 0 && answers[0] <= *now) {
            link_answered(link, *now);
            memmove(answers, answers + 1, sizeof answers - sizeof *answers);
        }
        const size_t budget = moment % 33 == 0 ? link_budget(link, *now, 0.033, FRAME_ROUTINE) : 0;
        const size_t bytes = budget < 20000 ? budget : 20000;
        if (bytes > 0 && link_send(link, bytes, *now)) {
            busy_until = fmax(busy_until, *now) + (double)bytes / rate;
            answers[link->flying - 1] = busy_until + trip;
            worst = *now > end - seconds / 2 ? fmax(worst, busy_until - *now) : 0;
        }
    }
    *carried = (double)(link->delivered - before) / seconds;
    return worst;
}

TEST(pacing_fills_a_link_without_queueing_and_follows_its_changes) {
    static const double links[][2] = {{30000, 0.1}, {2e6, 0.1}, {10000, 0.1}, {100000, 0.1}};
    double now = 0;
    Link link = link_open(now);
    for (uint32_t index = 0; index < COUNT_OF(links); index++) {
        double carried = 0;
        assert_between(flood(&link, &now, 60, links[index][0], links[index][1], &carried), 0, 0.25);
        assert_between(carried / fmin(links[index][0], 600000), 0.75, 1.2);
    }
}

TEST(zen_hides_the_panes_and_the_mouse_is_off_until_asked_for) {
    Stage *stage = stage_open(make_garden(1, "size=800x500 warm_up=500"), 100, 30);
    assert_lacks(stage_type(stage, "Zl"), "Population");
    assert_contains(stage_type(stage, "Z"), "Population");
    static const char click_drag_wheel[] = "\033[<0;20;10M\033[<32;21;10M\033[<64;20;10M";
    stage_type(stage, click_drag_wheel);
    assert_int_equal(stage->viewer->ui.selection.id, NOBODY);
    stage_type(stage, ":set mouse on\r");
    const float zoom = stage->viewer->ui.camera.zoom;
    stage_type(stage, click_drag_wheel);
    assert_true(stage->viewer->ui.camera.zoom > zoom);
    assert_int_not_equal(stage->viewer->ui.selection.id, NOBODY);
    assert_contains(buffer_text(&stage_world(stage)->log), "paint");
    stage_close(stage);
}

static uint32_t cells_seen_through(const Stage *stage, Rect area) {
    uint32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            count += oracle_cell(&stage->oracle, x, y).back == BACKDROP;
    }
    return count;
}

TEST(a_light_ground_in_front_of_a_block_is_seen_through_too) {
    enum { GROUND = 0xf4f4f0, INK = 0x203040 };
    Cell cells[] = {{GLYPH_UPPER_HALF, GROUND, INK, DOTS_UPPER, 0},
                    {0x1fb00, GROUND, INK, 0x01, CELL_TEXT},
                    {GLYPH_BRAILLE + 1, GROUND, INK, 0x01, 0},
                    {'a', GROUND, INK, 0, CELL_TEXT}};
    const Cell expected[] = {{GLYPH_LOWER_HALF, INK, BACKDROP, DOTS_LOWER, 0},
                             {0x1fb3b, INK, BACKDROP, 0xfe, CELL_TEXT},
                             cells[2],
                             cells[3]};
    backdrop_reveal(&(Screen){.columns = COUNT_OF(cells), .rows = 1, .cells = cells},
                    (Look){COLOURS_TRUE, GLYPHS_SEXTANTS}, GROUND, GROUND);
    assert_memory_equal(cells, expected, sizeof cells);
}

TEST(the_terminals_own_background_shows_only_when_asked_for) {
    static const char *const themes[] = {"abyss", "daylight"};
    Stage *stage = stage_open(make_garden(2, "warm_up=500"), 100, 30);
    const Layout *layout = &stage->viewer->ui.layout;
    for (uint32_t look = 0; look < COUNT_OF(themes) * COLOURS_NONE; look++) {
        stage_type(stage, label_format(":theme %s\r", themes[look / COLOURS_NONE]).text);
        choose_look(stage, look % COLOURS_NONE, GLYPHS_BRAILLE);
        stage_play(stage, 1);
        assert_int_equal(cells_seen_through(stage, layout->screen), 0);
        assert_contains(stage_type(stage, ":set transparent on\r"), "Population");
        assert_true(cells_seen_through(stage, layout->world) > 400);
        assert_true(cells_seen_through(stage, layout->screen) >
                    cells_seen_through(stage, layout->world) + 500);
        stage_type(stage, ":set transparent off\r");
        assert_int_equal(cells_seen_through(stage, layout->screen), 0);
    }
    stage_close(stage);
}

TEST(a_tank_is_clear_in_a_transparent_window) {
    Stage *stage = stage_open(make_world("aquarium", 1, ""), 80, 24);
    const Rect tank = stage->viewer->ui.layout.world;
    for (uint32_t clear = 0; clear < 2; clear++) {
        stage_type(stage, clear ? ":set transparent on\r" : "");
        int32_t seen_through = 0;
        for (int32_t cell = 0; cell < tank.width * tank.height; cell++)
            seen_through +=
                screen_cell(stage->frame, tank.x + cell % tank.width, tank.y + cell / tank.width)
                    ->back == BACKDROP;
        assert_int_equal(2 * seen_through > tank.width * tank.height, clear);
    }
    stage_close(stage);
}
