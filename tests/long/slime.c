#include "support/survey.h"

#include "termarium/world/command.h"
#include "worlds/slime/slime.h"

enum { SETTLED = 6000, LATE = 20000 };
enum { JOINED, LENGTH, DISTANCE, TOLERANCE, COVER, FIGURES };

static bool all_joined(const World *world) {
    return stat_of(world, "crumbs_connected") == stat_of(world, "crumbs");
}

static void observe_twice(World *world, double *figures) {
    for (uint32_t look = 0; look < 2; look++, figures += FIGURES) {
        step_world(world, look == 0 ? SETTLED : LATE - SETTLED);
        figures[JOINED] = all_joined(world);
        figures[LENGTH] = stat_of(world, "length_over_mst");
        figures[DISTANCE] = stat_of(world, "distance_over_mst");
        figures[TOLERANCE] = stat_of(world, "fault_tolerance");
        figures[COVER] = stat_of(world, "vein_share");
    }
}

static void report(const char *title, const Sample *figures, uint32_t tick) {
    static const char *const names[FIGURES] = {"", "length", "distance", "fault tolerance",
                                               "cover"};
    printf("measured: %s at %u: joined in %u of %u\n", title, tick,
           sample_count_within(figures[JOINED], 1, 1), figures[JOINED].count);
    for (uint32_t figure = LENGTH; figure < FIGURES; figure++)
        sample_report(label_format("%s at %u, %s", title, tick, names[figure]).text,
                      figures[figure]);
}

/* Anywhere at all, the seam included. */
static Point drop_crumb(World *world) {
    Rng rng = world_rng(world, UINT16_MAX, world->commands);
    const Command command = command_tool(TOOL_CRUMB, world_anywhere(world, &rng));
    command_apply(world, &command);
    return command.place;
}

static void observe_random_layout(World *world, double *figures) {
    for (uint64_t crumb = 0; crumb < 3 + world->seed % 8; crumb++)
        drop_crumb(world);
    observe_twice(world, figures);
}

TEST(random_layouts_are_joined_by_lean_networks) {
    const Survey usual = survey_world("slime", "crumbs=0", MOST_SEEDS, observe_random_layout);
    for (size_t look = 0; look < 2; look++) {
        const Sample *figures = usual.figure + look * FIGURES;
        report("random layouts", figures, look == 0 ? SETTLED : LATE);
        assert_true(sample_count_within(figures[JOINED], 1, 1) >= 0.95 * MOST_SEEDS);
        assert_true(sample_median(figures[LENGTH]) <= 1.15);
        assert_true(sample_median(figures[COVER]) < 0.08);
    }
    const Survey unpruned = survey_world("slime", "crumbs=0 pruning=0", 8, observe_random_layout);
    const Survey classic =
        survey_world("slime", "preset=classic crumbs=0", 8, observe_random_layout);
    report("without pruning", unpruned.figure + FIGURES, LATE);
    report("classic", classic.figure + FIGURES, LATE);
    assert_true(sample_count_within(classic.figure[FIGURES + JOINED], 1, 1) <= 2);
}

static double ticks_to_join(World *world) {
    const uint64_t start = world->tick;
    do
        step_world(world, 10);
    while (!all_joined(world) && world->tick < start + SETTLED);
    return (double)(world->tick - start);
}

enum { FIRST_JOINED, LEAN, REACHED, LEFT_OVER };

static void drop_and_remove(World *world, double *figures) {
    figures[FIRST_JOINED] = ticks_to_join(world);
    while (!(all_joined(world) && stat_of(world, "length_over_mst") <= 1.15) &&
           world->tick < SETTLED)
        step_world(world, 50);
    figures[LEAN] = (double)world->tick;
    step_world(world, 2000);
    const Command removal = command_tool(TOOL_REMOVE, drop_crumb(world));
    figures[REACHED] = ticks_to_join(world);
    step_world(world, 1000);
    command_apply(world, &removal);
    step_world(world, SETTLED);
    figures[LEFT_OVER] = all_joined(world) ? stat_of(world, "length_over_mst") : INFINITY;
}

