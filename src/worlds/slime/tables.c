#include "tables.h"

static const char *const layouts[LAYOUT_COUNT] = {"random", "tokyo", "maze"};
static const char *const starts[START_COUNT] = {"disc", "plate"};

const Param slime_params[SLIME_PARAM_COUNT] = {
    [P_AGENTS] =
        {"agents", "Filaments", PARAM_COUNTING(0, SLIME_MAX_AGENTS, 0, 10000),
         .help = "How many start, or there are after a change; by default more on a large plate",
         .per_area = true, .fit = FIT_ANY_WORLD},
    [P_SENSOR_ANGLE] = {"sensor_angle", "Filaments", PARAM_RANGE(0, 180, 2.5, 45), .unit = "°",
                        .help = "From the middle sensor to each of the other two"},
    [P_SENSOR_DISTANCE] = {"sensor_distance", "Filaments", PARAM_RANGE(1, 64, 1, 7),
                           .help = "How far ahead the sensors are, up to a quarter of the plate"},
    [P_TURN_ANGLE] = {"turn_angle", "Filaments", PARAM_RANGE(0, 180, 2.5, 45), .unit = "°",
                      .help = "How far a filament turns in a tick"},
    [P_STEP_SIZE] = {"step_size", "Filaments", PARAM_RANGE(0.2, 3, 0.1, 1),
                     .help = "How far a filament moves in a tick"},
    [P_CROWDING] = {"crowding", "Filaments", PARAM_ON_OFF(true),
                    .help = "No filament may enter a cell that holds another"},

    [P_DEPOSIT] = {"deposit", "Trail", PARAM_RANGE(0, 20, 0.5, 5),
                   .help = "Trail laid with each step"},
    [P_DECAY] = {"decay", "Trail", PARAM_RANGE(0.1, 0.99, 0.01, 0.9),
                 .help = "Share of the trail that outlasts a tick"},
    [P_VEIN_LEVEL] = {"vein_level", "Trail", PARAM_RANGE(0.5, 100, 0.1, 2.3),
                      .help = "Trail from which a cell is drawn, and measured, as vein"},

    [P_GROWTH] = {"growth", "Mould", PARAM_RANGE(0, 3, 0.1, 1),
                  .help = "How fast filaments divide in thin veins and die in thick ones"},
    [P_THICKNESS] = {"thickness", "Mould", PARAM_RANGE(1, 6, 0.1, 2.6), .needs = {WITH(P_GROWTH)},
                     .help = "Filaments that a vein tends to, for each cell of its length"},
    [P_FORAGING] = {"foraging", "Mould", PARAM_RANGE(0, 0.6, 0.05, 0.3),
                    .help = "How often a filament turns towards the smell of uneaten food"},
    [P_PRUNING] = {"pruning", "Mould", PARAM_RANGE(0, 3, 0.1, 1), .needs = {WITH(P_GROWTH)},
                   .help = "How soon a vein withers where the pulse goes no further"},
    [P_KEEP_LOOPS] = {"keep_loops", "Mould", PARAM_ON_OFF(false), .needs = {WITH(P_PRUNING)},
                      .help = "Only dead ends are pruned"},

    [P_CRUMB_SCENT] = {"crumb_scent", "Plate", PARAM_RANGE(0, 50, 1, 10),
                       .help = "Trail that a crumb adds to each of its cells in a tick"},
    [P_GLARE] = {"glare", "Plate", PARAM_RANGE(0, 1, 0.05, 0.6),
                 .help = "Share of trail and smell that light destroys in a tick"},
    [P_WALLED] = {"walled", "Plate", PARAM_ON_OFF(false),
                  .help = "The plate has a rim, and does not wrap"},
    [P_LAYOUT] = {"layout", "Plate", PARAM_ONE_OF(layouts, LAYOUT_COUNT, LAYOUT_RANDOM),
                  .help = "What a new plate holds", .needs_new_world = true},
    [P_CRUMBS] = {"crumbs", "Plate", PARAM_COUNTING(0, 200, 1, 3), .needs = {WITHOUT(P_LAYOUT)},
                  .help = "Crumbs in a random layout", .needs_new_world = true},
    [P_START] = {"start", "Plate", PARAM_ONE_OF(starts, START_COUNT, START_PLATE),
                 .help = "Where new filaments go: a disc in the middle, or the whole plate",
                 .needs_new_world = true},
};

