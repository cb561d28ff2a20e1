#include "termarium/run/tick_loop.h"

#include "termarium/base/clock.h"

static bool report(const TickLoop *loop, Tick tick) {
    for (const Ending *ending = loop->endings; ending < loop->endings + loop->ending_count;
         ending++) {
        if (tick.reached == NULL && tick.world->tick == ending->last_tick)
            tick.reached = ending;
        if (tick.condition == NULL)
            tick.condition = stops_reached(&ending->stops, tick.world, tick.elapsed);
    }
    return loop->goes_on(loop->context, &tick);
}

void tick_loop_run(const TickLoop *loop, World *world) {
    const double start = clock_now();
    Error refusal;
    Tick tick = {.world = world, .now = start};
    if (!loop->resumes) {
        tick.refusal = script_begin(loop->script, world, &refusal) ? NULL : &refusal;
        if (!report(loop, tick))
            return;
    }
    do {
        const double before = clock_now();
        world_step(world);
        tick.now = clock_now();
        tick.step_seconds = tick.now - before;
        tick.elapsed = tick.now - start;
        tick.refusal = script_play(loop->script, world, &refusal) ? NULL : &refusal;
    } while (report(loop, tick));
}