TEST(a_later_crumb_is_reached_and_a_removed_one_is_left) {
    const Survey found = survey_world("slime", "", SEEDS, drop_and_remove);
    sample_report("ticks until three crumbs are joined", found.figure[FIRST_JOINED]);
    sample_report("ticks until their network is lean", found.figure[LEAN]);
    sample_report("ticks until a later crumb is reached", found.figure[REACHED]);
    sample_report("length after it is removed", found.figure[LEFT_OVER]);
    assert_int_equal(sample_count_within(found.figure[FIRST_JOINED], 0, 600), SEEDS);
    assert_int_equal(sample_count_within(found.figure[REACHED], 0, 2000), SEEDS);
    assert_true(sample_count_within(found.figure[LEFT_OVER], 0, 1.15) >= SEEDS * 3 / 4);
}

TEST(tokyo_is_joined_about_as_well_as_by_its_railway) {
    const Survey tokyo = survey_world("slime", "preset=tokyo", 10, observe_twice);
    for (size_t look = 0; look < 2; look++) {
        const Sample *figures = tokyo.figure + look * FIGURES;
        report("tokyo", figures, look == 0 ? SETTLED : LATE);
        assert_true(sample_count_within(figures[JOINED], 1, 1) >= 9);
        assert_true(sample_median(figures[LENGTH]) <= 1.8);
        assert_true(sample_median(figures[DISTANCE]) <= 0.9);
        assert_true(sample_median(figures[TOLERANCE]) >= 0.85);
    }
}

enum { COLUMNS = 10, ROOMS = COLUMNS * 6, UNREACHED = 1000 };

/* Whether the doorway from a room to the next one right or down is open, or else has a vein. */
static bool has_door(const World *world, int32_t room, bool down, bool by_vein) {
    const Slime *slime = slime_seen(world);
    const Square corner = {room % COLUMNS * MAZE_PITCH, room / COLUMNS * MAZE_PITCH};
    bool found = false;
    for (int32_t along = RIM; along < MAZE_PITCH - RIM; along++) {
        const uint32_t cell =
            square_cell(&slime->walls, (Square){corner.x + (down ? along : MAZE_PITCH - 1),
                                                corner.y + (down ? MAZE_PITCH - 1 : along)});
        found |= by_vein ? slime->trail.cells[cell] >= slime_level(world, P_VEIN_LEVEL)
                         : slime->walls.cells[cell] == 0;
    }
    return found;
}

/* Doors are numbered two to a room: right, then down. */
static int32_t room_beyond(int32_t door) {
    return door / 2 + (door % 2 ? COLUMNS : 1);
}

static bool passes(const World *world, int32_t door, bool by_vein) {
    return room_beyond(door) < ROOMS && has_door(world, door / 2, door % 2, by_vein);
}

typedef struct {
    int32_t to[ROOMS];
} Distances;

static Distances doors_from(const World *world, int32_t start, bool by_vein) {
    Distances doors;
    for (int32_t room = 0; room < ROOMS; room++)
        doors.to[room] = room == start ? 0 : UNREACHED;
    for (int32_t trial = 0; trial < 2 * ROOMS * ROOMS; trial++) {
        const int32_t door = trial % (2 * ROOMS);
        if (passes(world, door, by_vein)) {
            int32_t *near = &doors.to[door / 2];
            int32_t *far = &doors.to[room_beyond(door)];
            *far = min_i32(*far, *near + 1);
            *near = min_i32(*near, *far + 1);
        }
    }
    return doors;
}

enum { SHORTEST, ALONE };

static void solve_maze(World *world, double *figures) {
    step_world(world, SETTLED);
    const Distances out = doors_from(world, 0, false);
    const Distances back = doors_from(world, ROOMS - 1, false);
    figures[ALONE] = figures[SHORTEST] =
        all_joined(world) && doors_from(world, 0, true).to[ROOMS - 1] == back.to[0];
    for (int32_t door = 0; door < 2 * ROOMS; door++) {
        if (passes(world, door, true) &&
            1 + min_i32(out.to[door / 2] + back.to[room_beyond(door)],
                        back.to[door / 2] + out.to[room_beyond(door)]) >
                back.to[0])
            figures[ALONE] = false;
    }
}

TEST(the_shortest_route_through_the_maze_survives) {
    const Survey maze = survey_world("slime", "preset=maze", SEEDS, solve_maze);
    const uint32_t shortest = sample_count_within(maze.figure[SHORTEST], 1, 1);
    const uint32_t alone = sample_count_within(maze.figure[ALONE], 1, 1);
    printf("measured: a shortest route survives in %u of %d mazes, and no longer one in %u\n",
           shortest, SEEDS, alone);
    assert_true(shortest >= SEEDS * 3 / 4 && alone > SEEDS / 2);
}
