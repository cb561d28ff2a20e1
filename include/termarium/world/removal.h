#pragma once

/*
 * The `remove` tool of a world with species. Its text is a way of life, such as "hunters", or a
 * list of ids. Species are instruments, which a name can sway, so a log lists their members
 * instead.
 */

#include "termarium/world/world.h"

/* Appends " #ID" for each member. */
void removal_list_members(const World *world, uint64_t species, Buffer *text);
/* `take_out` is called from the last index down. With `ways`, the text may be one of those. */
bool removal_apply(World *world, const char *text, Names ways,
                   uint32_t (*way_of)(const World *world, uint32_t index),
                   void (*take_out)(World *world, uint32_t index), Error *error);
