#include "water_kernel.h"

#include <stdlib.h>
#include <string.h>

#define SUBSTRATE_DIFFUSION 0.16f
#define NUTRIENT_DIFFUSION 0.08f

/*
 * Products round down, costing v about 1.5 levels a step. Keeping this many more 65,536ths repays
 * that inside a bloom, where it would shift the pattern, yet lets empty water reach zero.
 */
enum { ROUNDING_ALLOWANCE = 5 };

enum { CELLS_PER_THREAD = 400000, ENRICHED_RADIUS = 1, ENRICHED_CELLS = 5 };

Water water_create(int32_t width, int32_t height) {
    return (Water){.substrate = field_create(width, height, UINT16_MAX),
                   .nutrient = field_create(width, height, 0)};
}

void water_free(Water *water) {
    field_free(&water->substrate);
    field_free(&water->nutrient);
    free(water->lines);
    *water = (Water){0};
}

void water_visit(Water *water, int32_t width, int32_t height, Archive *archive) {
    field_visit(&water->substrate, width, height, "substrate", archive);
    field_visit(&water->nutrient, width, height, "nutrient", archive);
}

static void copy_row(const Water *water, int32_t row, Line line) {
    const Line source = water_row(water, (uint32_t)wrap_i32(row, water->nutrient.height));
    const size_t bytes = (size_t)water->nutrient.width * sizeof *line.u;
    memcpy(line.u, source.u, bytes);
    memcpy(line.v, source.v, bytes);
}

void water_react(Water *water, const Conditions *conditions, Engine engine) {
    const uint32_t height = (uint32_t)water->nutrient.height;
    const uint32_t bands =
        min_u32(engine_parts(engine, field_area(&water->nutrient), CELLS_PER_THREAD), height);
    if (bands > water->line_sets) {
        const size_t cells = (size_t)bands * LINES_PER_SET * 2 * line_stride(water);
        water->lines = memory_resized(water->lines, 0, cells, sizeof *water->lines);
        water->line_sets = bands;
    }
    for (uint32_t index = 0; index < bands; index++) {
        const Part band = engine_part(index, bands, height);
        copy_row(water, (int32_t)band.begin - 1, water_line(water, index, LINE_ABOVE));
        copy_row(water, (int32_t)band.end, water_line(water, index, LINE_BELOW));
    }
    const float step = conditions->time_step;
    const float u_spread = 4 * SUBSTRATE_DIFFUSION * step;
    const float v_spread = 4 * NUTRIENT_DIFFUSION * step;
    Reaction reaction = {.water = water,
                         .map = conditions->map->cells,
                         .count = conditions->count,
                         .u_spread = field_level(u_spread),
                         .v_spread = field_level(v_spread),
                         .pace = field_level(step)};
    for (uint32_t index = 0; index < conditions->count; index++) {
        const Chemistry chemistry = conditions->chemistries[index];
        const float v_lost = (chemistry.feed + chemistry.decay) * step;
        reaction.u_kept[index] = field_level(1 - u_spread - chemistry.feed * step);
        reaction.v_kept[index] =
            field_level(1 - v_spread - v_lost + ROUNDING_ALLOWANCE / FIELD_ONE);
        reaction.feed[index] = field_level(chemistry.feed * step);
    }
    engine_run(bands, height, KERNEL_FOR(water_react_rows, engine.isa), &reaction);
}

void water_inoculate(Water *water, uint32_t cell, int32_t radius) {
    for (Disc disc = field_disc(&water->nutrient, cell, radius); disc_next(&disc);) {
        water->substrate.cells[disc.cell] = field_level(0.2f);
        water->nutrient.cells[disc.cell] = field_level(0.5f);
    }
}

void water_speck(Water *water, uint32_t cell) {
    field_add(&water->nutrient.cells[cell], field_level(0.45f));
    field_add(&water->substrate.cells[cell], -field_level(0.25f));
}

void water_bloom(Water *water, uint32_t cell, int32_t radius) {
    for (Disc disc = field_disc(&water->nutrient, cell, radius); disc_next(&disc);) {
        uint16_t *substrate = &water->substrate.cells[disc.cell];
        *substrate = (uint16_t)(*substrate * 2 / 5);
        field_add(&water->nutrient.cells[disc.cell], field_level(0.6f));
    }
}

void water_enrich(Water *water, uint32_t cell, float amount) {
    for (Disc disc = field_disc(&water->nutrient, cell, ENRICHED_RADIUS); disc_next(&disc);)
        field_add(&water->nutrient.cells[disc.cell], field_level(amount / ENRICHED_CELLS));
}

void field_fade(Field *field, float kept, Engine engine) {
    KERNEL_FOR(field_fade_all, engine.isa)(field, field_level(kept));
}
