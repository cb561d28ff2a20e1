/* Nothing is left behind on the terminal at the bandwidth that tmux and SSH start with. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/budget.h"

enum { COLUMNS = 160, ROWS = 48, CAP = 200000, FPS = 30 };

/* Squared distances between colours: one that is seen at once, and one that is seen if it stays. */
enum { GLARING = 3 * 24 * 24, FAINT = 3 * 12 * 12, FAINT_FRAMES = FPS };

static Rgb dot_colour(const Cell *cell, uint32_t dot) {
    return cell->dots >> dot & 1 ? cell->fore : cell->back;
}

/* How wrong the worst dot is. */
static int32_t ghost_in(const Cell *shown, const Cell *wanted) {
    int32_t worst = 0;
    for (uint32_t dot = 0; dot < 8; dot++)
        worst = max_i32(worst, rgb_distance(dot_colour(shown, dot), dot_colour(wanted, dot)));
    return worst;
}

/* libvterm must show just what the encoder believes, which tells the dots of each glyph. */
static void check_frame(const Stage *stage, bool moved, uint8_t *faint_for) {
    oracle_assert_shows(&stage->oracle, &stage->encoder.shown);
    for (size_t cell = 0; cell < screen_area(stage->frame); cell++) {
        const int32_t ghost =
            ghost_in(&stage->encoder.shown.cells[cell], &stage->frame->cells[cell]);
        faint_for[cell] = ghost > FAINT ? faint_for[cell] + 1 : 0;
        if (ghost > GLARING || faint_for[cell] > FAINT_FRAMES || (moved && ghost > FAINT))
            fail_msg("at %.2f s, cell %zu is stale by %d for %d frames", stage->now, cell, ghost,
                     faint_for[cell]);
    }
}

typedef struct {
    double frames_a_second, bytes_a_second;
    uint32_t moves;
} Watched;

/* Takes over the world. The keys are typed again every `every` frames. */
static Watched watch(World *world, const char *keys, uint32_t every, uint32_t frames) {
    Stage *stage = stage_open(world, COLUMNS, ROWS);
    Link link = link_open(0);
    link.cap = stage->viewer->ui.traffic.rate = CAP;
    link.relayed = true;
    uint8_t faint_for[COLUMNS * ROWS] = {0};
    Watched watched = {0};
    stage_play(stage, 1);
    for (uint32_t frame = 0; frame < frames; frame++) {
        stage->now += 1.0 / FPS;
        viewer_advance(stage->viewer, stage->now, INFINITY);
        const bool prompted = frame % every == 0;
        for (const char *key = keys; prompted && *key != '\0'; key++)
            decoder_feed(stage->decoder, (const uint8_t *)key, 1, stage->now);
        stage->options = budget_frame(stage->viewer, &link, stage->now, stage->encoder.demand,
                                      prompted && keys[0] != '\0');
        if (stage->options.budget == 0)
            continue;
        stage_type(stage, "");
        link_send(&link, stage->frame_bytes, stage->now);
        check_frame(stage, stage->options.moved, faint_for);
        watched.frames_a_second += (double)FPS / frames;
        watched.moves += stage->options.moved;
    }
    watched.bytes_a_second = (double)link.sent * FPS / frames;
    stage_close(stage);
    return watched;
}

TEST(a_tour_leaves_no_outlines) {
    uint32_t moves = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *world = make_garden(seed, "");
        step_world(world, 1500);
        const Watched watched = watch(world, "T", UINT32_MAX, 16 * FPS);
        assert_between(watched.bytes_a_second, 0, CAP);
        assert_between(watched.frames_a_second, 10, FPS + 1);
        moves += watched.moves;
    }
    assert_true(moves >= 6);
}

TEST(nor_does_panning_and_zooming_without_a_pause) {
    const Watched watched = watch(make_garden(4, ""), "+\033[C\033[B", 3, 3 * FPS);
    assert_true(watched.moves >= 8);
}

TEST(the_soup_keeps_under_the_limit_with_no_stale_cells) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *world = make_world("soup", seed, "");
        step_world(world, 300);
        const Watched watched = watch(world, "", 1, 10 * FPS);
        assert_between(watched.bytes_a_second, 0, CAP);
        assert_between(watched.frames_a_second, 8, FPS + 1);
    }
}
