#include "aquarium.h"

#include <inttypes.h>
#include <string.h>

/* With more fish than this in a tank of the usual size, all are shown smaller. */
#define ROOMY_COUNT 16.0f
#define FAR_SCALE 0.62f
#define FRY_SCALE 0.35f

Fish *tank_add_fish(World *world, const Pedigree *pedigree, Rng *rng) {
    Tank *tank = tank_of(world);
    if (tank->count == MOST_FISH)
        return NULL;
    tank->fish = memory_reserved(tank->fish, &tank->capacity, tank->count + 1, sizeof(Fish));
    Fish *fish = &tank->fish[tank->count++];
    *fish =
        (Fish){.id = ++tank->last_id, .depth = pedigree->genes[G_SHYNESS], .pedigree = *pedigree};
    fish->tag = label_format("fish_%" PRIu64 "_%" PRIu64, world->seed, fish->id);
    fish->x = rng_between(rng, 0.12f, 0.88f) * world_span(world).x;
    fish->y = lerp(floor_at(world, 1), SURFACE,
                   rng_between(rng, 0.05f, 0.3f) + 0.6f * pedigree->genes[G_VERTICAL_PREFERENCE]);
    fish->course = fish->facing = rng_chance(rng, 0.5f) ? 1 : -1;
    fish->tail = rng_unit(rng);
    fish->fins = rng_unit(rng);
    if (pedigree->name.text[0] == '\0')
        fish->pedigree.name = name_invent(world->seed + fish->id, rng);
    tank->generation = max_u32(tank->generation, pedigree->generation);
    return fish;
}

void tank_add_wild_fish(World *world, uint32_t count, Rng *rng) {
    for (uint32_t added = 0; added < count; added++) {
        Pedigree wild = {0};
        genes_from_wild(&wild, rng);
        tank_add_fish(world, &wild, rng);
    }
}

void tank_remove_fish(World *world, const Fish *fish) {
    Tank *tank = tank_of(world);
    const size_t index = (size_t)(fish - tank->fish);
    memmove(tank->fish + index, tank->fish + index + 1, (--tank->count - index) * sizeof(Fish));
}

Fish *tank_find_fish(const World *world, uint64_t id) {
    const Tank *tank = tank_seen(world);
    Fish *first = tank->fish;
    for (uint32_t left = tank->count; left > 1; left -= left / 2)
        first += first[left / 2].id <= id ? left / 2 : 0;
    return tank->count > 0 && first->id == id ? first : NULL;
}

float tank_fish_scale(const World *world, const Fish *fish) {
    const float room = ROOMY_COUNT * world_roominess(world) / (float)tank_seen(world)->count;
    const float grown = 1 - min_f((float)fish->fry / TICKS_PER_MINUTE, 1);
    return lerp(1, FAR_SCALE, fish->depth) * lerp(FRY_SCALE, 1, grown) *
           min_f(0.15f + 0.85f * sqrtf(room), 1);
}

/* Each is followed by a byte that no text has. */
static void visit_labels(Tank *tank, const char *name, size_t offset, Archive *archive) {
    Buffer joined = {0};
    for (uint32_t index = 0; !archive_reading(archive) && index < tank->count; index++)
        buffer_format(&joined, "%s\xff", (const char *)&tank->fish[index] + offset);
    archive_buffer(archive, name, &joined);
    const char *text = buffer_text(&joined);
    for (uint32_t index = 0; archive_reading(archive) && index < tank->count; index++) {
        const size_t length = strcspn(text, "\xff");
        if (!archive_check(archive, text[length] != '\0' && length < sizeof(Label), name,
                           "is cut short, or holds too long a name"))
            break;
        memcpy((char *)&tank->fish[index] + offset, text, length);
        text += length + 1;
    }
    buffer_free(&joined);
}

/* A record for each gene, so that one added later takes its default in older fish. */
static void visit_genes(Tank *tank, Archive *archive) {
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        const Trait *trait = &fish_traits[gene];
        const Label name = label_format("gene.%s", trait->name);
        const Label origin = label_format("origin.%s", trait->name);
        const size_t at = offsetof(Fish, pedigree);
        const Member members[] = {{{name.text, VALUE_F32, trait->low, trait->high},
                                   at + offsetof(Pedigree, genes) + gene * sizeof(float)},
                                  {{origin.text, VALUE_U8, 0, ORIGIN_COUNT - 1},
                                   at + offsetof(Pedigree, origins) + gene}};
        for (uint32_t index = 0; archive_reading(archive) && index < tank->count; index++)
            tank->fish[index].pedigree.genes[gene] = trait->usual;
        if (archive_has(archive, name.text))
            archive_structs(archive, members, COUNT_OF(members), tank->fish, sizeof(Fish),
                            tank->count);
    }
}

