#include "tables.h"

static const char *const background_names[BACKGROUND_COUNT] = {"ocean", "lagoon", "river",
                                                               "deep",  "sunset", "blackwater"};

const char *const decor_names[DECOR_COUNT] = {"kelp",   "grass",   "sword", "fern",
                                              "coral",  "anemone", "rock",  "driftwood",
                                              "castle", "chest",   "shell"};

const Param aquarium_params[AQUARIUM_PARAM_COUNT] = {
    [P_FISH] = {"fish", "Tank", PARAM_COUNTING(0, MOST_FISH, 0, 10),
                .help =
                    "Fish at the start; raising it adds wild ones, and lowering it removes none",
                .per_area = true},
    [P_BACKGROUND] = {"background", "Tank", PARAM_ONE_OF(background_names, BACKGROUND_COUNT, 0),
                      .help = "The water and the light", .key = "a"},
    [P_SAND] = {"sand", "Tank", PARAM_ON_OFF(true), .help = "Sand on the floor", .key = "s"},
    [P_DECORATIONS] = {"decorations", "Tank", PARAM_COUNTING(0, MOST_DECORATIONS, 1, 12),
                       .help = "Plants and ornaments at the start", .per_area = true,
                       .needs_new_world = true},
    [P_ROOM] = {"room", "Tank", PARAM_RANGE(0, 2, 0.1, 1),
                .help =
                    "How much water each fish keeps to itself; at 0 they swim through each other",
                .added = {VERSION_0_2_0, 0}},
    [P_MUTATION_RATE] = {"mutation_rate", "Breeding", PARAM_RANGE(0, 1, 0.01, 0.1),
                         .help = "The chance that each gene mutates at birth"},
    [P_VARIANT_RATE] = {"variant_rate", "Breeding", PARAM_RANGE(0, 1, 0.05, 0.4),
                        .help = "The chance that each gene mutates in a sheet of variants"},
    [P_WILD] = {"wild", "Breeding", PARAM_ON_OFF(false),
                .help = "Fish court, breed and age; those that you named or kept never die",
                .key = "W"},
    [P_LIFESPAN] = {"lifespan", "Breeding", PARAM_COUNTING(1, 10000, 0, 10), .unit = "m",
                    .needs = {WITH(P_WILD)},
                    .help = "Minutes that a fish lives in wild mode, at 1×"},
    [P_BROODS] = {"broods", "Breeding", PARAM_ON_OFF(true), .needs = {WITHOUT(P_WILD)},
                  .help = "Fish pair by themselves; only their young age, unless named or kept",
                  .added = {VERSION_0_3_0, 0}},
    [P_FEEDER] = {"feeder", "Tank", PARAM_COUNTING(0, 600, 10, 40), .unit = "s",
                  .help = "Seconds between pinches of food, or 0 to leave the feeding to you",
                  .added = {VERSION_0_3_0, 0}},
};

const Param aquarium_view[AQUARIUM_VIEW_COUNT] = {
    [V_NAMES] = {"names", "View", PARAM_ON_OFF(false), .help = "Show every fish's name",
                 .key = "t"},
    [V_BUBBLES] = {"bubbles", "View", PARAM_ON_OFF(true), .help = "Rising bubbles"},
    [V_SUNBEAMS] = {"sunbeams", "View", PARAM_RANGE(0, 1, 0.1, 0.5), .help = "Shafts of light"},
    [V_SWAY] = {"sway", "View", PARAM_RANGE(0, 2, 0.1, 1), .help = "How far the plants sway"},
};

const Stat aquarium_stats[AQUARIUM_STAT_COUNT] = {
    [S_POPULATION] = {"population", "Fish in the tank", "Fish", .unit = "fish"},
    [S_GENERATION_MAX] = {"generation_max", "The latest generation yet", "latest gen",
                          .unit = "generations"},
    [S_GENERATION_MEAN] = {"generation_mean", "The mean generation of the living", NULL,
                           .unit = "generations"},
    [S_KEPT] = {"kept", "Fish that never die, as you named or kept them", "kept", .unit = "fish"},
    [S_BIRTHS] = {"births", "Fish bred since the start, by you or in the wild", "bred",
                  .unit = "fish since the start"},
    [S_DEATHS] = {"deaths", "Fish that have died of age", NULL, .unit = "fish since the start"},
    [S_MEALS] = {"meals", "Flakes eaten since the start", "meals", .unit = "flakes"},
    [S_LENGTH_MEAN] = {"length_mean", "The mean grown length, in centimetres", NULL,
                       .unit = "length, in centimetres"},
};

const Tool aquarium_tools[AQUARIUM_TOOL_COUNT] = {
    [TOOL_CATCH] = {"catch", "Catch wild fish", "c", "[N…]", .hint = "catch", .picks = true,
                    .deed = "catch wild fish"},
    [TOOL_BREED] = {"breed", "Choose two parents and pick from their litter", "B", "[#ID #ID N…]",
                    .hint = "breed", .subjects = 2, .picks = true, .deed = "breed a pair of fish"},
    [TOOL_MUTATE] = {"mutate", "Pick from a sheet of a fish's variants", "m", "[#ID N…]",
                     .hint = "mutate", .subjects = 1, .picks = true,
                     .deed = "pick a variant of a fish"},
    [TOOL_FEED] = {"feed", "Sprinkle food on the water", "d", .hint = "feed"},
    [TOOL_FLAKE] = {"flake", "Drop a flake of food", "F", .placed = true},
    [TOOL_PLACE] = {"place", "Place a plant or ornament", "p", "[KIND]", .hint = "plant",
                    .choices = {decor_names, DECOR_COUNT, sizeof *decor_names}, .placed = true},
    [TOOL_CARRY] = {"carry", "Bring the nearest plant or ornament here", "v", .placed = true},
    [TOOL_UPROOT] = {"uproot", "Take out the nearest plant or ornament", "V", .placed = true,
                     .destructive = true},
    [TOOL_BARE] = {"bare", "Take out every plant and ornament", .destructive = true},
    [TOOL_NAME] = {"name", "Name the selected fish", "r", "[#ID] NAME", .subjects = 1},
    [TOOL_CHERISH] = {"cherish", "Let the selected fish live for ever", NULL, "[#ID]",
                      .subjects = 1},
    [TOOL_REMOVE] = {"remove", "Remove the selected fish", "D", "[#ID]", .subjects = 1,
                     .destructive = true, .deed = "take a fish out"},
    [TOOL_ADD] = {"add", "Add what a tank holds, given as one line of JSON", .argument = "TANK",
                  .internal = true},
};
