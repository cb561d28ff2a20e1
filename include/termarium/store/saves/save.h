#pragma once

/* Save files, as docs/formats.md describes them. */

#include "termarium/store/files.h"
#include "termarium/world/world.h"

enum { SAVE_FORMAT_VERSION = 1 };

/* What can be known of a save without unpacking it. */
typedef struct {
    Label world, preset;
    uint64_t seed, tick, commands, origin, hash;
    uint64_t log_length;
    uint32_t log_checksum, rules, population, generation;
} SaveSummary;

/* A world at one moment. It shares nothing with the world, so another thread may write it. */
typedef struct {
    SaveSummary summary;
    Buffer records;
    bool awaited; /* by another process, so a large one is not compressed */
} Snapshot;

Snapshot snapshot_take(World *world);
void snapshot_free(Snapshot *snapshot);
/* Appends the bytes of a save file. */
void snapshot_pack(const Snapshot *snapshot, Buffer *out);

/* Where the save before the latest is kept. */
FilePath save_previous_path(const char *path);
/* And where instead, if it fails its checksum. */
FilePath save_damaged_path(const char *path);
bool save_write(const char *path, const Snapshot *snapshot, Error *error);
bool save_world(const char *path, World *world, Error *error);

World *save_unpack(const Buffer *bytes, Catalogue catalogue, Engine engine, Error *error);
/*
 * The saved world, taken on through its journal if it has one. If that did not bring back the very
 * world that was journalled, `setback` says so; otherwise its kind is ERROR_NONE.
 */
World *save_recover(const char *path, Catalogue catalogue, Engine engine, Error *setback,
                    Error *error);
/* The same, for those with nobody to tell. */
World *save_read(const char *path, Catalogue catalogue, Engine engine, Error *error);
/* Of the world that those would give. */
bool save_peek(const char *path, SaveSummary *summary, Error *error);
/* Of the file itself, whatever its journal says. */
bool save_peek_alone(const char *path, SaveSummary *summary, Error *error);

/* A save can be read while its writer still waits for the disk. Start from {0}. */
typedef struct {
    World *world; /* the caller's; NULL until there is one */
    uint64_t hash;
    uint32_t checksum;
} EarlyRead;

/* Reads the draft of the next save to this path, if all its bytes are there. */
void save_read_early(const char *path, Catalogue catalogue, Engine engine, EarlyRead *early);
/* Drops the world unless it is the one that save_read would now give. */
void save_confirm_early(const char *path, EarlyRead *early);

/* Damaged takes in missing. A sound save may still hold records that cannot be used. */
typedef enum { SAVE_SOUND, SAVE_DAMAGED, SAVE_NEWER } SaveHealth;
SaveHealth save_health(const char *path);
/* Whether the file begins like a save, sound or not. */
bool save_is_at(const char *path);

/* Refuses a path that holds anything but an earlier moment of this run. */
bool save_check_replaceable(const char *path, const World *world, uint64_t tick, Error *error);
