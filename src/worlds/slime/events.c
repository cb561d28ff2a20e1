/* What is worth telling of a mould. Lengths are beside that of the minimum spanning tree. */
#include "slime.h"

#include "termarium/world/instruments/narration.h"

#define LEAN 1.25
#define SPRAWLING 1.8

static bool is_joined(const double *stats) {
    return stats[S_CRUMBS] >= 2 && stats[S_CRUMBS_CONNECTED] == stats[S_CRUMBS];
}

static bool is_trim(const double *stats) {
    return is_joined(stats) && stats[S_LENGTH_OVER_MST] < SPRAWLING;
}

static void watch_joining(World *world, const double *stats) {
    const bool joined = is_joined(stats);
    const Turn turn = story_watch(world, "joined", joined, !joined, LOOK_INTERVAL);
    const News news = {MILESTONE_NETWORK,
                       WEIGHT_NOTABLE + 20 * (float)fmin((double)turn.lasted / MINUTE, 1),
                       .ago = turn.ago + LOOK_INTERVAL};
    if (turn.turned && turn.now && turn.lasted < LOOK_INTERVAL)
        story_add(world, news,
                  "The mould reaches all %.0f crumbs, with veins over %.0f%% of the plate",
                  stats[S_CRUMBS], 100 * stats[S_VEIN_SHARE]);
    else if (turn.turned && turn.now)
        story_add(world, news, "All %.0f crumbs are joined, after %s apart", stats[S_CRUMBS],
                  label_time(turn.lasted).text);
    else if (turn.turned && stats[S_CRUMBS] >= 2)
        story_add(world, news, "Food is out of reach: the network joins only %.0f of %.0f crumbs",
                  stats[S_CRUMBS_CONNECTED], stats[S_CRUMBS]);
}

static void watch_length(World *world, const double *stats) {
    const double length = stats[S_LENGTH_OVER_MST];
    const bool shorter = is_joined(stats) && length < 0.98;
    const Turn lean =
        story_watch(world, "lean", is_trim(stats), length > 1.5 * SPRAWLING, 4 * LOOK_INTERVAL);
    if (lean.turned && lean.now)
        story_add(world, (News){MILESTONE_NETWORK, WEIGHT_NOTABLE + 10, .ago = lean.ago},
                  "The mould has pruned itself: its veins are %.2f times as long as the minimum "
                  "spanning tree",
                  length);
    const Turn beaten = story_watch(world, "beaten", shorter, length > 1.05, MINUTE / 2);
    if (beaten.turned && beaten.now)
        story_add(
            world, (News){MILESTONE_RECORD, WEIGHT_GREAT, .ago = beaten.ago},
            "The mould beats the minimum spanning tree: it joins %.0f crumbs with %.0f%% less vein",
            stats[S_CRUMBS], 100 * (1 - length));
}

static void watch_loops(World *world, const double *stats) {
    const double safe = stats[S_FAULT_TOLERANCE];
    const Turn turn = story_watch(world, "loops", is_trim(stats) && safe > 0.5, safe < 0.1, MINUTE);
    if (turn.turned && turn.now)
        story_add(world, (News){MILESTONE_NETWORK, WEIGHT_NOTABLE, .ago = turn.ago},
                  "The network keeps loops: along %.0f%% of it, one cut would strand nothing",
                  100 * safe);
}

/* Only a mould with little to join is judged by how much of the plate it covers. */
static void watch_cover(World *world, const double *stats) {
    const double cover = stats[S_VEIN_SHARE];
    const Turn turn = story_watch(world, "spread", cover > 0.08, cover < 0.04, 2 * LOOK_INTERVAL);
    if (turn.turned && !is_joined(stats))
        story_add(world, (News){MILESTONE_NETWORK, WEIGHT_SLIGHT + 10, .ago = turn.ago},
                  "The mould %s: veins cover %.0f%% of the plate",
                  turn.now ? "spreads" : "withdraws", 100 * cover);
}

static void look(World *world, const double *stats) {
    watch_joining(world, stats);
    watch_length(world, stats);
    watch_loops(world, stats);
    watch_cover(world, stats);
}

static Label era(const World *world, const double *stats) {
    (void)world;
    const double length = stats[S_LENGTH_OVER_MST];
    return label_format("%s", stats[S_CRUMBS] < 2  ? "wandering"
                              : !is_joined(stats)  ? "search"
                              : length > SPRAWLING ? "web"
                              : length < LEAN      ? "lean network"
                                                   : "network");
}

const Narration slime_narration = {.who = "filaments", .look = look, .era = era};
