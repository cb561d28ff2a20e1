#include "founding.h"

#include "flow.h"
#include "life.h"

void garden_prepare_creatures(World *world) {
    Garden *garden = garden_of(world);
    rules_take_effect(world);
    garden->fauna->own.shape_brain(world, &garden->shape);
    for (RuleNumber rule = 0; rule < RULE_COUNT; rule++) {
        garden->first_sense[rule] = garden->shape.sense_count;
        if (optional_rules[rule]->shape_brain != NULL && rule_is_in_force(world, rule))
            optional_rules[rule]->shape_brain(world, &garden->shape);
    }
    brain_shape_wire(&garden->shape);
    garden->genes = genes_choose(garden->fauna->genes, garden->fauna->gene_count, &world->params);
    creatures_init(&garden->creatures, &garden->shape, &garden->genes);
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
        for (uint32_t row = 0; row < garden->fauna->columns[kind].count; row++)
            creatures_add_column(&garden->creatures, kind, garden->fauna->columns[kind].rows[row]);
    }
    /* Scratch is always there, since a live switch may bring its rule into force. */
    for (RuleNumber rule = 0; rule < RULE_COUNT; rule++) {
        const ColumnTable table = optional_rules[rule]->columns;
        for (uint32_t row = 0; row < table.count; row++) {
            const bool kept = table.rows[row].spec.name != NULL && rule_is_in_force(world, rule);
            creatures_add_column(&garden->creatures, kept ? COLUMNS_KEPT : COLUMNS_SCRATCH,
                                 table.rows[row]);
        }
    }
}

void garden_found(World *world) {
    Garden *garden = garden_of(world);
    Rng rng = world_rng(world, PURPOSE_FOUNDING, 0);
    garden->climate = climate_now(world);
    garden->water = flow_found(world, &rng);
    if (garden_switch(world, P_HABITATS))
        garden->terrain =
            terrain_create(garden->water.nutrient.width, garden->water.nutrient.height, &rng);
    garden_prepare_creatures(world);
    FOR_RULES(world, found) {
        (*rule)->found(world, &rng);
    }
    for (uint32_t tick = 0; tick < world->params.at[P_WARM_UP]; tick++)
        flow_all(world, &rng);
    garden_add_founders(world, (uint32_t)world->params.at[P_FOUNDERS], &rng);
}

void garden_visit(World *world, Archive *archive) {
    Garden *garden = garden_of(world);
    const int32_t width = garden_cells_along(world->size.width);
    const int32_t height = garden_cells_along(world->size.height);
    archive_values(archive, (RecordSpec){"last_id", VALUE_U64, 0, 0x1p62}, &garden->last_id, 1);
    archive_u64(archive, "births", &garden->births);
    archive_u64(archive, "deaths", &garden->deaths);
    archive_u64(archive, "reseeds", &garden->reseeds);
    archive_u64(archive, "cap_refusals", &garden->cap_refusals);
    if (archive_reading(archive) ? archive_has(archive, "settled_at") : garden->settled_at > 0)
        archive_u64(archive, "settled_at", &garden->settled_at);
    water_visit(&garden->water, width, height, archive);
    terrain_visit(&garden->terrain, width, height, archive);
    for (RuleNumber rule = 0; rule < RULE_COUNT; rule++) {
        if (optional_rules[rule]->trace != NULL && rule_is_in_force(world, rule))
            field_visit(&garden->traces[rule], width, height, optional_rules[rule]->trace, archive);
    }
    if (archive_reading(archive)) {
        garden->climate = climate_now(world);
        garden_prepare_creatures(world);
    }
    FOR_RULES(world, visit) {
        (*rule)->visit(world, archive);
    }
    creatures_visit(&garden->creatures, world_span(world), archive);
    silences_visit(&garden->silences, &garden->shape, archive);
    for (uint32_t index = 0;
         archive_reading(archive) && !archive->failed && index < garden->creatures.count; index++)
        garden_build_body(world, index);
}

void garden_destroy(World *world) {
    Garden *garden = garden_of(world);
    water_free(&garden->water);
    water_free(&garden->weed);
    for (RuleNumber rule = 0; rule < RULE_COUNT; rule++)
        field_free(&garden->traces[rule]);
    field_free(&garden->terrain);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        field_free(&garden->alarms[weapon]);
    field_free(&garden->pools);
    creatures_free(&garden->creatures);
    grid_free(&garden->grid);
    grid_free(&garden->crowd_grid);
}

void garden_param_changed(World *world, uint32_t param) {
    garden_of(world)->climate = climate_now(world);
    rules_take_effect(world);
    for (uint32_t index = 0; param == P_GAPE && index < garden_of(world)->creatures.count; index++)
        garden_build_body(world, index);
}
