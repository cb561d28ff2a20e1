#include "termarium/world/guide/food_web.h"

#include "notes.h"

/* Of all kills. */
#define LEAST_SHARE 0.005f

enum { RIBBON_STEPS = 24 };

static uint64_t party(const Toll *toll, WebSide side) {
    return side == WEB_EATERS ? toll->killer : toll->species;
}

static float kills_of(const Deaths *deaths, WebSide side, uint64_t species) {
    float kills = 0;
    for (const Toll *toll = deaths->tolls; toll < deaths->tolls + deaths->toll_count; toll++) {
        if (toll->cause == DEATH_EATEN && (species == NOBODY || party(toll, side) == species))
            kills += toll->deaths;
    }
    return kills;
}

/* Keeps the side sorted by share. Those that come first win ties. */
static void admit(FoodWeb *web, WebSide side, WebNode node, uint32_t most) {
    WebNode *nodes = web->nodes[side];
    uint32_t place = web->counts[side];
    web->counts[side] += place < most;
    for (; place > 0 && nodes[place - 1].share < node.share; place--) {
        if (place < most)
            nodes[place] = nodes[place - 1];
    }
    if (place < most)
        nodes[place] = node;
}

static uint32_t place_of(const FoodWeb *web, WebSide side, uint64_t species) {
    uint32_t place = 0;
    while (place < web->counts[side] && web->nodes[side][place].species->id != species)
        place++;
    return place;
}

FoodWeb food_web(const World *world, uint32_t most) {
    const Deaths *deaths = &world->deaths;
    const GuideIndex index = guide_index(world);
    const float all = max_f(kills_of(deaths, WEB_EATEN, NOBODY), 1e-6f);
    FoodWeb web = {0};
    for (uint32_t row = 0; row < index.living; row++) {
        const Species *species = index.species[row];
        for (WebSide side = 0; side < WEB_SIDES; side++) {
            const float share = kills_of(deaths, side, species->id) / all;
            if (share >= LEAST_SHARE || (side == WEB_EATERS) == (species->diet > HUNTER_DIET))
                admit(&web, side, (WebNode){species, share}, min_u32(most, WEB_MOST_EACH_SIDE));
        }
    }
    for (const Toll *toll = deaths->tolls; toll < deaths->tolls + deaths->toll_count; toll++) {
        const uint32_t eater = place_of(&web, WEB_EATERS, toll->killer);
        const uint32_t eaten = place_of(&web, WEB_EATEN, toll->species);
        if (eater < web.counts[WEB_EATERS] && eaten < web.counts[WEB_EATEN] &&
            toll->deaths / all >= LEAST_SHARE)
            web.links[eater][eaten] = toll->deaths / all;
    }
    return web;
}

Label food_web_caption(const FoodWeb *web, WebSide side, uint32_t node) {
    const float share = web->nodes[side][node].share;
    if (share < LEAST_SHARE)
        return label_format(side == WEB_EATERS ? (share > 0 ? "few kills" : "no kills seen")
                            : share > 0        ? "seldom eaten"
                                               : "not seen eaten");
    return label_format("%.0f%% of %s", 100 * share, side == WEB_EATERS ? "kills" : "prey");
}

static void add_ribbon(Figure *figure, Paint paint, float thickness) {
    Point *corners = figure_shape(figure, paint, 2 * (RIBBON_STEPS + 1));
    for (uint32_t step = 0; step <= RIBBON_STEPS; step++) {
        const float along = (float)step / RIBBON_STEPS;
        const Point top = {lerp(paint.from.at.x, paint.to.at.x, along),
                           lerp(paint.from.at.y, paint.to.at.y, along * along * (3 - 2 * along))};
        corners[step] = top;
        corners[2 * RIBBON_STEPS + 1 - step] = (Point){top.x, top.y + thickness};
    }
}

void food_web_ribbons(const World *world, const FoodWeb *web, const Theme *theme,
                      uint64_t highlighted, Point size, Figure *figure) {
    /* One scale for all, at which the busiest node fills most of its room. */
    float scale = size.y / 2;
    float tops[WEB_SIDES][WEB_MOST_EACH_SIDE] = {{0}};
    for (WebSide side = 0; side < WEB_SIDES; side++) {
        if (web->counts[side] > 0 && web->nodes[side][0].share > 0)
            scale =
                min_f(scale, 0.85f * size.y / (float)web->counts[side] / web->nodes[side][0].share);
    }
    for (WebSide side = 0; side < WEB_SIDES; side++) {
        for (uint32_t node = 0; node < web->counts[side]; node++)
            tops[side][node] = size.y * ((float)node + 0.5f) / (float)web->counts[side] -
                               web->nodes[side][node].share * scale / 2;
    }
    for (uint32_t eater = 0; eater < web->counts[WEB_EATERS]; eater++) {
        for (uint32_t eaten = 0; eaten < web->counts[WEB_EATEN]; eaten++) {
            const Species *from = web->nodes[WEB_EATERS][eater].species;
            const Species *to = web->nodes[WEB_EATEN][eaten].species;
            const float thickness = web->links[eater][eaten] * scale;
            const bool lit =
                highlighted == NOBODY || from->id == highlighted || to->id == highlighted;
            const float opacity = lit ? 0.75f : 0.15f;
            if (thickness > 0)
                add_ribbon(
                    figure,
                    (Paint){
                        {{0, tops[WEB_EATERS][eater]}, species_colour(world, theme, from), opacity},
                        {{size.x, tops[WEB_EATEN][eaten]},
                         species_colour(world, theme, to),
                         opacity}},
                    max_f(thickness, 1));
            tops[WEB_EATERS][eater] += thickness;
            tops[WEB_EATEN][eaten] += thickness;
        }
    }
}
