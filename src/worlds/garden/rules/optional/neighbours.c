/* Creatures sense their second and third nearest peers too. */
#include "worlds/garden/creature/sensing.h"
#include "worlds/garden/rules/rule.h"

enum { SENSES_EACH = 4 };

static const Param params[] = {
    {"neighbours", "Extensions", PARAM_COUNTING(1, GRID_MAX_RANKS, 1, 1),
     .help = "How many of its nearest neighbours a creature senses", .needs_new_world = true,
     .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"2nd_near", RANGE_POSITIVE, "2nd_near", READS_AMOUNT, "2nd peer", "2nd peer close", NULL,
     "near two others", .full = 1, .fades = true},
    {"2nd_right", RANGE_BALANCED, "2nd_near", .reads = READS_SINE},
    {"2nd_ahead", RANGE_BALANCED, "2nd_near", .reads = READS_COSINE},
    {"2nd_kin", RANGE_POSITIVE, "2nd_near", READS_QUALITY, "2nd kin", "2nd peer is kin",
     "2nd peer is strange", "when its 2nd peer is kin", .rest = 0.65f, .full = 1},
    {"3rd_near", RANGE_POSITIVE, "3rd_near", READS_AMOUNT, "3rd peer", "3rd peer close", NULL,
     "in a crowd", .full = 1, .fades = true},
    {"3rd_right", RANGE_BALANCED, "3rd_near", .reads = READS_SINE},
    {"3rd_ahead", RANGE_BALANCED, "3rd_near", .reads = READS_COSINE},
    {"3rd_kin", RANGE_POSITIVE, "3rd_near", READS_QUALITY, "3rd kin", "3rd peer is kin",
     "3rd peer is strange", "when its 3rd peer is kin", .rest = 0.65f, .full = 1},
};

static uint32_t ranks_of(const World *world) {
    return (uint32_t)world->params.at[P_NEIGHBOURS];
}

static void shape_brain(const World *world, BrainShape *shape) {
    brain_shape_add_senses(shape, senses, SENSES_EACH * (ranks_of(world) - 1));
}

static void seek(const World *world, NearestQuery *query) {
    query->ranks = ranks_of(world);
}

static void sense(const Surroundings *around, const Pose *pose) {
    const Creatures *all = around->creatures;
    for (uint32_t rank = 1; rank < ranks_of(around->world); rank++) {
        Other peer;
        Floats levels[SENSES_EACH];
        fetch_peer(all, all->nearest[rank] + pose->first, &peer);
        sight_peer(around, pose, pose->reach * NOTICE_IN_REACHES, &peer, levels);
        store_senses(around, pose,
                     first_sense_of(around, RULE_NEIGHBOURS) + SENSES_EACH * (rank - 1), levels,
                     SENSES_EACH);
    }
}

const Rule neighbours_rule = {RULE_ROWS(params), .shape_brain = shape_brain, .seek = seek,
                              .sense = sense};
