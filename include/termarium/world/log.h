#pragma once

/* Taking a world on by a log that continues its own. */

#include "termarium/world/world.h"

/* Whether the log has another command for it at this tick. */
bool replay_has_command(const World *world, const Buffer *log);
/* Gives the world its next command, or else steps it. */
bool replay_take_turn(World *world, const Buffer *log, Error *error);
