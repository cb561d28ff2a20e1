/* Speeds are in units a tick. */

#include "aquarium.h"

#include <string.h>

#define ALIGNMENT 0.05f
#define SINKING 0.22f
/* A school is the fish in the 21 cells round one's own, which reach about 100 units each way. */
#define SHOAL_CELL 40.0f

enum { SHOAL_REACH = 2, LOOKING_INTERVAL = 6, FLAKE_LIFE = TICKS_PER_MINUTE };

typedef struct {
    Shoal *cells; /* with an empty border, so that a school needs no check at the glass */
    int32_t columns;
} Shoals;

static Shoal *shoal_of(Shoals shoals, const Fish *fish) {
    return &shoals.cells[((int32_t)(fish->y / SHOAL_CELL) + SHOAL_REACH) * shoals.columns +
                         (int32_t)(fish->x / SHOAL_CELL) + SHOAL_REACH];
}

static void shoal_add(Shoal *sum, Shoal more) {
    *sum = (Shoal){sum->vx + more.vx, sum->vy + more.vy, sum->x + more.x, sum->y + more.y,
                   sum->count + more.count};
}

static Shoals count_shoals(World *world) {
    Tank *tank = tank_of(world);
    const int32_t columns = (int32_t)(world_span(world).x / SHOAL_CELL) + 1 + 2 * SHOAL_REACH;
    const int32_t rows = (int32_t)(world_span(world).y / SHOAL_CELL) + 1 + 2 * SHOAL_REACH;
    const size_t bytes = (size_t)columns * (size_t)rows * sizeof(Shoal);
    if (tank->shoals == NULL)
        tank->shoals = memory_zeroed(bytes, 1);
    const Shoals shoals = {memset(tank->shoals, 0, bytes), columns};
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        if (fish->pedigree.genes[G_SCHOOLING] != 0)
            shoal_add(shoal_of(shoals, fish), (Shoal){fish->vx, fish->vy, fish->x, fish->y, 1});
    }
    return shoals;
}

static void school(Fish *fish, Shoals shoals, Rng *rng) {
    const Shoal *own = shoal_of(shoals, fish);
    Shoal others = {-fish->vx, -fish->vy, -fish->x, -fish->y, -1};
    for (int32_t row = -SHOAL_REACH; row <= SHOAL_REACH; row++) {
        const int32_t reach = SHOAL_REACH - (row * row == SHOAL_REACH * SHOAL_REACH);
        for (int32_t column = -reach; column <= reach; column++)
            shoal_add(&others, own[row * shoals.columns + column]);
    }
    if (others.count < 1)
        return;
    const float each = 1 / others.count;
    if (others.vx * fish->course < 0 && rng_chance(rng, 0.015f))
        fish->course = -fish->course;
    /* It keeps up with the school, but gives way to those in its own cell. */
    fish->vx += ALIGNMENT * (others.vx * each - fish->vx) + 0.00005f * (others.x * each - fish->x) +
                0.0008f * (fish->x - own->x / own->count);
    fish->vy += ALIGNMENT * (others.vy * each - fish->vy) + 0.00003f * (others.y * each - fish->y) +
                0.0008f * (fish->y - own->y / own->count);
}

static void look_for_food(World *world, Fish *fish, float half_length) {
    Tank *tank = tank_of(world);
    const float sight = lerp(50, 520, fish->pedigree.genes[G_CURIOSITY]);
    const Point mouth = {fish->x + 0.6f * fish->facing * half_length, fish->y};
    Flake *nearest = NULL;
    float least = sight * sight;
    for (Flake *flake = tank->flakes; flake < tank->flakes + tank->flake_count; flake++) {
        const float distance = (flake->x - mouth.x) * (flake->x - mouth.x) +
                               (flake->y - mouth.y) * (flake->y - mouth.y);
        nearest = distance < least ? flake : nearest;
        least = min_f(least, distance);
    }
    const float bite = 10 + 0.3f * half_length;
    fish->lured = nearest != NULL && least > bite * bite;
    if (fish->lured) {
        fish->lure_x = nearest->x;
        fish->lure_y = nearest->y;
    } else if (nearest != NULL) {
        *nearest = tank->flakes[--tank->flake_count];
        tank->meals++;
    }
}

/* It overshoots and comes round again, as it cannot turn on the spot. */
static void chase(Fish *fish, Point lure, float half_length, float pace) {
    const float agility = lerp(0.02f, 0.06f, fish->pedigree.genes[G_AGILITY]);
    const float ahead = (lure.x - fish->x) * fish->course;
    if (ahead < -0.2f * half_length)
        fish->course = -fish->course;
    const Point way = {fish->course * max_f(ahead - 0.6f * half_length, 6), lure.y - fish->y};
    const float speed = pace / sqrtf(way.x * way.x + way.y * way.y);
    fish->vx += agility * (way.x * speed - fish->vx);
    fish->vy += agility * (way.y * speed - fish->vy);
}

