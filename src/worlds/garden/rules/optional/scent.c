#include "scent.h"

#include "worlds/garden/creature/sensing.h"

/* How it is laid: as a mark that soon fades or, under the rule of trails, wide and worn by many. */
static const struct {
    float kept, deposit;
    int32_t radius;
} mark = {0.985f, 0.25f, 0}, trail = {0.99933f, 0.035f, 1};

static const Param params[] = {
    {"pheromones", "Encounters", PARAM_ON_OFF(false),
     .help = "Creatures can lay a fading scent and smell it"},
};

static void sense(const Surroundings *around, const Pose *pose) {
    const Floats smell =
        smell_at(around, cell_at(lattice_of(around->nutrient, around->span), pose->x, pose->y));
    store_senses(around, pose, SENSE_SMELL, &smell, 1);
}

static void lay(World *world) {
    Field *scent = &garden_of(world)->traces[RULE_SCENT];
    const Creatures *all = &garden_of(world)->creatures;
    const bool trails = garden_switch(world, P_TRAILS);
    const uint16_t deposit = field_level((trails ? trail : mark).deposit / SCENT_LIMIT);
    rules_fade(world, scent, (trails ? trail : mark).kept);
    for (uint32_t index = 0; index < all->count; index++) {
        if (!(all->intents[index] & INTENT_SCENT))
            continue;
        for (Disc disc =
                 field_disc(scent, (uint32_t)all->cell[index], (trails ? trail : mark).radius);
             disc_next(&disc);)
            field_add(&scent->cells[disc.cell], deposit);
    }
}

const Rule scent_rule = {RULE_ROWS(params), .trace = "scent", .sense = sense, .mark_water = lay};
