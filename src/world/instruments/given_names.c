#include "fates.h"

#include <string.h>

/* In bytes, leaving room in a label for a number after it. */
enum { LONGEST_GIVEN_NAME = 48 };

static bool is_taken(const Lineage *lineage, const char *text, uint64_t asker) {
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *species = &lineage->species[row];
        if (species->id != asker && strcmp(species_name(species).text, text) == 0)
            return true;
    }
    return false;
}

static void forget(GivenNames *names, uint32_t row) {
    memmove(names->items + row, names->items + row + 1,
            (--names->count - row) * sizeof *names->items);
}

/* When full, forgets the oldest name that no living species has. False if there is none. */
static bool make_room(World *world) {
    GivenNames *names = &world->given_names;
    for (uint32_t row = 0; names->count == MOST_GIVEN_NAMES && row < names->count; row++) {
        Species *species = given_name_bearer(&world->lineage, &names->items[row]);
        if (species != NULL && species_alive(species))
            continue;
        if (species != NULL)
            species->given = (Label){{0}};
        forget(names, row);
    }
    return names->count < MOST_GIVEN_NAMES;
}

/* The row that is about the same species or the same individuals, or else a new one, or NULL. */
static GivenName *row_like(World *world, const GivenName *like) {
    GivenNames *names = &world->given_names;
    for (GivenName *name = names->items; name < names->items + names->count; name++) {
        if (name->species == like->species && name->born == like->born &&
            (like->species != NOBODY || name->first == like->first))
            return name;
    }
    if (!make_room(world))
        return NULL;
    GivenName *name = &names->items[names->count++];
    *name = (GivenName){.species = like->species, .parent = like->parent, .born = like->born};
    fate_begin(world, name);
    return name;
}

static bool give(World *world, const GivenName *given) {
    GivenName *name = row_like(world, given);
    if (name == NULL)
        return false;
    name->text = given->text;
    if (given->first != NOBODY) {
        name->first = given->first;
        name->last = given->last;
        name->released = given->released;
    }
    Species *species = given_name_bearer(&world->lineage, name);
    if (species != NULL)
        species->given = name->text;
    world->given_names.changes++;
    return true;
}

static GivenName name_for_species(const Species *species, Label text) {
    return (GivenName){text, species->id, species->parent, .born = species->born};
}

bool given_name_species(World *world, uint64_t id, const char *text, Error *error) {
    const Species *species = lineage_find(&world->lineage, id);
    if (species == NULL)
        return error_usage(error, "There is no record of that species");
    if (*text == '\0' || strlen(text) > LONGEST_GIVEN_NAME ||
        strcmp(label_printable(text).text, text) != 0)
        return error_usage(error, "A name is 1 to %d bytes of plain text", LONGEST_GIVEN_NAME);
    if (is_taken(&world->lineage, text, id))
        return error_usage(error, "Another species is called %s", text);
    const Label was = species_name(species);
    const GivenName name = name_for_species(species, label_printable(text));
    if (!give(world, &name))
        return error_usage(error, "At most %d living species can have names", MOST_GIVEN_NAMES);
    chronicle_add(world, EVENT_INTERVENTION, id, "%s is named %s", was.text, text);
    return true;
}

void given_name_released(World *world, uint64_t id, uint32_t count, const char *text) {
    if (count == 0)
        return;
    const Species *species = lineage_find(&world->lineage, id);
    const Label wanted = label_printable(label_cut(text, LONGEST_GIVEN_NAME).text);
    GivenName name = {wanted, .born = world->tick};
    if (species != NULL)
        name = name_for_species(species, wanted);
    for (uint32_t number = 2; species != NULL && is_taken(&world->lineage, name.text.text, id);
         number++)
        name.text = label_format("%s %u", wanted.text, number);
    /* Ids rise, so the newcomers have the highest. */
    name.last = world_next(world, NOBODY, -1);
    name.first = name.last - count + 1;
    name.released = world->commands;
    give(world, &name);
}

void given_names_carry(World *past, const World *present) {
    const GivenNames *names = &present->given_names;
    for (uint32_t row = 0; past->origin == present->origin && row < names->count; row++)
        give(past, &names->items[row]);
}

void given_names_branch(World *world) {
    GivenNames *names = &world->given_names;
    for (uint32_t row = names->count; row-- > 0;) {
        if (names->items[row].released > world->commands)
            forget(names, row);
    }
}

void given_names_visit(World *world, Archive *archive) {
    GivenNames *names = &world->given_names;
    archive->section = "given";
    if (archive_reading(archive) ? !archive_has(archive, "species") : names->count == 0)
        return;
    const Member members[] = {MEMBER(GivenName, species, VALUE_U64, 0, 0x1p52),
                              MEMBER(GivenName, parent, VALUE_U64, 0, 0x1p52),
                              MEMBER(GivenName, born, VALUE_U64, 0, 0x1p53),
                              MEMBER(GivenName, first, VALUE_U64, 0, 0x1p63),
                              MEMBER(GivenName, last, VALUE_U64, 0, 0x1p63),
                              MEMBER(GivenName, released, VALUE_U64, 0, 0x1p63),
                              MEMBER(GivenName, first_members, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(GivenName, told_members, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(GivenName, told_offshoots, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(GivenName, told_fate, VALUE_U32, 0, FATE_COUNT - 1)};
    names->count = archive_length(archive, "species", names->count, MOST_GIVEN_NAMES);
    archive_structs(archive, members, COUNT_OF(members), names->items, sizeof(GivenName),
                    names->count);
    for (uint32_t row = 0; row < names->count; row++) {
        GivenName *name = &names->items[row];
        archive_text(archive, label_format("text.%u", row).text, name->text.text,
                     sizeof name->text.text);
        if (!archive_reading(archive) || archive->failed)
            continue;
        name->text = label_printable(name->text.text);
        Species *species = given_name_bearer(&world->lineage, name);
        if (species != NULL)
            species->given = name->text;
    }
}
