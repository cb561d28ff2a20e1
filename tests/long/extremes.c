#include "support/extremes.h"
#include "support/support.h"

#include "cli/cli.h"

/* Counts in the millions are left to the next test. */
TEST(every_parameter_keeps_running_at_each_end_of_its_range) {
    for (uint32_t index = 0; index < catalogue.count; index++)
        assert_in_range(check_extremes(catalogue.kinds[index], 1500, 60e6), 0, 2);
}

TEST(the_largest_counts_run_in_a_world_with_room_for_them) {
    static const char *const worlds[][2] = {
        {"garden", "size=40000x25000 warm_up=0 founders=1000000"},
        {"soup", "size=96000x54000 organisms=20000000"},
        {"soup", "size=96000x54000 food=20000000"}};
    for (uint32_t index = 0; index < COUNT_OF(worlds); index++) {
        World *world = make_world(worlds[index][0], 1, worlds[index][1]);
        step_world(world, 3);
        check_sound(world, worlds[index][1]);
        world_destroy(world);
    }
}
