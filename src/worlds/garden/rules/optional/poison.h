#pragma once

/* One of two foods is poison, and creatures can learn which within a life. */

#include "weed.h"

/* FOOD_COUNT if neither is poisonous. */
Food garden_poisoned_food(const World *world);
