#include "tables.h"

#define GENE_SWITCH(gene, name)                                                                    \
    [P_FIRST_GENE_SWITCH + (gene)] = {"evolve_" name, "Evolution", PARAM_ON_OFF(true),             \
                                      .help = "Whether " name " mutates"}

const Param soup_params[SOUP_PARAM_COUNT] = {
    [P_ORGANISMS] = {"organisms", "Population", PARAM_COUNTING(0, SOUP_MAX_POPULATION, 0, 5000),
                     .help = "How many start; raising it adds the difference", .per_area = true},
    [P_SPECIES] = {"species", "Population", PARAM_COUNTING(2, SOUP_MAX_SPECIES, 1, 5),
                   .help = "How many species start", .needs_new_world = true},
    [P_POPULATION_CAP] = {"population_cap", "Population",
                          PARAM_COUNTING(1, SOUP_MAX_POPULATION, 0, 2000000),
                          .help = "A safety limit: no births while this many are alive"},

    [P_FOOD] = {"food", "Food", PARAM_COUNTING(0, SOUP_MAX_POPULATION, 0, 2000),
                .help = "Pellets that a new world starts with", .per_area = true,
                .needs_new_world = true},
    [P_FOOD_RATE] = {"food_rate", "Food", PARAM_COUNTING(0, 2000000, 0, 2400),
                     .help = "Pellets that arrive each second, in the whole world",
                     .per_area = true},
    [P_PELLET_ENERGY] = {"pellet_energy", "Food", PARAM_RANGE(0.5, 10, 0.5, 3),
                         .help = "Energy in a pellet"},
    [P_OASES] = {"oases", "Food", PARAM_COUNTING(0, 8, 1, 4),
                 .help = "Rich patches, for each 1920x1080 of the world"},
    [P_OASIS_SHARE] = {"oasis_share", "Food", PARAM_RANGE(0, 1, 0.05, 0.3),
                       .needs = {WITH(P_OASES)},
                       .help = "Share of the pellets that land in an oasis"},

    [P_SWIM_SPEED] = {"swim_speed", "Life", PARAM_RANGE(0.3, 4, 0.1, 0.7),
                      .help = "Scales everyone's speed"},
    [P_START_SIZE] = {"start_size", "Life", PARAM_RANGE(1, 8, 0.5, 3),
                      .help = "Size of the young, who get twice this as energy"},
    [P_MAX_SIZE] = {"max_size", "Life", PARAM_RANGE(8, 40, 1, 18),
                    .help = "Size past which nothing grows"},
    [P_BREED_SIZE] = {"breed_size", "Life", PARAM_RANGE(5, 30, 0.5, 6),
                      .help = "Size at which an organism has young"},
    [P_OFFSPRING] = {"offspring", "Life", PARAM_COUNTING(1, 5, 1, 2),
                     .help = "Young in each brood"},
    [P_LIFESPAN] = {"lifespan", "Life", PARAM_RANGE(5, 120, 5, 30), .unit = "s",
                    .help = "Seconds, of 60 ticks, that a life can last"},
    [P_METABOLISM] = {"metabolism", "Life", PARAM_RANGE(0, 3, 0.05, 0.3),
                      .help = "Energy spent each second, before efficiency"},
    [P_GENE_COST] = {"gene_cost", "Life", PARAM_RANGE(0, 4, 0.1, 0.3),
                     .help = "Extra upkeep for speed, aggression and perception"},
    [P_CROWDING] = {"crowding", "Life", PARAM_RANGE(0, 0.1, 0.002, 0.032),
                    .help = "Energy lost each second to each neighbour of the same species"},

    [P_FOOD_CHAIN] = {"food_chain", "Predation", PARAM_ON_OFF(false),
                      .help = "Each species eats the next in a ring, whatever the sizes"},
    [P_EAT_RATIO] = {"eat_ratio", "Predation", PARAM_RANGE(1.05, 2, 0.05, 1.2),
                     .needs = {WITHOUT(P_FOOD_CHAIN)},
                     .help = "How many times larger than its prey a hunter must be"},
    [P_EAT_GAIN] = {"eat_gain", "Predation", PARAM_RANGE(0.1, 1, 0.05, 0.5),
                    .help = "Energy gained for each unit of the prey's size"},

    [P_FIRST_DRIVE +
        DRIVE_HUNT] = {"hunt", "Drives", PARAM_RANGE(0, 3, 0.1, 0.8), .help = "Pull towards prey"},
    [P_FIRST_DRIVE + DRIVE_FLEE] = {"flee", "Drives", PARAM_RANGE(0, 4, 0.1, 1.5),
                                    .help = "Push away from hunters"},
    [P_FIRST_DRIVE + DRIVE_FLOCK] = {"flock", "Drives", PARAM_RANGE(0, 4, 0.05, 2),
                                     .help = "Pull towards its own kind",
                                     .redefaulted = {VERSION_0_2_0, 0.4}},
    [P_FIRST_DRIVE + DRIVE_FEED] = {"feed", "Drives", PARAM_RANGE(0, 3, 0.1, 1.2),
                                    .help = "Pull towards the nearest pellet"},
    [P_FIRST_DRIVE + DRIVE_SEPARATE] = {"separate", "Drives", PARAM_RANGE(0, 2, 0.05, 0.6),
                                        .help = "Push away from whatever it is touching"},
    [P_ALIGN] = {"align", "Drives", PARAM_RANGE(0, 3, 0.1, 1),
                 .help = "Pull along the way that its own kind is swimming",
                 .added = {VERSION_0_2_0, 0}},

    [P_MUTATION_RATE] = {"mutation_rate", "Evolution", PARAM_RANGE(0, 0.5, 0.01, 0.15),
                         .help = "Chance that each of a child's genes changes"},
    [P_MUTATION_STRENGTH] = {"mutation_strength", "Evolution", PARAM_RANGE(0.005, 0.25, 0.005, 0.1),
                             .needs = {WITH(P_MUTATION_RATE)},
                             .help = "The most that a gene changes, either way"},
    GENE_SWITCH(GENE_SPEED, "speed"),
    GENE_SWITCH(GENE_AGGRESSION, "aggression"),
    GENE_SWITCH(GENE_EFFICIENCY, "efficiency"),
    GENE_SWITCH(GENE_PERCEPTION, "perception"),
};

