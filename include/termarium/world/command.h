#pragma once

#include "termarium/world/world.h"

/* The only way to change a world, other than stepping it. A run is its seed plus its commands. */
typedef enum {
    COMMAND_SET,
    COMMAND_TOOL,
    COMMAND_RELEASE,
    COMMAND_CLEAR,
    COMMAND_DICE
} CommandType;

typedef struct {
    CommandType type;
    uint32_t index; /* of the parameter or tool */
    double value;
    uint64_t seed; /* of new dice */
    Point place;
    const char *text;   /* for a tool that takes some; or a name for those released */
    uint32_t copies;    /* to release */
    bool scattered;     /* anywhere, not round the place */
    bool designed;      /* by hand, which their line is then marked as */
    bool more;          /* another release follows at once; this changes only the cost */
    const float *genes; /* in the world's own order, and within range */
} Command;

static inline Command command_set(uint32_t param, double value) {
    return (Command){.type = COMMAND_SET, .index = param, .value = value};
}

static inline Command command_tool(uint32_t tool, Point place) {
    return (Command){.type = COMMAND_TOOL, .index = tool, .place = place};
}

/* Chance takes another course from here. The terrain, the climate and the names stay the seed's. */
static inline Command command_dice(uint64_t seed) {
    return (Command){.type = COMMAND_DICE, .seed = seed};
}

/* Applies it and adds it to the world's log. Only a tool can refuse, which changes nothing. */
bool command_try(World *world, const Command *command, Error *error);
/* The same, where a refusal needs no explaining. */
void command_apply(World *world, const Command *command);
/* `text` is what follows the tool's name, and must outlive the command. */
bool command_read_tool(const World *world, const char *name, const char *text, Command *command,
                       Error *error);
/*
 * Applies a line as the log spells it: "set NAME VALUE", "TOOL [X Y] [TEXT]", "clear", "dice SEED",
 * or "release COPIES anywhere|X Y [designed]" followed by each gene as "NAME VALUE".
 */
bool command_run(World *world, const char *text, Error *error);

/* The name of something in a recipe, its seed aside, that only a new world could take; or NULL. */
const char *world_fixed_difference(const World *world, const Recipe *recipe);
/* Takes on a recipe's view and live parameters, the latter by command. */
void world_retune(World *world, const Recipe *recipe);
