#pragma once

/* Who has lately eaten whom, as two lists of living species with links between them. */

#include "termarium/world/world.h"

enum { WEB_MOST_EACH_SIDE = 10 };

typedef enum { WEB_EATERS, WEB_EATEN, WEB_SIDES } WebSide;

typedef struct {
    const Species *species;
    float share; /* of all recent kills: those that it made, or those that it suffered */
} WebNode;

typedef struct {
    /* A species may be on both sides. Grazers are among the eaten even if nobody eats them. */
    WebNode nodes[WEB_SIDES][WEB_MOST_EACH_SIDE];
    uint32_t counts[WEB_SIDES];
    float links[WEB_MOST_EACH_SIDE][WEB_MOST_EACH_SIDE]; /* [eater][eaten], as such shares */
} FoodWeb;

/* With up to `most` on each side, by their shares. It holds until the world next changes. */
FoodWeb food_web(const World *world, uint32_t most);
/* Such as "62% of kills". */
Label food_web_caption(const FoodWeb *web, WebSide side, uint32_t node);
/*
 * Adds a ribbon for each link, from the left edge to the right. Each side's nodes share the height
 * equally. Ribbons that do not touch a highlighted species are faint.
 */
void food_web_ribbons(const World *world, const FoodWeb *web, const Theme *theme,
                      uint64_t highlighted, Point size, Figure *figure);
