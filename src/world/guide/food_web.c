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
        if (death_violence(toll->cause) != NULL &&
            (species == NOBODY || party(toll, side) == species))
            kills += toll->deaths;
    }
    return kills;
}

/* Keeps the side sorted by rank. Those that come first win ties. */
static void admit(FoodWeb *web, WebSide side, WebNode node, float rank, float *ranks,
                  uint32_t most) {
    WebNode *nodes = web->nodes[side];
    uint32_t place = web->counts[side];
    web->counts[side] += place < most;
    for (; place > 0 && ranks[place - 1] < rank; place--) {
        if (place < most) {
            nodes[place] = nodes[place - 1];
            ranks[place] = ranks[place - 1];
        }
    }
    if (place < most) {
        nodes[place] = node;
        ranks[place] = rank;
    }
}

/* The largest species of each way of life is sure of a place, and those of one way stand together.
 */
static void choose(const World *world, FoodWeb *web, WebSide side, float all, uint32_t most) {
    const GuideIndex index = guide_index(world);
    float ranks[WEB_MOST_EACH_SIDE];
    bool met[MAX_LIVELIHOODS] = {[NO_LIVELIHOOD] = true};
    for (uint32_t row = 0; row < index.living; row++) {
        const Species *species = index.species[row];
        const Livelihood *way = world_livelihood(world, species->livelihood);
        const float share = kills_of(&world->deaths, side, species->id) / all;
        const bool eats = way != NULL ? way->verb != NULL : species->diet > HUNTER_DIET;
        const bool belongs = (side == WEB_EATERS) == eats;
        if (share >= LEAST_SHARE || belongs)
            admit(web, side, (WebNode){species, way, share, 0},
                  share + (belongs && !met[species->livelihood] ? 1.0f : 0), ranks, most);
        met[species->livelihood] = true;
    }
    const uint32_t count = web->counts[side];
    web->counts[side] = 0;
    for (uint32_t place = 0; place < count; place++) {
        const WebNode node = web->nodes[side][place];
        admit(web, side, node, node.share - 2 * (float)node.species->livelihood, ranks, most);
    }
}

static uint32_t place_of(const FoodWeb *web, WebSide side, uint64_t species) {
    uint32_t place = 0;
    while (place < web->counts[side] && web->nodes[side][place].species->id != species)
        place++;
    return place;
}

static void link_rides(const World *world, FoodWeb *web, float weight) {
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        if (one.host == NOBODY)
            continue;
        const uint32_t rider = place_of(web, WEB_EATERS, one.species);
        const uint32_t host = place_of(web, WEB_EATEN, one.host);
        if (rider == web->counts[WEB_EATERS])
            continue;
        web->nodes[WEB_EATERS][rider].count++;
        if (host < web->counts[WEB_EATEN]) {
            web->nodes[WEB_EATEN][host].count++;
            web->links[WEB_EATERS][rider][host] += weight;
        }
    }
}

static void link_foods(const World *world, FoodWeb *web) {
    const Lineage *lineage = &world->lineage;
    for (uint32_t number = 0; number < MAX_LIVELIHOODS; number++) {
        WebNode food = {.way = world_livelihood(world, number)};
        for (const Species *one = lineage->species; one < lineage->species + lineage->count; one++)
            food.count += one->livelihood == number ? one->members : 0;
        if (food.way == NULL || food.way->verb != NULL || food.count == 0)
            continue;
        for (uint32_t node = 0; node < web->counts[WEB_EATEN]; node++) {
            const WebNode *eaten = &web->nodes[WEB_EATEN][node];
            if (eaten->way == food.way)
                web->links[WEB_EATEN][node][web->counts[WEB_FOODS]] =
                    (float)eaten->species->members / (float)max_u32(world_creatures(world), 1);
        }
        web->nodes[WEB_FOODS][web->counts[WEB_FOODS]++] = food;
    }
}

