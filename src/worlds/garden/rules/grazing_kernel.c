/* The parts of grazing in which nobody contends. */
#include "grazing.h"

#include "worlds/garden/creature/eating.h"
#include "worlds/garden/creature/lanes.h"

void KERNEL(meal_ration)(void *context, Part blocks) {
    const Surroundings *around = &((const Meal *)context)->around;
    const Creatures *all = around->creatures;
    garden_of(around->world)->fauna->pasture[around->isa](around, blocks);
    FOR_VECTORS(first, blocks) {
        ints_store(all->ration + first, ints_from(floats_load(all->mouthful + first)));
    }
}

void KERNEL(meal_digest)(void *context, Part blocks) {
    const Meal *meal = context;
    const Creatures *all = meal->around.creatures;
    FOR_VECTORS(first, blocks) {
        const Floats energy = floats_load(all->taken[meal->food] + first) * meal->worth *
                              floats_load(all->benefit + first);
        const Fullness before = {floats_load(all->energy + first), floats_load(all->meals + first),
                                 floats_load(all->diet + first)};
        const Fullness after = after_eating(before, energy, 0);
        floats_store(all->energy + first, after.energy);
        floats_store(all->meals + first, after.meals);
        floats_store(all->diet + first, after.diet);
    }
}