static void roam(const World *world, Fish *fish, float cruise, Rng *rng) {
    const float *genes = fish->pedigree.genes;
    const float restlessness = genes[G_RESTLESSNESS];
    const float home =
        lerp(floor_at(world, fish->depth) - 35, SURFACE + 50, genes[G_VERTICAL_PREFERENCE]);
    if (rng_chance(rng, restlessness / 900))
        fish->course = -fish->course;
    /* Each has its own slow rhythm of rising and sinking, and of dawdling. */
    const float rhythm = (float)((world->tick + 977 * fish->id) % 2048) / 2048;
    const float pace = cruise * (1 + 0.6f * restlessness * wave(3 * rhythm));
    const float climb =
        clamp_f((home + 70 * restlessness * wave(rhythm) - fish->y) / 160, -0.5f, 0.5f);
    const float jitter = lerp(0.004f, 0.03f, restlessness);
    fish->vx += lerp(0.012f, 0.045f, genes[G_AGILITY]) * (fish->course * pace - fish->vx) +
                jitter * (rng_unit(rng) - 0.5f);
    fish->vy += 0.02f * (climb * cruise - fish->vy) + jitter * (rng_unit(rng) - 0.5f);
    fish->depth +=
        0.001f * (clamp_f(genes[G_SHYNESS] + 0.3f * wave(rhythm + 0.3f), 0, 1) - fish->depth);
}

/* It sees the glass coming and turns. One that is too late bounces. */
static void keep_inside(const World *world, Fish *fish, float half_length) {
    const float width = world_span(world).x;
    const float margin = min_f(0.6f * half_length, width / 4);
    const float gap = fish->course > 0 ? width - fish->x : fish->x;
    if (gap < min_f(margin + 45, width / 3) && !fish->lured)
        fish->course = -fish->course;
    const Point inside = {clamp_f(fish->x, margin, width - margin),
                          clamp_f(fish->y, SURFACE + 6, floor_at(world, fish->depth) - 6)};
    fish->vx = inside.x == fish->x ? fish->vx : copysignf(fish->vx, inside.x - fish->x) / 2;
    fish->vy = inside.y == fish->y ? fish->vy : copysignf(fish->vy, inside.y - fish->y) / 2;
    fish->x = inside.x;
    fish->y = inside.y;
}

static void move(Fish *fish, float top_speed) {
    const float *genes = fish->pedigree.genes;
    const float speed = sqrtf(fish->vx * fish->vx + fish->vy * fish->vy);
    const float check = speed > top_speed ? top_speed / speed : 1;
    fish->x += fish->vx *= check;
    fish->y += fish->vy *= check;
    const float turn = lerp(0.035f, 0.09f, genes[G_AGILITY]);
    const float wanted = fabsf(fish->vx) > 0.06f ? copysignf(1, fish->vx) : fish->course;
    fish->facing += clamp_f(wanted - fish->facing, -turn, turn);
    const float beat = lerp(0.008f, 0.024f, genes[G_TAIL_WAG_SPEED]);
    fish->tail = wrap_f(fish->tail + beat * (0.6f + 1.2f * speed * check), 1);
    fish->fins = wrap_f(fish->fins + 0.009f, 1);
}

static void swim(World *world, Fish *fish, Shoals shoals) {
    const float *genes = fish->pedigree.genes;
    const float cruise = fish_cruise(fish);
    const float dash = cruise * lerp(1.8f, 3.6f, genes[G_CURIOSITY]);
    const float half_length = fish_length(genes) * tank_fish_scale(world, fish) / 2;
    const Fish *mate = fish->mate != NOBODY ? tank_find_fish(world, fish->mate) : NULL;
    Rng rng = world_rng(world, PURPOSE_SWIMMING, fish->id);
    if ((world->tick + fish->id) % LOOKING_INTERVAL == 0)
        look_for_food(world, fish, half_length);
    if (genes[G_SCHOOLING] != 0 && !fish->lured && mate == NULL)
        school(fish, shoals, &rng);
    if (fish->lured)
        chase(fish, (Point){fish->lure_x, fish->lure_y}, half_length, dash);
    else if (mate != NULL)
        chase(fish, (Point){mate->x, mate->y}, half_length, 1.5f * cruise);
    else
        roam(world, fish, cruise, &rng);
    move(fish, dash);
    keep_inside(world, fish, half_length);
}

static void sink_food(World *world) {
    Tank *tank = tank_of(world);
    for (uint32_t index = tank->flake_count; index-- > 0;) {
        Flake *flake = &tank->flakes[index];
        if (flake->y < floor_at(world, 0.8f)) {
            flake->y += SINKING;
            flake->x = clamp_f(flake->x + 0.12f * wave(flake->y / 45), 0, world_span(world).x);
        } else if (++flake->age >= FLAKE_LIFE) {
            *flake = tank->flakes[--tank->flake_count];
        }
    }
}

void tank_step(World *world) {
    Tank *tank = tank_of(world);
    tank_make_room(world);
    const Shoals shoals = count_shoals(world);
    for (Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        swim(world, fish, shoals);
        fish->fry -= fish->fry > 0;
        const Point gone = {fish->x - fish->seen.place.x, fish->y - fish->seen.place.y};
        const bool strode = gone.x * gone.x + gone.y * gone.y > FISH_STRIDE * FISH_STRIDE;
        if ((world->tick + fish->id) % (strode ? FISH_BEAT : HOVERING_BEAT) == 0)
            fish->seen = fish_glimpse(fish);
    }
    sink_food(world);
    tank_run_feeder(world);
    if (world->params.at[P_WILD] != 0 || world->params.at[P_BROODS] != 0)
        tank_live_wild(world);
}