const Param soup_view[SOUP_VIEW_COUNT] = {
    [V_GLOW] = {"glow", "View", PARAM_RANGE(0, 2, 0.1, 1), .help = "How brightly organisms glow"},
    [V_TRAIL_PERSISTENCE] = {"trail_persistence", "View", PARAM_RANGE(0.02, 0.98, 0.02, 0.6),
                             .help = "How long tails are"},
    [V_FOOD_GLOW] = {"food_glow", "View", PARAM_RANGE(0, 2, 0.1, 1),
                     .help = "How brightly pellets show"},
    [V_DEATH_PARTICLES] = {"death_particles", "View", PARAM_ON_OFF(true),
                           .help = "Sparks where something has been eaten", .key = "d"},
    [V_SHOW_OASES] = {"show_oases", "View", PARAM_ON_OFF(true), .help = "Tint the oases",
                      .key = "a"},
};

#define GENE_MEAN(gene, name)                                                                      \
    [S_FIRST_GENE_MEAN + (gene)] = {name "_mean", "Mean " name " gene", .unit = "value of the gene"}
#define SPECIES_COUNT(number)                                                                      \
    [S_FIRST_SPECIES + (number)-1] = {"species_" #number, "Members of species " #number,           \
                                      .unit = "organisms"}

const Stat soup_stats[SOUP_STAT_COUNT] = {
    [S_POPULATION] = {"population", "Organisms alive", NULL, .unit = "organisms"},
    [S_SPECIES] = {"species", "Species alive", NULL, .unit = "species"},
    [S_FOOD] = {"food", "Pellets waiting", "Pellets", .unit = "pellets"},
    [S_BIRTHS] = {"births", "Births since the start", "Births",
                  .unit = "organisms since the start"},
    [S_DEATHS] = {"deaths", "Deaths since the start", "Deaths",
                  .unit = "organisms since the start"},
    [S_KILLS] = {"kills", "Deaths by being eaten", "Eaten", .unit = "organisms since the start"},
    [S_GENERATION_MEAN] = {"generation_mean", "Mean generation of the living", NULL,
                           .unit = "generations"},
    [S_GENERATION_MAX] = {"generation_max", "Highest generation alive", "Top gen",
                          .unit = "generations"},
    [S_SIZE_MEAN] = {"size_mean", "Mean size", "Size", .unit = "size, in world units"},
    GENE_MEAN(GENE_SPEED, "speed"),
    GENE_MEAN(GENE_AGGRESSION, "aggression"),
    GENE_MEAN(GENE_EFFICIENCY, "efficiency"),
    GENE_MEAN(GENE_PERCEPTION, "perception"),
    SPECIES_COUNT(1),
    SPECIES_COUNT(2),
    SPECIES_COUNT(3),
    SPECIES_COUNT(4),
    SPECIES_COUNT(5),
    SPECIES_COUNT(6),
    SPECIES_COUNT(7),
    SPECIES_COUNT(8),
    SPECIES_COUNT(9),
    SPECIES_COUNT(10),
    SPECIES_COUNT(11),
    SPECIES_COUNT(12),
};

const Tool soup_tools[SOUP_TOOL_COUNT] = {
    [TOOL_FOOD] = {"food", "Drop 60 pellets", "p", .placed = true, .deed = "drop food"},
    [TOOL_GROUP] = {"group", "Drop 60 of the rarest species", "s", .placed = true,
                    .deed = "add more of the rarest species"},
    [TOOL_CATACLYSM] = {"cataclysm", "Kill nine organisms in ten", "c", .destructive = true,
                        .deed = "bring a cataclysm"},
    [TOOL_REMOVE] = {"remove", "Remove a species", .argument = "[WHO]", .culls = true,
                     .destructive = true, .deed = "remove organisms"},
};

const Trait soup_traits[SOUP_GENE_COUNT] = {
    [GENE_SPEED] = {"speed", "speed", GENE_LOW, GENE_HIGH, .is_marker = false},
    [GENE_AGGRESSION] = {"aggression", "aggression", GENE_LOW, GENE_HIGH, .is_marker = false},
    [GENE_EFFICIENCY] = {"efficiency", "efficiency", GENE_LOW, GENE_HIGH, .is_marker = false},
    [GENE_PERCEPTION] = {"perception", "perception", GENE_LOW, GENE_HIGH, .is_marker = false},
};
