/* Whatever is painted on a plate can be taken back. */
#include "support/stage.h"
#include "support/support.h"

#include "worlds/slime/slime.h"

#include <string.h>

static bool same_ground(const Slime *a, const Slime *b) {
    const size_t bytes = field_area(&a->walls) * sizeof *a->walls.cells;
    return memcmp(a->walls.cells, b->walls.cells, bytes) == 0 &&
           memcmp(a->light.cells, b->light.cells, bytes) == 0;
}

TEST(undo_takes_back_any_strokes_on_a_plate) {
    static const char *const brushes[] = {"wall", "light", "erase"};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const char *recipe =
            seed % 2 ? "size=96x64 agents=500" : "size=96x64 agents=500 layout=maze walled=on";
        World *fresh = make_world("slime", seed, recipe);
        Stage *stage = stage_open(make_world("slime", seed, recipe), 60, 20);
        Rng rng = {seed};
        for (uint32_t dab = 0; dab < 12; dab++) {
            const Point place = world_anywhere(fresh, &rng);
            stage_type(stage, label_format(":%s %g %g\r", brushes[dab % 3], place.x, place.y).text);
        }
        assert_false(same_ground(slime_seen(fresh), slime_seen(stage_world(stage))));
        stage_type(stage, "uuuuuuuuuuuuwLLLL");
        assert_contains(stage_type(stage, "u"), "Undid 'wall'");
        assert_true(same_ground(slime_seen(fresh), slime_seen(stage_world(stage))));
        world_destroy(fresh);
        stage_close(stage);
    }
}

TEST(undo_takes_back_a_control) {
    Stage *stage = stage_open(make_world("slime", 1, "size=96x64"), 60, 20);
    const Values before = stage_world(stage)->params;
    stage_type(stage, ":set agents 300\r:set agents 10000\r");
    assert_true(stage_world(stage)->params.at[P_AGENTS] != before.at[P_AGENTS]);
    const uint32_t many = slime_seen(stage_world(stage))->filaments.count;
    stage_type(stage, "u");
    assert_memory_equal(stage_world(stage)->params.at, before.at, sizeof before.at);
    assert_true(slime_seen(stage_world(stage))->filaments.count < many);
    stage_close(stage);
}
