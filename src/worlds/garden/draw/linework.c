#include "linework.h"

/* Radii in dots. */
#define BRANCHES_FROM 4.0f
#define FULL_WAKE_FROM 4.0f

enum { SHORTEST_WAKE = 56, BRIGHT_WAKE = 100, SPARKS = 5, SPARK_STAGES = 3 };

static Point towards(Point from, float turns, float distance) {
    return point_along(from, point_heading(turns), distance);
}

void linework_senses(const Creatures *all, const Sprite *sprite, const Scene *scene) {
    const float spread = all->gene[GENE_SENSE_SPREAD][sprite->index] / TAU;
    const Rgb water = scene->theme->gradients[GRADIENT_FIELD].stops[0];
    const Rgb skin = sprite->colours->coat.skin;
    for (Sense sense = SENSE_FOOD_LEFT; sense <= SENSE_FOOD_RIGHT; sense++) {
        const float aim = sprite->pose->heading + ((float)sense - SENSE_FOOD_AHEAD) * spread;
        const float taste = creature_signal(all, sprite->index, sense) / SIGNAL_LIMIT;
        canvas_line(scene->canvas, towards(sprite->at, aim, sprite->radius),
                    towards(sprite->at, aim, sprite->reach),
                    rgb_mix(water, skin, 0.6f + 0.6f * taste));
    }
}

/* Arms fan round the back of the body, and a wave runs along each in time with the clock. */
void linework_cilia(const Sprite *sprite, uint32_t arms, Canvas *canvas) {
    const float joint = 0.5f * sprite->radius;
    const Rgb colour = sprite->colours->cilia;
    for (uint32_t arm = 0; arm < arms; arm++) {
        const float fan = ((float)arm + 0.5f) / (float)arms - 0.5f;
        float aim = sprite->pose->heading + 0.5f + 0.72f * fan;
        Point at = towards(sprite->at, aim, 0.7f * sprite->radius);
        for (uint32_t link = 0; link < 3; link++) {
            aim += 0.06f * wave(sprite->pose->beat + 0.16f * (float)arm - 0.2f * (float)link) -
                   0.08f * fan;
            const Point next = towards(at, aim, joint);
            canvas_line(canvas, at, next, colour);
            if (link == 2 && sprite->radius >= BRANCHES_FROM) {
                canvas_line(canvas, at, towards(at, aim + 0.13f, 0.8f * joint), colour);
                canvas_line(canvas, at, towards(at, aim - 0.13f, 0.8f * joint), colour);
            }
            at = next;
        }
    }
}

void linework_star(const Sprite *sprite, Canvas *canvas) {
    const Rgb colour = sprite->colours->coat.leaf;
    const int32_t reach = (int32_t)(sprite->radius + 0.3f);
    if (canvas->coarse && reach < 4) {
        canvas_letter(canvas, sprite->at, '+', colour);
        return;
    }
    /* On the grid, its rays are straight and alike. */
    const Point middle = {floorf(sprite->at.x) + 0.5f, floorf(sprite->at.y) + 0.5f};
    canvas_dot(canvas, middle, colour);
    for (uint32_t ray = 0; ray < 8; ray++) {
        const Point way = point_heading((float)ray / 8);
        const Point step = {roundf(way.x), roundf(way.y)};
        const int32_t length = ray % 2 == 0 ? reach : reach < 3 || canvas->coarse ? 0 : reach - 1;
        for (int32_t out = 1 + (int32_t)(ray % 2); out <= length; out++)
            canvas_dot(canvas, point_along(middle, step, (float)out), colour);
    }
}

void linework_hoop(const Sprite *sprite, Canvas *canvas) {
    const Rgb colour = sprite->colours->coat.skin;
    if (canvas->coarse && sprite->radius < 3.5f) {
        canvas_letter(canvas, sprite->at, 'o', colour);
        return;
    }
    /* On the grid it is round. The least is four dots across, and fills two cells. */
    const float radius = max_f(roundf(sprite->radius), 2);
    const Point middle = {2 * floorf(sprite->at.x / 2 + 0.5f), 2 * floorf(sprite->at.y / 2 + 0.5f)};
    for (int32_t y = -(int32_t)radius; y < (int32_t)radius; y++) {
        for (int32_t x = -(int32_t)radius; x < (int32_t)radius; x++) {
            const Point out = {(float)x + 0.5f, (float)y + 0.5f};
            const float squared = out.x * out.x + out.y * out.y;
            if (squared < radius * (radius - 0.3f) && squared > (radius - 1.05f) * (radius - 1.05f))
                canvas_dot(canvas, point_along(middle, out, 1), colour);
        }
    }
}

float linework_wake_life(float life, float radius) {
    const float own = life * clamp_f(radius / FULL_WAKE_FROM, 0.2f, 1);
    return own >= SHORTEST_WAKE ? own : 0;
}

void linework_wakes(const Scene *scene, const Lens *lens, uint64_t tick, float life) {
    for (uint32_t index = 0; index < scene->wakes->count; index++) {
        const WakeMark *mark = wakes_mark(scene->wakes, index);
        /* A dot cannot fade without being sent again and again, so the wake thins out instead. */
        const float luck = rng_between(&(Rng){mark->tick + (uint64_t)mark->place.x}, 0.1f, 1);
        const float left = luck * linework_wake_life(life, mark->radius * lens->scale) -
                           (float)(tick - mark->tick);
        if (left <= 0)
            continue;
        const Sightings seen = lens_sight(lens, mark->place, 0);
        for (const Point *at = seen.at; at < seen.at + seen.count; at++) {
            canvas_dot(scene->canvas, *at, mark->colour);
            if (left > BRIGHT_WAKE)
                canvas_dot(scene->canvas, (Point){at->x, (float)(floor_i32(at->y) ^ 1)},
                           mark->colour);
        }
    }
}

void linework_kill(const Scene *scene, Point at, float radius, uint32_t age) {
    const uint32_t stage = age * SPARK_STAGES / KILL_TICKS;
    const float out = (2.5f + 0.3f * radius) * (float)(stage + 1);
    const Rgb colour = scene->theme->colours[ROLE_WARNING];
    Canvas *canvas = scene->canvas;
    for (uint32_t spark = 0; spark < SPARKS; spark++) {
        const float aim = (float)spark / SPARKS;
        if (canvas->crisp && stage + 1 < SPARK_STAGES)
            canvas_letter(canvas, towards(at, aim, out), '*', colour);
        else if (!canvas->coarse)
            canvas_line(canvas, towards(at, aim, out), towards(at, aim, out + 0.3f * radius),
                        colour);
    }
}
