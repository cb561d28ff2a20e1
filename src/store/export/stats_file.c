#include "termarium/store/export/stats_file.h"

#include "termarium/base/json.h"
#include "termarium/store/csv.h"

#include <inttypes.h>
#include <string.h>

static StatsFile fresh(const char *path, const WorldKind *kind) {
    StatsFile file = {.format = stats_format_for(path), .column_count = kind->stat_count};
    for (uint32_t stat = 0; stat < kind->stat_count; stat++)
        file.columns[stat] = stat;
    return file;
}

static bool read_heading(StatsFile *file, char *line, const WorldKind *kind, Error *error) {
    const char *names[MAX_STATS + 1];
    const uint32_t count = csv_split(line + text_bom_length(line), CSV_OWN, names, COUNT_OF(names));
    bool known = count > 1 && count <= COUNT_OF(names) && strcmp(names[0], "tick") == 0;
    for (uint32_t column = 1; known && column < count; column++)
        known = kind_find_stat(kind, names[column], &file->columns[column - 1]);
    file->column_count = count - 1;
    return known || error_usage(error, "this is not the heading of the %s's stats", kind->name);
}

/* A row's tick, and its first figure. */
static bool read_row(StatsFormat format, char *line, uint64_t *tick, double *figure) {
    if (format == STATS_CSV) {
        const char *fields[2];
        return csv_split(line, CSV_OWN, fields, 2) >= 2 && text_to_u64(fields[0], tick) &&
               text_to_double(fields[1], figure);
    }
    cJSON *row = cJSON_Parse(line);
    const bool read = cJSON_IsObject(row) && cJSON_GetArraySize(row) >= 2 &&
                      text_to_u64(json_scalar(row->child).text, tick) &&
                      text_to_double(json_scalar(row->child->next).text, figure);
    cJSON_Delete(row);
    return read;
}

static bool had_command(const World *world, uint64_t tick) {
    const Label start = label_format("\n%" PRIu64 " ", tick);
    const char *log = buffer_text(&world->log);
    return name_starts_with(log, start.text + 1) || strstr(log, start.text) != NULL;
}

/* The world samples itself before a tick's commands, and a row is written after them. */
static bool fits_history(const World *world, uint32_t *sample, uint64_t tick, uint32_t stat,
                         double figure) {
    const History *history = &world->history;
    while (*sample < history->count && history->ticks[*sample] < tick)
        ++*sample;
    return *sample == history->count || history->ticks[*sample] != tick ||
           fabs(history_value(history, *sample, stat) - figure) <= 1e-6 * fabs(figure) ||
           had_command(world, tick);
}

static bool take_row(StatsFile *file, char *line, const World *world, uint32_t *sample, bool *kept,
                     Error *error) {
    uint64_t tick = 0;
    double figure = 0;
    if (!read_row(file->format, line, &tick, &figure))
        return error_usage(error, "this is not a row of stats");
    *kept &= tick < world->tick;
    file->later_rows += tick > world->tick;
    return !*kept || fits_history(world, sample, tick, file->columns[0], figure) ||
           error_usage(error, "this row is from another run");
}

static bool read_old(StatsFile *file, const char *path, const World *world, Error *error) {
    FILE *old = fopen(path, "rbe");
    if (old == NULL)
        return error_system(error, "read", path);
    char line[1 << 14];
    uint32_t sample = 0;
    bool sound = true;
    bool kept = true;
    for (uint64_t number = 1; sound && fgets(line, sizeof line, old) != NULL; number++) {
        const size_t length = strlen(line);
        /* A kill or a full disk may have cut the last row short. */
        if (number > 1 && !text_ends_with(line, "\n") && feof(old))
            break;
        const bool whole = text_ends_with(line, "\n");
        line[strcspn(line, "\r\n")] = '\0';
        sound = (number == 1 && file->format == STATS_CSV
                     ? read_heading(file, line, world->kind, error)
                     : take_row(file, line, world, &sample, &kept, error)) ||
                error_locate(error, "%s:%" PRIu64, path, number);
        file->kept_bytes += kept && whole ? length : 0;
    }
    sound = sound && (!ferror(old) || error_system(error, "read", path));
    fclose(old);
    return sound;
}

bool stats_file_plan(StatsFile *file, const char *path, const World *world, bool forced,
                     Error *error) {
    *file = fresh(path, world->kind);
    if (world->tick == 0 || !output_is_file(path) || !file_exists(path))
        return true;
    const bool ours = read_old(file, path, world, error);
    if (!ours || file->kept_bytes == 0)
        *file = fresh(path, world->kind);
    return ours || forced;
}

bool stats_file_begin(const StatsFile *file, const WorldKind *kind, Output *output, Error *error) {
    if (file->kept_bytes == 0) {
        export_stats_header(kind, file->format, output->stream);
        return true;
    }
    FILE *old = fopen(output->path.text, "rbe");
    if (old == NULL)
        return error_system(error, "read", output->path.text);
    char chunk[1 << 14];
    uint64_t left = file->kept_bytes;
    for (size_t count = 1; count > 0; left -= count) {
        count = fread(chunk, 1, left < sizeof chunk ? (size_t)left : sizeof chunk, old);
        fwrite(chunk, 1, count, output->stream);
    }
    fclose(old);
    return left == 0 || error_fail(error, "%s changed while it was being read", output->path.text);
}

void stats_file_add(const StatsFile *file, const World *world, FILE *stream) {
    if (file->format != STATS_CSV) {
        export_stats_row(world, file->format, stream);
        return;
    }
    const Stats all = world_measure(world);
    Stats chosen = {{0}};
    for (uint32_t column = 0; column < file->column_count; column++)
        chosen.at[column] = all.at[file->columns[column]];
    export_figures(world->tick, &chosen, file->column_count, stream);
}
