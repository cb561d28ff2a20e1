#pragma once

/*
 * Who has lately eaten whom, as lists with links from each to the next: living species that eat,
 * those that are eaten, and the foods of those, where a world tells its ways of life apart.
 */

#include "termarium/world/world.h"

enum { WEB_MOST_EACH_SIDE = 10 };

typedef enum { WEB_EATERS, WEB_EATEN, WEB_FOODS, WEB_SIDES } WebSide;

typedef struct {
    const Species *species; /* NULL for a food */
    const Livelihood *way;  /* NULL where there are none */
    float share;            /* of all recent kills: those that it made, or those that it suffered */
    uint32_t count;         /* its members that ride, or are ridden; or all that live on a food */
} WebNode;

typedef struct {
    /* A species may be on both sides. Grazers are among the eaten even if nobody eats them. */
    WebNode nodes[WEB_SIDES][WEB_MOST_EACH_SIDE];
    uint32_t counts[WEB_SIDES];
    /*
     * [side][its node][a node of the next]. From an eater, a share of recent kills, with each ride
     * counted as one; to a food, a share of the population.
     */
    float links[WEB_FOODS][WEB_MOST_EACH_SIDE][WEB_MOST_EACH_SIDE];
} FoodWeb;

/* With up to `most` on each side, by their shares. It holds until the world next changes. */
FoodWeb food_web(const World *world, uint32_t most);
bool food_web_has_kills(const FoodWeb *web);
/* Such as "62% of kills". */
Label food_web_caption(const FoodWeb *web, WebSide side, uint32_t node);
/*
 * Adds a ribbon for each link from a side to the next, from the left edge to the right. Each side's
 * nodes share the height equally. Ribbons that do not touch a highlighted species are faint.
 */
void food_web_ribbons(const World *world, const FoodWeb *web, WebSide side, const Theme *theme,
                      uint64_t highlighted, Point size, Figure *figure);
