#pragma once

#include "termarium/run/script/script.h"

/* How an exported script begins; its hash follows. */
#define SCRIPT_PROMISE "# 'termarium run --script FILE' replays this run to the hash "

/* Gives a timed command now. */
bool script_perform(const Script *script, World *world, const ScriptLine *line, Error *error);
