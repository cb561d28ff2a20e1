#include "ledger.h"

#include "garden.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

/* Far more than are born in one lifetime. */
enum { TRACES = 1 << 20 };

const char *const ledger_way_names[LEDGER_WAYS] = {"grazers", "filter feeders", "plants",
                                                   "hunters", "crushers",       "parasites"};
const char *const ledger_part_names[LEDGER_PARTS] = {"fins",   "shells", "spines",
                                                     "stings", "eyes",   "arms"};

bool is_garden(const World *world) {
    return strcmp(world->kind->name, "garden") == 0;
}

static bool has_bodies(const World *world) {
    return is_garden(world) && garden_switch(world, P_BODIES);
}

uint32_t ledger_way_of(const World *world, uint32_t index) {
    return is_garden(world) ? creature_way(&garden_of(world)->creatures, index) : EVERYONE;
}

/* A bit for each organ that is a plain share of the body, and bit 0 for arms. */
static uint32_t organs_in(const World *world, const float *traits, float least_share) {
    float genes[BODY_GENE_COUNT];
    genes_unpack(&garden_of(world)->genes, traits, genes);
    const Body body = body_from_genes(genes);
    float area = 0;
    for (uint32_t place = 0; place < body.count; place++)
        area += body.segments[place].radius * body.segments[place].radius;
    uint32_t organs = body.symmetry > 1;
    for (const Segment *one = body.segments; one < body.segments + body.count; one++)
        organs |= (uint32_t)(one->radius * one->radius >= least_share * area) << one->organ;
    return organs;
}

uint32_t ledger_parts_in(const World *world, const float *traits) {
    static const Organ organs[LEDGER_PARTS] = {ORGAN_FIN,   ORGAN_PLATE, ORGAN_SPINE,
                                               ORGAN_STING, ORGAN_EYE,   ORGAN_NONE};
    const uint32_t has = has_bodies(world) ? organs_in(world, traits, 0.08f) : 0;
    uint32_t parts = 0;
    for (uint32_t part = 0; part < LEDGER_PARTS; part++)
        parts |= (has >> organs[part] & 1) << part;
    return parts;
}

bool ledger_is_built_for(const World *world, const float *traits, uint32_t way) {
    return !has_bodies(world) || way == EVERYONE ||
           (organs_in(world, traits, 0.02f) >> (ORGAN_MOUTH + way) & 1) != 0;
}

void ledger_read(const World *world, uint32_t index, float *genes) {
    if (world->kind->species != NULL)
        world->kind->species->read_traits(world, index, genes);
    else
        world->kind->genomes->read(world, index, genes);
}

bool ledger_feature(const World *world, uint32_t feature, uint32_t *trait) {
    const Narration *narration = world->kind->narration;
    const Traits traits = world_traits(world);
    return feature < narration->feature_count &&
           names_find(NAMES(traits.rows, traits.count), narration->features[feature].trait, trait);
}

static Account *account_of(Ledger *ledger, uint64_t species) {
    const uint32_t needed = max_u32((uint32_t)species + 1, ledger->account_count);
    ledger->accounts =
        memory_reserved(ledger->accounts, &ledger->account_room, needed, sizeof(Account));
    for (; ledger->account_count < needed; ledger->account_count++)
        ledger->accounts[ledger->account_count] = (Account){0};
    return &ledger->accounts[species];
}

static const Trace *trace_of(const Ledger *ledger, uint64_t id) {
    const Trace *trace = &ledger->traces[id % TRACES];
    return id != NOBODY && trace->id == id ? trace : NULL;
}

uint32_t ledger_line_of(const Ledger *ledger, uint64_t id) {
    return ledger->traces[id % TRACES].line;
}

static uint64_t root_of(const Ledger *ledger, uint64_t species) {
    while (species < ledger->account_count && ledger->accounts[species].parent != NOBODY)
        species = ledger->accounts[species].parent;
    return species;
}

/* As of the last census: its own, or its parent's. A line of 0 is not known yet. */
static Trace past_of(const Ledger *ledger, const Individual *one) {
    const Trace *own = trace_of(ledger, one->id);
    const Trace *known = own != NULL ? own : trace_of(ledger, one->parent);
    return known != NULL ? (Trace){one->id, known->species, known->line}
                         : (Trace){one->id, (uint32_t)one->species, 0};
}

static void note_member(Ledger *ledger, const World *world, uint64_t species, uint64_t former) {
    Account *account = account_of(ledger, species);
    if (account->peak == 0 && account->members == 0) {
        account->first = world->tick;
        account->made_up_name = species_made_up_name(lineage_find(&world->lineage, species));
    }
    if (account->peak == 0 && former != species && account->parent == NOBODY)
        account->parent = former;
    if (account->members++ == 0)
        account->name = species_name(lineage_find(&world->lineage, species));
    account->last = world->tick;
}

