#pragma once

#include "termarium/world/kind.h"

enum { SLIME_MAX_AGENTS = 20000000, SLIME_MAX_CRUMBS = 2000 };

typedef enum { LAYOUT_RANDOM, LAYOUT_TOKYO, LAYOUT_MAZE, LAYOUT_COUNT } Layout;
typedef enum { START_DISC, START_PLATE, START_COUNT } Start;

typedef enum {
    P_AGENTS,
    P_SENSOR_ANGLE,
    P_SENSOR_DISTANCE,
    P_TURN_ANGLE,
    P_STEP_SIZE,
    P_CROWDING,
    P_DEPOSIT,
    P_DECAY,
    P_VEIN_LEVEL,
    P_GROWTH,
    P_THICKNESS,
    P_FORAGING,
    P_PRUNING,
    P_KEEP_LOOPS,
    P_CRUMB_SCENT,
    P_GLARE,
    P_WALLED,
    P_LAYOUT,
    P_CRUMBS,
    P_START,
    SLIME_PARAM_COUNT
} SlimeParam;

typedef enum { V_GLOW, V_SHOW_TREE, V_SHOW_NAMES, V_SHOW_FILAMENTS, SLIME_VIEW_COUNT } SlimeView;

typedef enum {
    S_FILAMENTS,
    S_CRUMBS,
    S_CRUMBS_CONNECTED,
    S_LENGTH_OVER_MST,
    S_DISTANCE_OVER_MST,
    S_FAULT_TOLERANCE,
    S_VEIN_SHARE,
    S_VEIN_LENGTH,
    SLIME_STAT_COUNT
} SlimeStat;

typedef enum {
    TOOL_CRUMB,
    TOOL_CARRY,
    TOOL_REMOVE,
    TOOL_WALL,
    TOOL_LIGHT,
    TOOL_ERASE,
    TOOL_COAX,
    TOOL_SWEEP,
    TOOL_WIPE,
    TOOL_RENEW,
    TOOL_GROUND,
    SLIME_TOOL_COUNT
} SlimeTool;

extern const Param slime_params[SLIME_PARAM_COUNT];
extern const Param slime_view[SLIME_VIEW_COUNT];
extern const Stat slime_stats[SLIME_STAT_COUNT];
extern const Tool slime_tools[SLIME_TOOL_COUNT];
