#include "director.h"

#include <stdlib.h>

/* Seconds: a view is held for the least, and after the usual it need only be bettered. */
#define LEAST_SHOT 6.0
#define USUAL_SHOT 20.0
#define LOOK_INTERVAL 1.0
/* Before the usual time is up, another view must be this many times as good. */
#define FAR_BETTER 1.7f
/* Only those within this share of the view count, since the rest are cut off or about to leave. */
#define INNER_SHARE 0.8f
/* Bodies that cover more of the view than this hide each other. */
#define COMFORTABLE_COVER 0.13f
/* A kill is worth this many kinds, for RECENT_TICKS. */
#define KILL_WORTH 0.5f

enum { MOST_SEEN = 2048, VIEWS_TRIED = 96, MOST_KINDS = 16, RECENT_TICKS = 180, MOST_KILLS = 2 };

typedef struct {
    Point place;
    uint64_t species;
    float radius;
} Actor;

/* Everyone, or in a large world an even sample, and the places of the latest kills. */
typedef struct {
    Actor actors[MOST_SEEN];
    Point kills[RECENT_DEATHS];
    uint32_t count, kill_count;
    Point half, lap;  /* of the part of a view that counts, and round the world */
    float elbow_room; /* that each needs round its body */
} Survey;

typedef struct {
    Point centre;
    float worth;
} Outlook;

static void take_survey(const Ui *ui, Survey *seen) {
    const World *world = ui->world;
    const Lens lens = camera_lens(&ui->camera);
    seen->half = point_along((Point){0, 0}, lens.camera.canvas, INNER_SHARE / 2 / lens.scale);
    seen->lap = lens.lap;
    float radii = 0;
    const uint32_t count = world_creatures(world);
    for (uint32_t index = 0; index < count; index += count / MOST_SEEN + 1) {
        const Individual one = world->kind->individual(world, index);
        seen->actors[seen->count++] = (Actor){one.place, one.species, one.radius};
        radii += one.radius;
    }
    seen->elbow_room = radii / (float)max_u32(seen->count, 1) / 2;
    for (uint64_t row = 0; row < RECENT_DEATHS && row < world->deaths.reported; row++) {
        const Death *death = &world->deaths.recent[row];
        if (death->killer.id != NOBODY && death->tick + RECENT_TICKS > world->tick)
            seen->kills[seen->kill_count++] = death->victim.place;
    }
}

static bool holds(const Survey *seen, Point centre, Point place) {
    return fabsf(ring_offset(centre.x, place.x, seen->lap.x)) <= seen->half.x &&
           fabsf(ring_offset(centre.y, place.y, seen->lap.y)) <= seen->half.y;
}

/* Each kind in view is worth 1, and up to as much again as it has more members there. */
static Outlook judge(const Survey *seen, Point centre) {
    uint64_t kinds[MOST_KINDS];
    float members[MOST_KINDS] = {0};
    uint32_t kind_count = 0;
    float worth = 0;
    float covered = 0;
    for (const Actor *actor = seen->actors; actor < seen->actors + seen->count; actor++) {
        if (!holds(seen, centre, actor->place))
            continue;
        uint32_t kind = 0;
        while (kind < kind_count && kinds[kind] != actor->species)
            kind++;
        const float reach = actor->radius + seen->elbow_room;
        covered += TAU / 2 * reach * reach;
        if (kind == MOST_KINDS)
            continue;
        kinds[kind] = actor->species;
        kind_count = max_u32(kind_count, kind + 1);
        members[kind]++;
        worth += 1 / (members[kind] * members[kind]);
    }
    uint32_t kills = 0;
    for (uint32_t kill = 0; kill < seen->kill_count; kill++)
        kills += holds(seen, centre, seen->kills[kill]);
    worth += KILL_WORTH * (float)min_u32(kills, MOST_KILLS);
    const float crush = covered / (4 * seen->half.x * seen->half.y * COMFORTABLE_COVER);
    return (Outlook){centre, worth / max_f(crush, 1)};
}

static Outlook better_of(Outlook one, Outlook other) {
    return other.worth > one.worth ? other : one;
}

/* Views round kills and round a sample of everyone are tried, and the best is then nudged. */
static Outlook best_outlook(const Survey *seen, Outlook best) {
    for (uint32_t kill = 0; kill < min_u32(seen->kill_count, VIEWS_TRIED); kill++)
        best = better_of(best, judge(seen, seen->kills[kill]));
    for (uint32_t index = 0; index < seen->count; index += seen->count / VIEWS_TRIED + 1)
        best = better_of(best, judge(seen, seen->actors[index].place));
    const Point around = best.centre;
    for (uint32_t way = 0; way < 8; way++) {
        const Point step = point_heading((float)way / 8);
        best = better_of(best, judge(seen, (Point){around.x + step.x * seen->half.x / 2,
                                                   around.y + step.y * seen->half.y / 2}));
    }
    return best;
}

/* In a fork it would pick the liveliest part of one world, and so make the other look dull. */
static bool has_the_camera(const Ui *ui) {
    return !ui->director.dismissed && ui->world->kind->species != NULL && ui->camera.zoom >= 2 &&
           ui->selection.id == NOBODY && !ui->tour.running && !session_is_forked(ui->session);
}

/* A cut to a place that is already in view would look like a jolt. */
static bool worth_a_cut(const Ui *ui, const Survey *seen, Outlook here, Outlook best) {
    const bool stale = ui->now >= ui->director.cut + USUAL_SHOT;
    return best.worth > (stale ? 1 : FAR_BETTER) * here.worth &&
           !holds(seen, here.centre, best.centre);
}

void director_update(Ui *ui) {
    Director *director = &ui->director;
    /* Nothing stays in view while time is skipped, so it starts afresh afterwards. */
    if (ui->detour.kind == DETOUR_SKIP) {
        director->begun = false;
        return;
    }
    const bool waits = director->begun && (ui->pace.paused || ui->now < director->next_look);
    if (waits || !has_the_camera(ui))
        return;
    Survey *seen = memory_zeroed(1, sizeof *seen);
    take_survey(ui, seen);
    const Outlook here = judge(seen, ui->camera.centre);
    const Outlook best = best_outlook(seen, here);
    director->next_look = ui->now + LOOK_INTERVAL;
    if (!director->begun || worth_a_cut(ui, seen, here, best)) {
        camera_approach(&ui->camera, best.centre, 1);
        *director = (Director){.begun = true, .cut = ui->now, .next_look = ui->now + LEAST_SHOT};
        ui_touch(ui);
    }
    free(seen);
}