static void count_species(Ledger *ledger, const World *world) {
    const uint32_t population = world->kind->population(world);
    account_of(ledger, world->lineage.last_id);
    Trace *pasts = memory_zeroed(population, sizeof *pasts);
    uint32_t *unsplit = memory_zeroed(ledger->account_count, sizeof *unsplit);
    for (uint32_t species = 0; species < ledger->account_count; species++)
        ledger->accounts[species].members = 0;
    for (uint32_t index = 0; index < population; index++) {
        const Individual one = world->kind->individual(world, index);
        pasts[index] = past_of(ledger, &one);
        unsplit[pasts[index].species]++;
        note_member(ledger, world, one.species, pasts[index].species);
        pasts[index].species = (uint32_t)one.species;
    }
    for (Trace *past = pasts; past < pasts + population; past++) {
        past->line = past->line != 0 ? past->line : (uint32_t)root_of(ledger, past->species);
        ledger->traces[past->id % TRACES] = *past;
    }
    for (uint32_t species = 0; species < ledger->account_count; species++) {
        Account *account = &ledger->accounts[species];
        account->peak = max_u32(account->peak, account->members);
        account->peak_unsplit =
            max_u32(max_u32(account->peak_unsplit, account->peak), unsplit[species]);
        account->merged |= account->members == 0 && unsplit[species] > 0;
    }
    free(unsplit);
    free(pasts);
}

static void take_count(Ledger *ledger, const World *world) {
    ledger->counts = memory_reserved(ledger->counts, &ledger->count_room, ledger->count_count + 1,
                                     sizeof(Count));
    Count *count = &ledger->counts[ledger->count_count++];
    count->population = world->kind->population(world);
    count->reseeds = is_garden(world) ? (uint32_t)garden_of(world)->reseeds : 0;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++)
        count->deaths[cause] = (uint32_t)world->deaths.totals.by[cause];
}

static void note_death(Ledger *ledger, const Death *death) {
    Account *account = account_of(ledger, death->victim.species);
    const double kept = exp2(-(double)(death->tick - account->last_death) / MINUTE);
    account->last_death = death->tick;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++)
        account->deaths[cause] = account->deaths[cause] * kept + (cause == death->cause);
    struct Killer *place = account->killers;
    for (struct Killer *one = account->killers; one < account->killers + LEDGER_KILLERS; one++) {
        one->deaths *= kept;
        if (place->species != death->killer.species &&
            (one->species == death->killer.species || one->deaths < place->deaths))
            place = one;
    }
    if (death->killer.species != NOBODY)
        *place = (struct Killer){death->killer.species,
                                 1 + (place->species == death->killer.species ? place->deaths : 0)};
}

static void look_at_bodies(const World *world, Look *look) {
    uint32_t traits[LEDGER_FEATURES] = {0};
    for (uint32_t feature = 0; feature < LEDGER_FEATURES; feature++)
        ledger_feature(world, feature, &traits[feature]);
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        ledger_read(world, index, genes);
        const uint32_t way = ledger_way_of(world, index);
        const uint32_t parts = ledger_parts_in(world, genes);
        if (way != EVERYONE)
            look->builds[way] |= UINT64_C(1) << parts;
        for (uint32_t group = way;; group = EVERYONE) {
            const float weight = 1 / (float)++look->members[group];
            for (uint32_t part = 0; part < LEDGER_PARTS; part++)
                look->bearers[group][part] += (uint16_t)(parts >> part & 1);
            for (uint32_t row = 0; row < LEDGER_FEATURES; row++)
                look->means[group][row] = lerp(look->means[group][row], genes[traits[row]], weight);
            if (group == EVERYONE)
                break;
        }
    }
    free(genes);
}

typedef struct {
    uint32_t ways[LEDGER_WAYS + 1], habitats[MAX_HABITATS];
    bool has_heirs;
} Spread;

static void add_sighting(Ledger *ledger, Look *look, uint32_t species, const Spread *spreads) {
    Sighting sighting = {species, ledger->accounts[species].members, 0};
    for (uint32_t way = 1; way <= EVERYONE; way++) {
        if (spreads[species].ways[way] > spreads[species].ways[sighting.way])
            sighting.way = way;
    }
    for (uint32_t habitat = 0; habitat < MAX_HABITATS; habitat++) {
        if (spreads[species].habitats[habitat] > spreads[look->holders[habitat]].habitats[habitat])
            look->holders[habitat] = species;
    }
    ledger->sightings = memory_reserved(ledger->sightings, &ledger->sighting_room,
                                        ledger->sighting_count + 1, sizeof(Sighting));
    ledger->sightings[ledger->sighting_count++] = sighting;
    look->sightings++;
}

