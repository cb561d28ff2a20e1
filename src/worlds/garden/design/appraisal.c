/* A design is born in a copy of the water, so that its figures are those that a tick would use. */
#include "appraisal.h"

#include "plain_habits.h"
#include "worlds/garden/rules/life.h"
#include "worlds/garden/rules/rule.h"
#include "worlds/garden/study/trial.h"

#include "termarium/base/ticks.h"
#include "termarium/world/guide/changes.h"
#include "termarium/world/instruments/roll.h"

#include <stdlib.h>

#define SAY(sentence, ...) text_append((sentence).text, sizeof(sentence).text, __VA_ARGS__)

/* Below these, a share of the gut or the power of an organ is worth a warning. */
#define DIVIDED_GUT 0.85f
#define WEAK_ORGAN 0.7f
#define BRISK_SPEED 1.5f

enum { MOST_NAMED = 2 };

/* The living that stand in some relation to a design, and the species that most of them are of. */
typedef struct {
    uint32_t count;
    const Species *chief[MOST_NAMED];
    uint32_t species_count;
} Company;

typedef struct {
    Powers powers;
    WayOfLife way; /* that it is best built for */
    float size, top_speed;
    float resting, hurrying; /* the energy that it spends in a tick */
    uint32_t slower;         /* how many of the living are */
    Company prey, hunters;
    uint32_t too_large; /* those that it could attack, were it larger or they smaller */
} Measures;

static float spent_at(Trial *trial, float speed) {
    const Surroundings around = surroundings_of(&trial->world);
    const Creatures *all = around.creatures;
    all->energy[0] = 0;
    all->speed[0] = speed;
    all->gap[0] = INFINITY;
    trial->garden.fauna->spend[around.isa](&around, (Part){.end = 1});
    return -all->energy[0] / (float)trial->garden.fauna->stride;
}

static bool can_attack(const Creatures *ours, uint32_t one, const Creatures *theirs,
                       uint32_t other) {
    bool can = false;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        can |= theirs->girth[weapon][other] < ours->gape[weapon][one];
    return can;
}

/* `counts` are by row of the lineage. */
static Company company_of(const World *world, uint32_t *counts) {
    const Lineage *lineage = &world->lineage;
    Company company = {0};
    for (uint32_t row = 0; row < lineage->count; row++) {
        company.count += counts[row];
        company.species_count += counts[row] > 0;
    }
    for (uint32_t place = 0; place < min_u32(company.species_count, MOST_NAMED); place++) {
        uint32_t most = 0;
        for (uint32_t row = 1; row < lineage->count; row++)
            most = counts[row] > counts[most] ? row : most;
        company.chief[place] = &lineage->species[most];
        counts[most] = 0;
    }
    return company;
}

static void meet_everyone(const World *world, const Creatures *design, Measures *measures) {
    const Creatures *all = &garden_of(world)->creatures;
    const uint32_t rows = world->lineage.count;
    uint32_t *prey = memory_zeroed(rows, 2 * sizeof *prey);
    uint32_t *hunters = prey + rows;
    const bool preys = world_param(world, P_PREDATION_POWER) > 0;
    for (uint32_t index = 0; index < all->count; index++) {
        const Species *species = lineage_find(&world->lineage, all->species[index]);
        measures->slower += all->top_speed[index] < measures->top_speed;
        if (species == NULL)
            continue;
        const ptrdiff_t row = species - world->lineage.species;
        const bool edible = can_attack(design, 0, all, index);
        prey[row] += preys && edible;
        hunters[row] += preys && can_attack(all, index, design, 0);
        measures->too_large += !edible && measures->way >= WAY_HUNTER &&
                               all->girth[measures->way - WAY_HUNTER][index] < INFINITY;
    }
    measures->prey = company_of(world, prey);
    measures->hunters = company_of(world, hunters);
    free(prey);
}

static Measures measure(const World *world, const float *genes) {
    Rng rng = {0};
    Trial *trial = trial_open(world, &rng);
    const Creatures *design = &trial->garden.creatures;
    trial->world.params.at[P_POPULATION_CAP] = 1;
    garden_put_genome(&trial->world, genes, &(Point){0, 0}, 1, &rng);
    const Body body = body_of(design, 0);
    Measures measures = {body_powers(&body), .size = body_size(&body),
                         .top_speed = design->top_speed[0], .resting = spent_at(trial, 0),
                         .hurrying = spent_at(trial, design->top_speed[0])};
    const float *guts = &measures.powers.power[ORGAN_MOUTH];
    for (WayOfLife way = 0; way < WAY_COUNT; way++)
        measures.way = guts[way] > guts[measures.way] ? way : measures.way;
    meet_everyone(world, design, &measures);
    trial_close(trial);
    return measures;
}

/* Such as "212 here: Velarix, Morodon and others". */
static Sentence company_words(const Company *company) {
    Sentence words = sentence_format("%s here: ", label_count(company->count).text);
    const uint32_t count = min_u32(company->species_count, MOST_NAMED + 1);
    for (uint32_t place = 0; place < count; place++)
        SAY(words, "%s%s", list_joint(place, count),
            place < MOST_NAMED ? species_name(company->chief[place]).text : "others");
    return words;
}