const Param slime_view[SLIME_VIEW_COUNT] = {
    [V_GLOW] = {"glow", "View", PARAM_RANGE(0, 2, 0.1, 1),
                .help = "How brightly faint trail and crumbs glow"},
    [V_SHOW_TREE] = {"show_tree", "View", PARAM_ON_OFF(false),
                     .help = "Overlay the crumbs' minimum spanning tree", .key = "t"},
    [V_SHOW_NAMES] = {"show_names", "View", PARAM_ON_OFF(true), .help = "Label named crumbs",
                      .key = "n"},
    [V_SHOW_FILAMENTS] = {"show_filaments", "View", PARAM_ON_OFF(false),
                          .help = "Draw each filament as a dot", .key = "f"},
};

const Stat slime_stats[SLIME_STAT_COUNT] = {
    [S_FILAMENTS] = {"population", "Filaments alive", "Filaments", .unit = "filaments"},
    [S_CRUMBS] = {"crumbs", "Crumbs on the plate", "Crumbs", .unit = "crumbs"},
    [S_CRUMBS_CONNECTED] = {"crumbs_connected", "The most crumbs that one piece of vein joins",
                            "Joined", .unit = "crumbs"},
    [S_LENGTH_OVER_MST] = {"length_over_mst",
                           "Length of all veins over that of the minimum spanning tree", "Length", .unit = "ratio"},
    [S_DISTANCE_OVER_MST] = {"distance_over_mst",
                             "Mean distance between joined crumbs, over that along the tree",
                             "Distance", .unit = "ratio"},
    [S_FAULT_TOLERANCE] = {"fault_tolerance", "Share of single cuts that split nothing off",
                           "Robust", .unit = "share, 0 to 1"},
    [S_VEIN_SHARE] = {"vein_share", "Share of the plate under veins", "Cover", .unit = "share, 0 to 1"},
    [S_VEIN_LENGTH] = {"vein_length", "Length of all veins, given two crumbs or more", NULL, .unit = "length, in world units"},
};

const Tool slime_tools[SLIME_TOOL_COUNT] = {
    [TOOL_CRUMB] = {"crumb", "Drop a crumb", "p", "[NAME]", "crumb", .placed = true,
                    .deed = "drop a crumb"},
    [TOOL_CARRY] = {"shift", "Move the nearest crumb here", "m", NULL, "shift", .placed = true,
                    .deed = "move a crumb"},
    [TOOL_REMOVE] = {"remove", "Remove a crumb near here", "d", NULL, "remove", .placed = true,
                     .destructive = true, .deed = "remove a crumb"},
    [TOOL_WALL] = {"wall", "Paint a wall", "w", NULL, "wall", .stroke = 30, .placed = true,
                   .deed = "paint a wall"},
    [TOOL_LIGHT] = {"light", "Paint light, which the mould avoids", "i", .stroke = 30,
                    .placed = true, .deed = "paint light"},
    [TOOL_ERASE] = {"erase", "Rub out walls and light", "r", .stroke = 30, .placed = true},
    [TOOL_COAX] = {"coax", "Lay a faint passing smell, as the crosshair does", .placed = true,
                   .passive = true, .internal = true},
    [TOOL_SWEEP] = {"sweep", "Remove every crumb", .destructive = true,
                    .deed = "remove every crumb"},
    [TOOL_WIPE] = {"wipe", "Remove all walls and light", .destructive = true,
                   .deed = "remove all walls and light"},
    [TOOL_RENEW] = {"cataclysm", "Kill the mould and spread a fresh one", "c", .destructive = true,
                    .deed = "spread a fresh mould"},
    [TOOL_GROUND] = {"ground", "Set each cell under the brush, as undo does", .argument = "DIGITS",
                     .placed = true, .internal = true},
};
