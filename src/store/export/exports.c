#include "termarium/store/export/exports.h"

#include "store/genome_json.h"
#include "store/settings/values.h"

#include "termarium/store/output_format.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Label stat_text(double value) {
    if (isnan(value))
        return (Label){""};
    if (value == floor(value) && fabs(value) < 0x1p53)
        return label_format("%" PRId64, (int64_t)value);
    return label_format("%.7g", value);
}

static cJSON *add_figures(cJSON *object, const WorldKind *kind, const Stats *stats) {
    for (uint32_t stat = 0; stat < kind->stat_count; stat++)
        cJSON_AddRawToObject(object, kind->stats[stat].name,
                             isfinite(stats->at[stat]) ? stat_text(stats->at[stat]).text : "null");
    return object;
}

static cJSON *add_stats(cJSON *object, const World *world) {
    const Stats stats = world_measure(world);
    return add_figures(object, world->kind, &stats);
}

StatsFormat stats_format_for(const char *path) {
    return output_named_as(path, "jsonl") ? STATS_JSON_LINES : STATS_CSV;
}

void export_stats_header(const WorldKind *kind, StatsFormat format, FILE *stream) {
    if (format != STATS_CSV)
        return;
    fputs("tick", stream);
    for (uint32_t stat = 0; stat < kind->stat_count; stat++)
        fprintf(stream, ",%s", kind->stats[stat].name);
    fputc('\n', stream);
}

void export_figures(uint64_t tick, const Stats *stats, uint32_t count, FILE *stream) {
    fprintf(stream, "%" PRIu64, tick);
    for (uint32_t stat = 0; stat < count; stat++)
        fprintf(stream, ",%s", stat_text(stats->at[stat]).text);
    fputc('\n', stream);
}

static void write_stats(const WorldKind *kind, uint64_t tick, const Stats *stats,
                        StatsFormat format, FILE *stream) {
    if (format == STATS_JSON_LINES) {
        cJSON *row = cJSON_CreateObject();
        json_add_integer(row, "tick", tick);
        json_print(add_figures(row, kind, stats), stream, "\n");
        return;
    }
    export_figures(tick, stats, kind->stat_count, stream);
}

void export_stats_row(const World *world, StatsFormat format, FILE *stream) {
    const Stats stats = world_measure(world);
    write_stats(world->kind, world->tick, &stats, format, stream);
}

void export_history(const World *world, StatsFormat format, FILE *stream) {
    const History *history = &world->history;
    export_stats_header(world->kind, format, stream);
    for (uint32_t sample = 0; sample < history->count && history->ticks[sample] < world->tick;
         sample++) {
        Stats stats = {{0}};
        for (uint32_t stat = 0; stat < world->kind->stat_count; stat++)
            stats.at[stat] = history_value(history, sample, stat);
        write_stats(world->kind, history->ticks[sample], &stats, format, stream);
    }
    export_stats_row(world, format, stream);
}

static void dump_sites(const World *world, FILE *stream) {
    fprintf(stream, ",\"%s\":[", world->kind->places->name);
    Site site;
    for (uint32_t index = 0; world->kind->places->site(world, index, &site); index++) {
        cJSON *object = cJSON_CreateObject();
        json_add_float(object, "x", site.place.x);
        json_add_float(object, "y", site.place.y);
        if (site.name.text[0] != '\0')
            json_add_text(object, "name", site.name.text);
        fputs(index > 0 ? ",\n" : "\n", stream);
        json_print(object, stream, "");
    }
    fputs("]", stream);
}