static Sentence food_words(const World *world, const Measures *measures) {
    const float *power = &measures->powers.power[ORGAN_MOUTH];
    Sentence words = {{0}};
    for (WayOfLife way = 0; way < WAY_HUNTER; way++) {
        if (power[way] > 0)
            SAY(words, "%s%s", words.text[0] != '\0' ? ", " : "",
                world_livelihood(world, 1 + way)->food);
    }
    if (measures->prey.count > 0)
        SAY(words, "%s%s", words.text[0] != '\0' ? ", and " : "",
            company_words(&measures->prey).text);
    if (words.text[0] == '\0')
        SAY(words, power[measures->way] > 0 ? "nothing that lives here"
                                            : "nothing: it has no organ to feed with");
    return words;
}

/* In seconds. */
static double lasts(float spent) {
    return ENERGY_LIMIT / spent / TICKS_PER_SECOND;
}

void garden_appraise(const World *world, const float *genes, Appraisal *appraisal) {
    const Measures measures = measure(world, genes);
    const uint32_t population = garden_of(world)->creatures.count;
    Sentence speed = sentence_format("%.2f", measures.top_speed);
    if (population > 0)
        SAY(speed, ", faster than %u%% here", 100 * measures.slower / population);
    *appraisal = (Appraisal){
        min_f(measures.top_speed / BRISK_SPEED, 1),
        measures.size / LARGEST_SIZE,
        {{"Speed", speed},
         {"Upkeep", measures.resting > 0
                        ? sentence_format("a belly lasts %.0f s, or %.0f flat out",
                                          lasts(measures.resting), lasts(measures.hurrying))
                        : sentence_format("none, at rest")},
         {"Can eat", food_words(world, &measures)},
         {"Eaten by", measures.hunters.count > 0 ? company_words(&measures.hunters)
                                                 : sentence_format("nothing that lives here")}}};
}

/* What those who manage to live in the same way are like. */
static Sentence rival_words(const World *world, WayOfLife way) {
    const Creatures *all = &garden_of(world)->creatures;
    const char *noun = world_livelihood(world, 1 + way)->noun;
    Members rivals = {memory_zeroed(all->count, sizeof(uint32_t)), 0};
    for (uint32_t index = 0; index < all->count; index++) {
        if (creature_way(all, index) == way)
            rivals.indexes[rivals.count++] = index;
    }
    Sentence words = sentence_format(
        "No %s lives here just now: try another way to feed, or another garden.", noun);
    if (rivals.count > 0) {
        const uint32_t typical = members_typical(world, rivals);
        const Body body = body_of(all, typical);
        words = sentence_format("Copy a %s that lives here (%s; size %.0f, speed %.1f, antennae "
                                "%.0f), or take its brain.",
                                noun, body_plan_words(body_plan(&body)).text, body_size(&body),
                                all->top_speed[typical], all->gene[GENE_SENSE_DIST][typical]);
    }
    free(rivals.indexes);
    return words;
}

/* The first habit that serves its way of life, and that it lacks; or PLAIN_HABIT_COUNT. */
static uint32_t habit_wanted(const World *world, const float *genes, WayOfLife way) {
    static const uint32_t serving[WAY_COUNT][2] = {
        [WAY_GRAZER] = {HABIT_FOOD, HABIT_SPACE}, [WAY_FILTER] = {HABIT_FOOD, HABIT_SHOAL},
        [WAY_PLANT] = {HABIT_REST, HABIT_REST},   [WAY_HUNTER] = {HABIT_PREY, HABIT_RUSH},
        [WAY_CRUSHER] = {HABIT_PREY, HABIT_RUSH}, [WAY_PARASITE] = {HABIT_PREY, HABIT_RUSH}};
    for (uint32_t place = 0; place < COUNT_OF(*serving); place++) {
        if (!plain_habit_is_on(world, genes, serving[way][place]))
            return serving[way][place];
    }
    return PLAIN_HABIT_COUNT;
}

static Sentence hunger_words(const World *world, const float *genes, const Measures *measures) {
    const Organ organ = ORGAN_MOUTH + measures->way;
    const uint32_t habit = habit_wanted(world, genes, measures->way);
    if (measures->powers.power[organ] == 0)
        return sentence_format("It has no organ to feed with.");
    Sentence words = {{0}};
    if (measures->powers.share[organ] < DIVIDED_GUT)
        SAY(words, " Its feeding organs share one gut, so each is weak: keep to one kind.");
    else if (measures->powers.power[organ] < WEAK_ORGAN)
        SAY(words, " Its %s is too small, or badly placed.", organ_words[organ]);
    if (measures->too_large > measures->prey.count)
        SAY(words, measures->way == WAY_PARASITE ? " Most hosts are too small for it: shrink it."
                                                 : " Most prey are too large for it: grow it.");
    if (habit < PLAIN_HABIT_COUNT)
        SAY(words, " It may need the habit '%s'.", plain_habit_dial(world, genes, habit).name.text);
    return words.text[0] != '\0' ? sentence_format("%s", words.text + 1)
                                 : rival_words(world, measures->way);
}

Sentence garden_advise(const World *world, const float *genes, DeathCause cause) {
    if (cause == DEATH_SWALLOWED)
        return sentence_format("Size, spines, plates or a sting would make it harder to swallow.");
    if (cause == DEATH_CRUSHED)
        return sentence_format("Claws grip only plants, plates and spines; size or a sting helps.");
    if (cause == DEATH_DRAINED)
        return sentence_format("Plates or a sting would put suckers off.");
    const Measures measures = measure(world, genes);
    return hunger_words(world, genes, &measures);
}
