#pragma once

#include "termarium/world/world.h"

/* Genes by name, so that they keep their meaning outside the world they came from. */
typedef struct {
    uint32_t count;
    Label *names;
    float *values;
    uint32_t first_link; /* if not 0, a zero from here on is an absent link */
} Genome;

static inline bool genome_has(const Genome *genome, uint32_t gene) {
    return genome->first_link == 0 || gene < genome->first_link || genome->values[gene] != 0;
}

/* With this world's gene names, and every value zero. */
Genome genome_create(const World *world);
/* The same with no names, which are slow to make. */
Genome genome_unnamed(const World *world);
void genome_free(Genome *genome);
/* An individual's genes without their names, for the caller to free. */
float *genes_of(const World *world, uint32_t index);

/* Traits that were kept from before bodies had blueprints get one. Others stay as they are. */
void traits_modernise(const World *world, float *traits);

/* What did not carry over when genomes were fitted to a world. Start from {0}. */
typedef struct {
    NameList unknown; /* genes, or what they hear, that this world lacks */
    NameList missing; /* those that the genome lacks */
    NameList clamped;
    NameList overruled; /* traits whose given values the blueprint does not bear out */
} Misfit;

/*
 * Fills `fitted`, which has this world's names. A missing trait takes its default, and
 * any other missing gene is zero. Returns how many genes matched.
 */
uint32_t genome_fit(const World *world, const Genome *genome, Genome *fitted, Misfit *misfit);
/* The same, where what did not carry over needs no telling. */
void genome_fit_quietly(const World *world, const Genome *genome, Genome *fitted);
/* That, as a new genome. */
Genome genome_fitted(const World *world, const Genome *genome);
/* Adds a name to one of its lists, which keep only enough to report. */
void misfit_note(NameList *list, const char *name);
/* Appends one such list as a sentence, and frees it. */
void misfit_report_list(NameList *list, const char *heading, char *text, size_t size);
/* Appends it as sentences, and frees it. */
void misfit_report(Misfit *misfit, char *text, size_t size);
void misfit_free(Misfit *misfit);

/* A genome with a note of where it came from. */
typedef struct {
    Label name, world;
    uint64_t generation, tick;
    uint64_t id; /* if it comes straight from a world */
    Genome genome;
    bool designed; /* by hand, or it descends from one that was */
} Specimen;

typedef struct {
    Specimen *items;
    uint32_t count, capacity;
} Specimens;

/* The list takes over the genome. One with no names gets those of the one before. */
Specimen *specimens_add(Specimens *specimens, Specimen specimen);
void specimens_free(Specimens *specimens);
/* Under its own name, or else its species and id. */
Specimen specimen_of(const World *world, uint32_t index);
/* The same in a genome that the caller made for this world, which spares naming every gene again.
 */
Specimen specimen_in(Genome room, const World *world, uint32_t index);
/* Fitted to a world that is bred by hand. */
Pedigree specimen_pedigree(const World *world, const Specimen *specimen);