FoodWeb food_web(const World *world, uint32_t most) {
    const Deaths *deaths = &world->deaths;
    const float all = max_f(kills_of(deaths, WEB_EATEN, NOBODY), 1e-6f);
    FoodWeb web = {0};
    for (WebSide side = 0; side < WEB_FOODS; side++)
        choose(world, &web, side, all, min_u32(most, WEB_MOST_EACH_SIDE));
    for (const Toll *toll = deaths->tolls; toll < deaths->tolls + deaths->toll_count; toll++) {
        const uint32_t eater = place_of(&web, WEB_EATERS, toll->killer);
        const uint32_t eaten = place_of(&web, WEB_EATEN, toll->species);
        if (eater < web.counts[WEB_EATERS] && eaten < web.counts[WEB_EATEN] &&
            toll->deaths / all >= LEAST_SHARE)
            web.links[WEB_EATERS][eater][eaten] += toll->deaths / all;
    }
    link_rides(world, &web, 1 / max_f(all, 1));
    link_foods(world, &web);
    return web;
}

bool food_web_has_kills(const FoodWeb *web) {
    bool any = false;
    for (uint32_t node = 0; node < web->counts[WEB_EATERS]; node++)
        any |= web->nodes[WEB_EATERS][node].share > 0 || web->nodes[WEB_EATERS][node].count > 0;
    return any;
}

Label food_web_caption(const FoodWeb *web, WebSide side, uint32_t node) {
    const Livelihood *way = web->nodes[side][node].way;
    const float share = web->nodes[side][node].share;
    const uint32_t count = web->nodes[side][node].count;
    if (side == WEB_FOODS)
        return label_format("feeds %s", label_brief(count).text);
    if (side == WEB_EATERS && way != NULL && way->rides)
        return label_format("%s %s host%s", way->verb, label_brief(count).text,
                            count == 1 ? "" : "s");
    if (side == WEB_EATERS && way != NULL && way->verb != NULL && share >= LEAST_SHARE)
        return label_format("%s %.0f%%", way->verb, 100 * share);
    if (side == WEB_EATEN && share < LEAST_SHARE && count > 0)
        return label_format("%s ridden", label_brief(count).text);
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

/* A food takes the colour of whoever is at the other end. */
static Paint ribbon_paint(const World *world, const Theme *theme, const Species *from,
                          const Species *to, uint64_t highlighted) {
    to = to != NULL ? to : from;
    const bool lit = highlighted == NOBODY || from->id == highlighted || to->id == highlighted;
    const float opacity = lit ? 0.75f : 0.15f;
    return (Paint){{{0, 0}, species_colour(world, theme, from), opacity},
                   {{0, 0}, species_colour(world, theme, to), opacity}};
}

void food_web_ribbons(const World *world, const FoodWeb *web, WebSide side, const Theme *theme,
                      uint64_t highlighted, Point size, Figure *figure) {
    const uint32_t *counts = web->counts + side;
    float totals[2][WEB_MOST_EACH_SIDE] = {{0}};
    for (uint32_t left = 0; left < counts[0]; left++) {
        for (uint32_t right = 0; right < counts[1]; right++) {
            totals[0][left] += web->links[side][left][right];
            totals[1][right] += web->links[side][left][right];
        }
    }
    /* One scale for all, at which the busiest node fills most of its room. */
    float scale = size.y / 2;
    float tops[2][WEB_MOST_EACH_SIDE] = {{0}};
    for (uint32_t end = 0; end < 2; end++) {
        for (uint32_t node = 0; node < counts[end]; node++)
            scale =
                min_f(scale, 0.85f * size.y / (float)counts[end] / max_f(totals[end][node], 1e-6f));
    }
    for (uint32_t end = 0; end < 2; end++) {
        for (uint32_t node = 0; node < counts[end]; node++)
            tops[end][node] =
                size.y * ((float)node + 0.5f) / (float)counts[end] - totals[end][node] * scale / 2;
    }
    for (uint32_t left = 0; left < counts[0]; left++) {
        for (uint32_t right = 0; right < counts[1]; right++) {
            const float thickness = web->links[side][left][right] * scale;
            if (thickness == 0)
                continue;
            Paint paint = ribbon_paint(world, theme, web->nodes[side][left].species,
                                       web->nodes[side + 1][right].species, highlighted);
            paint.from.at = (Point){0, tops[0][left]};
            paint.to.at = (Point){size.x, tops[1][right]};
            add_ribbon(figure, paint, max_f(thickness, 1));
            tops[0][left] += thickness;
            tops[1][right] += thickness;
        }
    }
}
