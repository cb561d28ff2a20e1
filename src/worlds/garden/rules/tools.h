#pragma once

#include "termarium/world/world.h"

typedef enum {
    TOOL_PAINT,
    TOOL_RAIN,
    TOOL_SPAWN,
    TOOL_CATACLYSM,
    TOOL_BARRIER,
    TOOL_HABITAT,
    TOOL_TERRAIN,
    TOOL_SILENCE,
    TOOL_UNSILENCE,
    TOOL_REMOVE_SPECIES,
    TOOL_DIVIDE,
    GARDEN_TOOL_COUNT
} GardenTool;

extern const Tool garden_tools[GARDEN_TOOL_COUNT];

bool garden_use_tool(World *world, ToolUse use, Error *error);
void garden_reverse_tool(const World *world, ToolUse use, Buffer *line);
