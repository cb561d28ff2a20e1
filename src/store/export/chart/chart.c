#include "frame.h"

#include "termarium/world/guide/limbs.h"

static bool has_lines(const World *world, const ChartRequest *request) {
    Traces traces = traces_requested(world, request);
    bool found = false;
    for (const Trace *trace = traces.at; trace < traces.at + traces.count; trace++) {
        for (uint32_t slice = 0; slice < traces.slices; slice++)
            found |= !isnan(trace->values[slice]);
    }
    traces_free(&traces);
    return found;
}

static bool has_tree(const World *world) {
    Limbs limbs = limbs_lay_out(world, false);
    const bool grown = limbs.lines > 0 && world->tick > 0;
    limbs_free(&limbs);
    return grown;
}

bool chart_check(const World *world, const ChartRequest *request, Error *error) {
    const Abundance *abundance = &world->abundance;
    if (request->kind == CHART_TRAITS)
        return world_creatures(world) > 0 ||
               error_fail(error, "nobody is alive, so there are no traits to chart");
    if (request->kind == CHART_TREE)
        return has_tree(world) ||
               error_fail(error, "no species has reached %d members yet, so there is no tree",
                          ESTABLISHED_MEMBERS);
    const bool recorded =
        request->kind == CHART_MULLER
            ? abundance->count > 1 && abundance->ticks[abundance->count - 1] > request->from
            : world->tick > request->from && has_lines(world, request);
    return recorded || error_fail(error, "it has no record of that yet; run it for longer");
}

bool chart_write(const World *world, const ChartRequest *request, ChartFormat format, FILE *stream,
                 Error *error) {
    Paper paper;
    if (!paper_open(&paper, format, stream, error))
        return false;
    if (request->kind == CHART_AGAINST)
        draw_phases(&paper, world, request);
    else if (request->kind == CHART_MULLER)
        draw_muller(&paper, world, request);
    else if (request->kind == CHART_TREE)
        draw_tree(&paper, world);
    else if (request->kind == CHART_TRAITS)
        draw_histograms(&paper, world, request);
    else
        draw_lines(&paper, world, request);
    return paper_finish(&paper, error);
}
