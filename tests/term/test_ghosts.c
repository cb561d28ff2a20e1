/* Nothing is left behind on the terminal at the bandwidth that tmux and SSH start with. */
#include "support/stage.h"
#include "support/support.h"

#include "termarium/term/repaint.h"
#include "ui/terminal/budget.h"

#include <string.h>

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
    const uint32_t seeds = how_many(1, 3);
    uint32_t moves = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        World *world = make_garden(seed, "");
        step_world(world, 1500);
        const Watched watched = watch(world, "T", UINT32_MAX, 16 * FPS);
        assert_between(watched.bytes_a_second, 0, CAP);
        assert_between(watched.frames_a_second, 10, FPS + 1);
        moves += watched.moves;
    }
    assert_true(moves >= 2 * seeds);
}

TEST(nor_does_panning_and_zooming_without_a_pause) {
    const Watched watched = watch(make_garden(4, ""), "+\033[C\033[B", 3, 3 * FPS);
    assert_true(watched.moves >= 8);
}

TEST(the_soup_keeps_under_the_limit_with_no_stale_cells) {
    for (uint64_t seed = 1; seed <= how_many(1, 3); seed++) {
        World *world = make_world("soup", seed, "");
        step_world(world, 300);
        const Watched watched = watch(world, "", 1, how_many(5, 10) * FPS);
        assert_between(watched.bytes_a_second, 0, CAP);
        assert_between(watched.frames_a_second, 8, FPS + 1);
    }
}

static size_t bytes_to_change(Rgb from, Rgb to) {
    const Label change =
        label_format("\033[38;2;%d;%d;%dm", rgb_red(to), rgb_green(to), rgb_blue(to));
    return from == to ? 0 : strlen(change.text);
}

/* As zellij does, it writes out whole each row that differs from `passed_on`. */
static size_t repaint_rows(const Oracle *oracle, Cell passed_on[ROWS][COLUMNS]) {
    size_t total = 0;
    for (int32_t y = 0; y < ROWS; y++) {
        size_t bytes = 0;
        bool changed = false;
        Cell pen = {0};
        for (int32_t x = 0; x < COLUMNS; x++) {
            const Cell cell = oracle_cell(oracle, x, y);
            const Cell *old = &passed_on[y][x];
            changed |= cell.glyph != old->glyph || cell.fore != old->fore || cell.back != old->back;
            bytes += (cell.glyph < 0x80 ? 1 : 3) + bytes_to_change(pen.fore, cell.fore) +
                     bytes_to_change(pen.back, cell.back);
            pen = passed_on[y][x] = cell;
        }
        total += changed ? bytes : 0;
    }
    return total;
}

TEST(the_limit_holds_beyond_a_multiplexer_that_repaints_whole_rows) {
    enum { SECONDS = 10 };
    static Cell passed_on[ROWS][COLUMNS];
    Stage *stage = stage_open(make_garden(1, "warm_up=500"), COLUMNS, ROWS);
    Link link = link_open(0);
    link.cap = CAP;
    link.relayed = link.repaints_rows = true;
    size_t bytes = 0;
    for (uint32_t frame = 0; frame < SECONDS * FPS; frame++) {
        stage->now += 1.0 / FPS;
        viewer_advance(stage->viewer, stage->now, INFINITY);
        const EncodeOptions options =
            budget_frame(stage->viewer, &link, stage->now, stage->encoder.demand, frame % FPS == 0);
        if (options.budget == 0)
            continue;
        Buffer sent = {0};
        encode_for_link(&stage->encoder, viewer_render(stage->viewer), options, &link, &sent);
        link_send(&link, sent.length, stage->now);
        oracle_feed(&stage->oracle, sent.bytes, sent.length);
        bytes += repaint_rows(&stage->oracle, passed_on);
        buffer_free(&sent);
    }
    assert_between((double)bytes / SECONDS, 0.7 * CAP, 1.15 * CAP);
    stage_close(stage);
}
