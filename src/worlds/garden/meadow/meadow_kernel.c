#include "meadow.h"

#include "worlds/garden/creature/sensing.h"
#include "worlds/garden/creature/upkeep.h"

#define HUNTING_COST 0.0009f

void KERNEL(meadow_sense)(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    Pose poses[BATCH_VECTORS];
    Other peers[BATCH_VECTORS];
    for (Batch batch = batch_before(blocks); batch_next(&batch, blocks);) {
        take_poses(around, batch, poses);
        for (uint32_t at = 0; at < batch.vectors; at++) {
            fetch_peer(all, all->nearest[0] + poses[at].first, &peers[at]);
            fetch_column(all->gene[GENE_SIZE], &peers[at], peers[at].size);
        }
        for (uint32_t at = 0; at < batch.vectors; at++) {
            Floats senses[MEADOW_SENSE_COUNT];
            store_gap(all, poses[at].first, &peers[at],
                      sense_basics(around, &poses[at], &peers[at], senses));
            store_core_senses(all, poses[at].first, senses, MEADOW_SENSE_COUNT);
        }
    }
}

SIMD_INLINE Ints is_within_lunge(const Creatures *all, uint32_t first, float lunge) {
    return floats_load(all->gap + first) <
           BITING_GAP + lunge * gene(all, GENE_JAWS, first) * gene(all, GENE_SIZE, first);
}

void KERNEL(meadow_spend)(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    const Rates rates = rates_of(around->world);
    const bool wide_mouths = garden_switch(around->world, P_WIDE_MOUTHS);
    FOR_VECTORS(first, blocks) {
        const Floats size = gene(all, GENE_SIZE, first);
        const Floats speed = floats_load(all->speed + first);
        const Floats reach = gene(all, GENE_SENSE_DIST, first) * around->sight;
        const Ints hunting = is_hunting(around, first);
        const Floats resting =
            (0.0011f + 0.00075f * size + reach * rates.antenna_cost) * rates.metabolism;
        const Floats spent = with_factor(around, resting, all->resting_factor + first) +
                             0.0045f * speed * speed * (0.4f + 0.16f * size) * rates.movement_cost +
                             floats_where(hunting, floats_all(HUNTING_COST * rates.predation));
        floats_store(all->mouthful + first,
                     rates.mouthful *
                         (wide_mouths ? size * size * (1.0f / 16) : 0.6f + 0.12f * size));
        pay_and_intend(around, &rates, first, 1, spent,
                       hunting & is_within_lunge(all, first, rates.lunge));
    }
}

void KERNEL(meadow_pasture)(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    const int32_t reserve = field_level(world_param(around->world, P_ROOT_RESERVE));
    const float specialism = world_param(around->world, P_SPECIALISM);
    FOR_VECTORS(first, blocks) {
        ints_store(all->roots + first, ints_all(reserve));
        floats_store(all->benefit + first, 1.0f - specialism * gene(all, GENE_JAWS, first));
    }
}
