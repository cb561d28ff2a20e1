#pragma once

/* Genomes as JSON files, and the zoo: a folder of such files, one for each kept creature. */

#include "termarium/store/files.h"
#include "termarium/world/genetics/genome.h"
#include "termarium/world/world.h"

enum { MOST_SPECIMENS = 10000 };

/* Reads a file of genomes, a single genome, or a --dump. */
bool specimens_read(const char *path, Specimens *specimens, Error *error);
/* Adds its living, or an even sample of them. An empty world is an error. */
bool specimens_take_living(const World *world, Specimens *specimens, Error *error);
/* One of the `count` entries of such a file, so that a large one need not be held in memory. */
void specimen_print(const Specimen *specimen, uint32_t index, uint32_t count, FILE *stream);

FilePath zoo_folder(void);
/* Where 0.1.0 kept it. Whatever has not been moved from there is still part of the zoo. */
FilePath zoo_former_folder(void);
/* Moves all that it can from there; a name that is taken gets a number. */
bool zoo_move(Error *error);

FilePath zoo_path(const char *name);
NameList zoo_names(void);
/* An unknown name is a usage error that lists the known ones. */
bool zoo_require(const char *name, Error *error);
/* Adds those kept under a name, or held in a file if the name has a slash or ends in .json. */
bool zoo_fetch(const char *name, Specimens *specimens, Error *error);
/* The same, or those in a code or a file of codes. */
bool creatures_fetch(const char *name, Catalogue catalogue, Specimens *specimens, Error *error);
/* Never replaces another: a name that is taken gets a number, in the specimen too. */
bool zoo_keep(Specimen *specimen, Error *error);
/*
 * Keeps each genome in a code, a file of genomes or codes, a save or a tank. A name that a file
 * system could not take is replaced. `added` receives how many, or the name of only one.
 */
bool zoo_import(const char *path, Catalogue catalogue, Label *added, Error *error);

/* The design that was last worked on, which is no part of the zoo. */
FilePath zoo_draft_path(void);
bool zoo_save_draft(const Specimen *specimen, Error *error);

typedef struct {
    Label name, world; /* the world is "damaged" if the file cannot be read */
    uint64_t generation, tick;
    uint32_t genes;
    double kept;
} ZooInfo;

ZooInfo zoo_describe(const char *name);
bool zoo_rename(const char *name, const char *new_name, Error *error);
