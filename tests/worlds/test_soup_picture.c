/* What the soup's picture shows, and what it costs to send. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/viewer_state.h"
#include "worlds/soup/soup.h"

static double mean_frame_bytes(Stage *stage) {
    enum { FRAMES = 24 };
    double bytes = 0;
    stage_play(stage, 2);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        stage_play(stage, 1);
        bytes += (double)stage->frame_bytes;
    }
    return bytes / FRAMES;
}

TEST(frames_fit_the_usual_cap_at_every_zoom) {
    enum { CAP = 200000 / 30, ZOOMS = 8 };
    static const struct {
        const char *settings;
        uint32_t ticks;
    } soups[] = {{"", 300},
                 {"organisms=8000 food_rate=3840", 100},
                 {"preset=arms-race", 300},
                 {"preset=food-chain", 300},
                 {"preset=battle-royale", 0},
                 {"preset=classic", 0},
                 {"size=320x320", 300}};
    for (uint32_t index = 0; index < how_many(1, COUNT_OF(soups)); index++) {
        World *world = make_world("soup", 11 + index, soups[index].settings);
        step_world(world, soups[index].ticks);
        Stage *stage = stage_open(world, 160, 48);
        viewer_set_cell_shape(stage->viewer, index % 2 ? 2 : 17.0f / 8);
        print_message("%s:", soups[index].settings);
        for (uint32_t zoom = 0; zoom < ZOOMS; zoom++) {
            const double bytes = mean_frame_bytes(stage);
            print_message(" %.0f", bytes);
            assert_between(bytes, 1, CAP);
            stage_type(stage, zoom == 0 ? "0" : "+");
        }
        print_message(" bytes a frame\n");
        stage_close(stage);
    }
}

static uint32_t cells_showing(const Screen *screen, Rgb colour) {
    uint32_t count = 0;
    for (const Cell *cell = screen->cells; cell < screen->cells + screen_area(screen); cell++)
        count += !(cell->flags & CELL_TEXT) && (cell->fore == colour || cell->back == colour);
    return count;
}

static uint32_t frames_showing(Stage *stage, Rgb colour, uint32_t frames) {
    uint32_t count = 0;
    while (frames-- > 0) {
        stage_play(stage, 1);
        count += cells_showing(stage->frame, colour) > 0;
    }
    return count;
}

TEST(the_opening_view_has_every_species_in_its_own_colour_and_kills_that_can_be_hidden) {
    for (uint64_t seed = 1; seed <= how_many(1, 3); seed++) {
        Stage *stage = stage_open(make_world("soup", seed, ""), 160, 48);
        const Theme *theme = &stage->viewer->ui.theme;
        stage_play(stage, 1);
        for (int32_t kind = 0; kind < 5; kind++) {
            const Rgb colour = theme_hue(theme, soup_hue(stage_world(stage), kind));
            assert_in_range(cells_showing(stage->frame, colour), 20, 400);
        }
        stage_play(stage, 30);
        assert_in_range(frames_showing(stage, theme->colours[ROLE_MARKER], 30), 15, 30);
        stage_type(stage, "d");
        assert_int_equal(frames_showing(stage, theme->colours[ROLE_MARKER], 10), 0);
        stage_close(stage);
    }
}
