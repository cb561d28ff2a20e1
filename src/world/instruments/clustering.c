/* Species that are told apart by their genes: two-means on a sample of each one's genomes. */
#include "speciation.h"

#include <stdlib.h>
#include <string.h>

/* A trait's whole range weighs as much as this change in any other gene. */
#define TRAIT_SPAN 14.0f

enum { MOST_SAMPLES = 64, LEAST_SIDE = 3, REFINEMENTS = 2 };

typedef float Quad __attribute__((vector_size(16)));

/* Genomes as points: traits rescaled, and padded with zeros to whole quads. */
typedef struct {
    World *world;
    uint32_t genes, quads;
    Quad *samples, *centres[2], *spare;
} Space;

static void locate(const Space *space, uint32_t individual, Quad *point) {
    const Traits traits = world_traits(space->world);
    float *genes = (float *)point;
    space->world->kind->genomes->read(space->world, individual, genes);
    for (uint32_t trait = 0; trait < traits.count; trait++) {
        const Trait *row = &traits.rows[trait];
        genes[trait] *= row->is_marker ? 0 : TRAIT_SPAN / (row->high - row->low);
    }
}

/* The mean squared difference of a gene. */
static float gap(const Space *space, const Quad *a, const Quad *b) {
    Quad sums = {0};
    for (uint32_t quad = 0; quad < space->quads; quad++)
        sums += (a[quad] - b[quad]) * (a[quad] - b[quad]);
    return (sums[0] + sums[1] + sums[2] + sums[3]) / (float)space->genes;
}

static Quad *sample_at(const Space *space, uint32_t sample) {
    return space->samples + (size_t)sample * space->quads;
}

static const Quad *farthest_from(const Space *space, const Quad *point, uint32_t count) {
    const Quad *farthest = point;
    float widest = 0;
    for (uint32_t sample = 0; sample < count; sample++) {
        const float distance = gap(space, point, sample_at(space, sample));
        farthest = distance > widest ? sample_at(space, sample) : farthest;
        widest = max_f(widest, distance);
    }
    return farthest;
}

static uint32_t side_of(const Space *space, const Quad *point) {
    return gap(space, point, space->centres[1]) < gap(space, point, space->centres[0]);
}

/* Leaves the two centres in the space. Returns the smaller side, or -1 if they are one cluster. */
static int32_t find_clusters(const Space *space, uint32_t count, float distance) {
    const size_t bytes = space->quads * sizeof(Quad);
    const Quad *pole = farthest_from(space, sample_at(space, 0), count);
    memcpy(space->centres[0], pole, bytes);
    memcpy(space->centres[1], farthest_from(space, pole, count), bytes);
    uint32_t sides[MOST_SAMPLES] = {0};
    uint32_t sizes[2] = {0};
    for (uint32_t round = 0; round < REFINEMENTS; round++) {
        sizes[0] = sizes[1] = 0;
        for (uint32_t sample = 0; sample < count; sample++)
            sizes[sides[sample] = side_of(space, sample_at(space, sample))]++;
        memset(space->centres[0], 0, 2 * bytes);
        for (uint32_t sample = 0; sample < count; sample++) {
            const float share = 1 / (float)sizes[sides[sample]];
            for (uint32_t quad = 0; quad < space->quads; quad++)
                space->centres[sides[sample]][quad] += sample_at(space, sample)[quad] * share;
        }
    }
    float scatter = 0;
    for (uint32_t sample = 0; sample < count; sample++)
        scatter +=
            gap(space, sample_at(space, sample), space->centres[sides[sample]]) / (float)count;
    const float between = gap(space, space->centres[0], space->centres[1]);
    const bool distinct =
        min_u32(sizes[0], sizes[1]) >= LEAST_SIDE && between > max_f(distance * distance, scatter);
    return distinct ? sizes[1] < sizes[0] : -1;
}

static void try_split(const Space *space, uint64_t id, uint32_t *members, uint32_t count) {
    World *world = space->world;
    const uint32_t samples = min_u32(count, MOST_SAMPLES);
    for (uint32_t sample = 0; sample < samples; sample++)
        locate(space, members[(uint64_t)sample * count / samples], sample_at(space, sample));
    const int32_t side = find_clusters(space, samples, world->kind->species->distance(world));
    uint32_t leaving = 0;
    for (uint32_t member = 0; side >= 0 && member < count; member++) {
        const uint32_t individual = members[member];
        locate(space, individual, space->spare);
        if (side_of(space, space->spare) == (uint32_t)side) {
            members[member] = members[leaving];
            members[leaving++] = individual;
        }
    }
    if (leaving >= ESTABLISHED_MEMBERS && leaving < count)
        lineage_split(world, id, (Members){members, leaving},
                      (Members){members + leaving, count - leaving});
}

void speciate_by_clusters(World *world) {
    const Lineage *lineage = &world->lineage;
    const uint32_t species_count = lineage->count;
    Roll roll = roll_call(world);
    Space space = {.world = world, .genes = world->kind->genomes->gene_count(world)};
    space.quads = round_up(space.genes, 4) / 4;
    space.samples = memory_zeroed((size_t)(MOST_SAMPLES + 3) * space.quads, sizeof(Quad));
    space.centres[0] = sample_at(&space, MOST_SAMPLES);
    space.centres[1] = sample_at(&space, MOST_SAMPLES + 1);
    space.spare = sample_at(&space, MOST_SAMPLES + 2);
    for (uint32_t row = 0; row < species_count; row++) {
        const Members members = roll.species[row];
        if (members.count >= 2 * ESTABLISHED_MEMBERS)
            try_split(&space, lineage->species[row].id, members.indexes, members.count);
    }
    free(space.samples);
    roll_free(&roll);
}
