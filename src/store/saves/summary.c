#include "summary.h"

#include <zlib.h>

uint32_t checksum_of(const uint8_t *bytes, size_t length) {
    return (uint32_t)crc32_z(0, bytes, length);
}

SaveSummary summary_of(const World *world) {
    const Stats stats = world_measure(world);
    uint32_t generation = 0;
    const bool breeds = kind_find_stat(world->kind, "generation_max", &generation);
    return (SaveSummary){.world = label_format("%s", world->kind->name),
                         .preset = world->preset,
                         .seed = world->seed,
                         .tick = world->tick,
                         .commands = world->commands,
                         .origin = world->origin,
                         .log_length = world->log.length,
                         .log_checksum = checksum_of(world->log.bytes, world->log.length),
                         .rules = world->kind->rules_version,
                         .population = world->kind->population(world),
                         .generation = breeds ? (uint32_t)stats.at[generation] : 0};
}

void summary_visit(SaveSummary *summary, Archive *archive) {
    archive_text(archive, "world", summary->world.text, sizeof summary->world.text);
    archive_text(archive, "preset", summary->preset.text, sizeof summary->preset.text);
    archive_u64(archive, "seed", &summary->seed);
    archive_u64(archive, "tick", &summary->tick);
    archive_u64(archive, "commands", &summary->commands);
    archive_u64(archive, "origin", &summary->origin);
    archive_u64(archive, "hash", &summary->hash);
    archive_u64(archive, "log_length", &summary->log_length);
    archive_u32(archive, "log_checksum", &summary->log_checksum, 0, UINT32_MAX);
    archive_u32(archive, "rules", &summary->rules, 0, UINT32_MAX);
    archive_u32(archive, "population", &summary->population, 0, UINT32_MAX);
    archive_u32(archive, "generation", &summary->generation, 0, UINT32_MAX);
}