static void look_at_species(Ledger *ledger, const World *world, Look *look) {
    const SpeciesAbility *ability = world->kind->species;
    Spread *spreads = memory_zeroed(ledger->account_count, sizeof *spreads);
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        spreads[one.species].ways[ledger_way_of(world, index)]++;
        spreads[one.species]
            .habitats[ability->habitat_at ? ability->habitat_at(world, one.place) : 0]++;
        spreads[ledger_line_of(ledger, one.id)].has_heirs = true;
        look->largest = max_f(look->largest, 2 * one.radius);
        if (is_garden(world))
            look->links += (float)garden_of(world)->creatures.links[index];
    }
    look->links /= (float)max_u32(look->members[EVERYONE], 1);
    look->first_sighting = ledger->sighting_count;
    for (uint32_t species = 0; species < ledger->account_count; species++) {
        look->lines += spreads[species].has_heirs;
        if (ledger->accounts[species].members > 0)
            add_sighting(ledger, look, species, spreads);
    }
    free(spreads);
}

static void take_look(Ledger *ledger, const World *world) {
    ledger->looks =
        memory_reserved(ledger->looks, &ledger->look_room, ledger->look_count + 1, sizeof(Look));
    Look *look = &ledger->looks[ledger->look_count++];
    *look = (Look){0};
    if (world->kind->genomes == NULL) {
        look->crumbs = (float)stat_of(world, "crumbs");
        look->joined = (float)stat_of(world, "crumbs_connected");
        look->length = (float)stat_of(world, "length_over_mst");
        return;
    }
    look_at_bodies(world, look);
    if (world->kind->species != NULL)
        look_at_species(ledger, world, look);
    else
        ledger_look_at_fish(world, look);
}

/* The founders are the newcomers who have the very hue that the log gives. */
static void note_design(Ledger *ledger, const World *world, float hue) {
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        if (one.parent == NOBODY && one.hue == hue && account_of(ledger, one.species)->peak == 0)
            account_of(ledger, one.species)->designed = true;
    }
}

static void read_log(Ledger *ledger, const World *world) {
    static const char mark[] = " designed hue ";
    for (const char *at = buffer_text(&world->log) + ledger->log_read;
         (at = strstr(at, mark)) != NULL;)
        note_design(ledger, world, strtof(at += strlen(mark), NULL));
    ledger->log_read = world->log.length;
}

void ledger_keep(Ledger *ledger, const World *world) {
    read_log(ledger, world);
    const Deaths *deaths = &world->deaths;
    if (deaths->reported - ledger->deaths_read > RECENT_DEATHS)
        ledger->deaths_read = deaths->reported - RECENT_DEATHS;
    while (ledger->deaths_read < deaths->reported)
        note_death(ledger, &deaths->recent[ledger->deaths_read++ % RECENT_DEATHS]);
    const bool counts = world->tick % CENSUS_INTERVAL == 0;
    if (counts)
        take_count(ledger, world);
    if ((counts || world->tick == 1) && world->kind->species != NULL)
        count_species(ledger, world);
    if (world->tick == 1 || (world->tick > 0 && world->tick % LOOK_INTERVAL == 0))
        take_look(ledger, world);
}

Ledger ledger_open(const World *world) {
    Ledger ledger = {.traces = memory_zeroed(TRACES, sizeof(Trace))};
    ledger_keep(&ledger, world);
    return ledger;
}

void ledger_free(Ledger *ledger) {
    free(ledger->accounts);
    free(ledger->counts);
    free(ledger->looks);
    free(ledger->sightings);
    free(ledger->traces);
}

const Look *ledger_look(const Ledger *ledger, uint64_t tick) {
    return &ledger->looks[min_u32((uint32_t)(tick / LOOK_INTERVAL), ledger->look_count - 1)];
}

const Count *ledger_count(const Ledger *ledger, uint64_t tick) {
    return &ledger->counts[min_u32((uint32_t)(tick / CENSUS_INTERVAL), ledger->count_count - 1)];
}

Sighting ledger_sighting(const Ledger *ledger, const Look *look, uint64_t species) {
    for (uint32_t row = 0; row < look->sightings; row++) {
        if (ledger->sightings[look->first_sighting + row].species == species)
            return ledger->sightings[look->first_sighting + row];
    }
    return (Sighting){0};
}

Sighting ledger_largest(const Ledger *ledger, const Look *look, uint64_t except) {
    Sighting largest = {0};
    for (uint32_t row = 0; row < look->sightings; row++) {
        const Sighting one = ledger->sightings[look->first_sighting + row];
        largest = one.species != except && one.members > largest.members ? one : largest;
    }
    return largest;
}

bool ledger_descends(const Ledger *ledger, uint64_t species, uint64_t ancestor) {
    while (species > ancestor)
        species = ledger->accounts[species].parent;
    return species == ancestor;
}

bool ledger_is_designed(const Ledger *ledger, uint64_t species) {
    return species < ledger->account_count && ledger->accounts[root_of(ledger, species)].designed;
}
