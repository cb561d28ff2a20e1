#pragma once

#include "termarium/run/script.h"

/* Gives a timed command now. */
bool cue_perform(World *world, const Cue *cue, Error *error);
