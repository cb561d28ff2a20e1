#pragma once

/* Tanks as JSON (docs/worlds.md). What is imported goes in by `add` commands, so it replays. */

#include "worlds/aquarium/aquarium.h"

#include "termarium/world/genetics/genome.h"

/* What a tank file brings. A fish's x or y is NaN if the file does not place it. */
typedef struct {
    Fish *fish;
    Decoration *decorations;
    uint32_t count, decoration_count, generation;
} Stock;

extern const char origin_letters[ORIGIN_COUNT + 1];

/* tank_write.c */
void tank_export(const World *world, uint32_t format, const Theme *theme, FILE *stream);
/* As one line of JSON. */
void stock_spell(const World *world, const Stock *stock, Buffer *text);
/* Logs and applies one `add` command. */
bool tank_send(World *world, const Stock *stock, Error *error);
bool tank_adopt(World *world, const Pedigree *creature, Error *error);

/* tank_read.c */
/* What could not be taken as it stood, by name. Start from {0}. */
typedef struct {
    Misfit genes;
    NameList keys, values, blanks;
} Leftovers;

/* False for a value that is absent, null or "", as a style never set; the last two are noted. */
bool tank_value_given(const cJSON *value, Leftovers *leftovers);

/* Free the stock whether or not this succeeds. */
bool stock_read(const Document *document, Point span, Stock *stock, Leftovers *leftovers,
                Error *error);
void stock_free(Stock *stock);

/* tank_import.c */
World *tank_import(const Document *document, Engine engine, char *remarks, size_t size,
                   Error *error);
bool tank_add_json(World *world, const char *text, Rng rng, Error *error);