static void visit_fish(World *world, Archive *archive) {
    Tank *tank = tank_of(world);
    const Point span = world_span(world);
    tank->count = archive_length(archive, "id", tank->count, MOST_FISH);
    if (archive_reading(archive)) {
        tank->fish = memory_zeroed(tank->count, sizeof(Fish));
        tank->capacity = tank->count;
    }
    const Member members[] = {MEMBER(Fish, id, VALUE_U64, 1, (double)tank->last_id),
                              MEMBER(Fish, x, VALUE_F32, 0, span.x),
                              MEMBER(Fish, y, VALUE_F32, 0, span.y),
                              MEMBER(Fish, depth, VALUE_F32, 0, 1),
                              MEMBER(Fish, vx, VALUE_F32, -10, 10),
                              MEMBER(Fish, vy, VALUE_F32, -10, 10),
                              MEMBER(Fish, course, VALUE_F32, -1, 1),
                              MEMBER(Fish, facing, VALUE_F32, -1, 1),
                              MEMBER(Fish, tail, VALUE_F32, 0, 1),
                              MEMBER(Fish, fins, VALUE_F32, 0, 1),
                              MEMBER(Fish, lure_x, VALUE_F32, 0, span.x),
                              MEMBER(Fish, lure_y, VALUE_F32, 0, span.y),
                              MEMBER(Fish, lured, VALUE_U32, 0, 1),
                              MEMBER(Fish, kept, VALUE_U32, 0, 1),
                              MEMBER(Fish, age, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(Fish, children, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(Fish, fry, VALUE_U32, 0, TICKS_PER_MINUTE),
                              MEMBER(Fish, rest, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(Fish, mate, VALUE_U64, 0, (double)tank->last_id),
                              MEMBER(Fish, pedigree.generation, VALUE_U32, 0, tank->generation)};
    archive_structs(archive, members, COUNT_OF(members), tank->fish, sizeof(Fish), tank->count);
    for (uint32_t index = 1; index < tank->count; index++)
        archive_check(archive, tank->fish[index - 1].id < tank->fish[index].id, "id",
                      "is out of order");
    archive->unhashed = true;
    archive_optional(archive, (RecordSpec){"parent", VALUE_U64, 0, (double)tank->last_id},
                     (Fallback){NOBODY, true}, tank->count > 0 ? &tank->fish->parent : NULL,
                     sizeof(Fish), tank->count);
    archive->unhashed = false;
    visit_genes(tank, archive);
    visit_labels(tank, "name", offsetof(Fish, pedigree.name), archive);
    visit_labels(tank, "tag", offsetof(Fish, tag), archive);
    for (uint32_t forebear = 0; forebear < FOREBEARS; forebear++)
        visit_labels(tank, label_format("forebear.%u", forebear).text,
                     offsetof(Fish, pedigree.forebears) + forebear * sizeof(Label), archive);
}

void tank_visit(World *world, Archive *archive) {
    Tank *tank = tank_of(world);
    const Point span = world_span(world);
    archive_values(archive, (RecordSpec){"last_id", VALUE_U64, 0, 0x1p52}, &tank->last_id, 1);
    archive_values(archive, (RecordSpec){"births", VALUE_U64, 0, 0x1p52}, &tank->births, 1);
    archive_values(archive, (RecordSpec){"deaths", VALUE_U64, 0, 0x1p52}, &tank->deaths, 1);
    archive_values(archive, (RecordSpec){"meals", VALUE_U64, 0, 0x1p52}, &tank->meals, 1);
    archive_u32(archive, "stocked", &tank->stocked, 0, MOST_FISH);
    archive_u32(archive, "generation", &tank->generation, 0, UINT32_MAX);
    visit_fish(world, archive);

    archive->section = "decoration";
    const Member decoration[] = {MEMBER(Decoration, x, VALUE_F32, 0, span.x),
                                 MEMBER(Decoration, y, VALUE_F32, 0, span.y),
                                 MEMBER(Decoration, depth, VALUE_F32, 0, 1),
                                 MEMBER(Decoration, kind, VALUE_U32, 0, DECOR_COUNT - 1),
                                 MEMBER(Decoration, look, VALUE_U32, 0, UINT32_MAX)};
    tank->decoration_count = archive_length(archive, "x", tank->decoration_count, MOST_DECORATIONS);
    archive_structs(archive, decoration, COUNT_OF(decoration), tank->decorations,
                    sizeof(Decoration), tank->decoration_count);

    archive->section = "flake";
    const Member flake[] = {MEMBER(Flake, x, VALUE_F32, 0, span.x),
                            MEMBER(Flake, y, VALUE_F32, 0, span.y),
                            MEMBER(Flake, age, VALUE_U32, 0, UINT32_MAX)};
    tank->flake_count = archive_length(archive, "x", tank->flake_count, MOST_FLAKES);
    archive_structs(archive, flake, COUNT_OF(flake), tank->flakes, sizeof(Flake),
                    tank->flake_count);
}
