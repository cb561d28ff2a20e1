/* A day of each world but the default garden, which week.c has: its story says nothing false. */
#include "support/ages.h"
#include "support/audit.h"

static void audit_a_day(World *world, double *figures) {
    Audit *audit = audit_open(world);
    while (world->tick < UINT64_C(24) * HOUR) {
        world_step(world);
        audit_look(audit, world);
    }
    figures[0] = audit_close(audit, world, true).faults;
}

static void assert_true_story(const char *kind, const char *settings) {
    assert_between(survey_world(kind, settings, 1, audit_a_day).figure[0].at[0], 0, 0);
}

TEST(a_tank_is_told_truly) {
    assert_true_story("aquarium", "preset=wild");
}

TEST(a_mould_is_told_truly) {
    assert_true_story("slime", "");
}

TEST(a_meadow_is_told_truly) {
    assert_true_story("garden", "preset=meadow");
}

TEST(a_soup_is_told_truly) {
    assert_true_story("soup", "");
}