/* One individual at a time, so that memory does not grow with the population. */
void export_dump(const World *world, FILE *stream) {
    const WorldKind *kind = world->kind;
    fprintf(stream,
            "{\"world\":\"%s\",\"tick\":%" PRIu64 ",\"width\":%u,\"height\":%u,\"individuals\":[\n",
            kind->name, world->tick, world->size.width, world->size.height);
    Genome genome = kind->genomes != NULL ? genome_create(world) : (Genome){0};
    const uint32_t count = kind->population(world);
    for (uint32_t index = 0; index < count && !ferror(stream); index++) {
        const Individual one = kind->individual(world, index);
        cJSON *object = cJSON_CreateObject();
        if (one.id != NOBODY)
            json_add_integer(object, "id", one.id);
        json_add_float(object, "x", one.place.x);
        json_add_float(object, "y", one.place.y);
        if (kind->genomes != NULL) {
            json_add_integer(object, "generation", one.generation);
            json_add_integer(object, "species", one.species);
            json_add_integer(object, "age", one.age);
            json_add_float(object, "diet", one.diet);
            if (one.livelihood != NO_LIVELIHOOD)
                json_add_text(object, "way", world_livelihood(world, one.livelihood)->word);
            kind->genomes->read(world, index, genome.values);
            cJSON_AddItemToObject(object, "genome", genome_to_json(&genome));
        }
        json_print(object, stream, index + 1 < count ? ",\n" : "\n");
    }
    genome_free(&genome);
    fputs("]", stream);
    if (kind->places != NULL)
        dump_sites(world, stream);
    fputs("}\n", stream);
}

static cJSON *start_report(const World *world) {
    cJSON *report = cJSON_CreateObject();
    json_add_text(report, "world", world->kind->name);
    json_add_text(report, "seed", label_format("%" PRIu64, world->seed).text);
    json_add_integer(report, "tick", world->tick);
    return report;
}

static void add_paired(cJSON *object, const char *name, Paired figure) {
    cJSON_AddRawToObject(object, name, stat_text(figure.usual).text);
    cJSON_AddRawToObject(object, label_format("%s_shuffled", name).text,
                         stat_text(figure.shuffled).text);
}

static cJSON *habit_json(const World *world, const Habit *habit) {
    const Livelihood *way = world_livelihood(world, habit->livelihood);
    const Species *species = lineage_find(&world->lineage, habit->species);
    cJSON *item = cJSON_CreateObject();
    json_add_integer(item, "species", habit->species);
    json_add_text(item, "name", species_name(species).text);
    json_add_text(item, "way", way != NULL ? way->word : species->hunts ? "hunter" : "grazer");
    json_add_text(item, "habit", habit->name);
    json_add_text(item, "measure", habit->measure);
    add_paired(item, "behaviour", habit->behaviour);
    add_paired(item, "energy", habit->energy);
    add_paired(item, "deaths", habit->deaths);
    cJSON_AddBoolToObject(item, "eats_less", habit->feeds_it);
    cJSON_AddBoolToObject(item, "dies_more", habit->saves_it);
    return item;
}

void export_assay(const World *world, const Assay *assay, FILE *stream) {
    cJSON *report = start_report(world);
    for (uint32_t row = 0; row < assay->count; row++) {
        const double value = assay->figures[row].value;
        cJSON_AddRawToObject(report, assay->figures[row].name,
                             isnan(value) ? "null" : stat_text(value).text);
    }
    cJSON *habits = cJSON_AddArrayToObject(report, "habits");
    for (uint32_t row = 0; row < assay->habits.count; row++)
        cJSON_AddItemToArray(habits, habit_json(world, &assay->habits.items[row]));
    json_print(report, stream, "\n");
}

void export_report(World *world, const Effort *effort, FILE *stream) {
    cJSON *report = start_report(world);
    json_add_text(report, "hash", label_format("%016" PRIx64, world_hash(world)).text);
    if (effort != NULL) {
        cJSON_AddRawToObject(report, "seconds", label_format("%.6f", effort->seconds).text);
        json_add_integer(report, "updates", effort->updates);
        if (effort->stopped != NULL)
            json_add_text(report, "stopped", effort->stopped);
    } else {
        json_add_text(report, "preset", world->preset.text);
        json_add_integer(report, "width", world->size.width);
        json_add_integer(report, "height", world->size.height);
        json_add_integer(report, "commands", world->commands);
        cJSON_AddItemToObject(report, "params", values_write(world->kind->params, &world->params));
    }
    cJSON_AddItemToObject(report, "stats", add_stats(cJSON_CreateObject(), world));
    json_print(report, stream, "\n");
}
