#include "termarium/store/export/species_stats.h"

#include "termarium/base/json.h"
#include "termarium/store/csv.h"

#include <inttypes.h>

static Label column_of(const World *world, const Measured *measured, uint32_t place,
                       Measure measure) {
    return label_format("%s_%s",
                        world->kind->genomes->traits(world).rows[measured->traits[place]].name,
                        measure_endings[measure]);
}

static void write_heading(const World *world, const Measured *measured, FILE *stream) {
    fputs("tick,species,name,population", stream);
    for (uint32_t place = 0; place < measured->count; place++) {
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
            fprintf(stream, ",%s", column_of(world, measured, place, measure).text);
    }
    fputc('\n', stream);
}

static void write_row(const World *world, const Measured *measured, uint32_t moment,
                      const Measurements *each, StatsFormat format, FILE *stream) {
    const uint64_t tick = world->biometry.ticks[moment];
    const Species *species = lineage_find(&world->lineage, each->species);
    const Label name = species != NULL ? species_name(species) : (Label){""};
    cJSON *object = cJSON_CreateObject();
    Buffer line = {0};
    json_add_integer(object, "tick", tick);
    json_add_integer(object, "species", each->species);
    json_add_text(object, "name", name.text);
    json_add_integer(object, "population", each->members);
    buffer_format(&line, "%" PRIu64 ",%" PRIu64 ",", tick, each->species);
    csv_add_text(&line, name.text);
    buffer_format(&line, ",%u", each->members);
    for (uint32_t place = 0; place < measured->count; place++) {
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            const float value =
                biometry_value(world, measured, moment, each->species, place, measure);
            const Label text = isnan(value) ? (Label){""} : label_format("%.5g", value);
            cJSON_AddRawToObject(object, column_of(world, measured, place, measure).text,
                                 isnan(value) ? "null" : text.text);
            buffer_format(&line, ",%s", text.text);
        }
    }
    if (format == STATS_CSV) {
        fprintf(stream, "%s\n", buffer_text(&line));
        cJSON_Delete(object);
    } else {
        json_print(object, stream, "\n");
    }
    buffer_free(&line);
}

void export_species_stats(const World *world, StatsFormat format, FILE *stream) {
    const Measured measured = biometry_traits(world);
    if (format == STATS_CSV)
        write_heading(world, &measured, stream);
    for (uint32_t moment = 0; moment < world->biometry.count; moment++) {
        for (uint32_t slot = 0; slot < BIOMETRY_SLOTS; slot++) {
            const Measurements *each = &world->biometry.moments[moment][slot];
            if (each->species != NOBODY)
                write_row(world, &measured, moment, each, format, stream);
        }
    }
}
