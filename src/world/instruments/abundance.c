#include "termarium/world/instruments/abundance.h"

#include "termarium/world/instruments/thinning.h"

void abundance_add(Abundance *abundance, uint64_t tick, const Lineage *lineage) {
    if (abundance->count == ABUNDANCE_CAPACITY) {
        abundance->count = thinning_apply(abundance->ticks, abundance->counts, sizeof(Headcount),
                                          abundance->count, CENSUS_INTERVAL);
    }
    Headcount count = {{0}, {0}};
    uint32_t smallest = 0;
    for (const Species *species = lineage->species; species < lineage->species + lineage->count;
         species++) {
        if (species->members <= count.members[smallest])
            continue;
        count.species[smallest] = species->id;
        count.members[smallest] = species->members;
        for (uint32_t slot = ABUNDANCE_SLOTS; slot-- > 0;)
            smallest = count.members[slot] <= count.members[smallest] ? slot : smallest;
    }
    abundance->ticks[abundance->count] = tick;
    abundance->counts[abundance->count++] = count;
}

void abundance_merge(Abundance *abundance, uint64_t from, uint64_t into) {
    for (Headcount *count = abundance->counts; count < abundance->counts + abundance->count;
         count++) {
        for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++)
            count->species[slot] = count->species[slot] == from ? into : count->species[slot];
    }
}

void abundance_visit(Abundance *abundance, uint64_t tick, Archive *archive) {
    archive->section = "abundance";
    abundance->count =
        thinning_visit_ticks(abundance->ticks, abundance->count, ABUNDANCE_CAPACITY, tick, archive);
    for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++) {
        archive_members(archive,
                        (RecordSpec){label_format("species.%u", slot).text, VALUE_U64, 0, 0x1p52},
                        &abundance->counts[0].species[slot], sizeof(Headcount), abundance->count);
        archive_members(archive,
                        (RecordSpec){label_format("members.%u", slot).text, VALUE_U32, 0, 1e8},
                        &abundance->counts[0].members[slot], sizeof(Headcount), abundance->count);
    }
}
