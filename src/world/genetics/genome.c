#include "termarium/world/genetics/genome.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* How far a body may be from what was asked of it, as a share, before that is remarked on. */
#define NEAR_ENOUGH 0.06f

enum { MOST_NAMED = 6 };

Genome genome_unnamed(const World *world) {
    const uint32_t count = world->kind->genomes->gene_count(world);
    const bool sparse =
        world->kind->genomes->is_sparse != NULL && world->kind->genomes->is_sparse(world);
    return (Genome){count, NULL, memory_zeroed(count, sizeof(float)),
                    sparse ? world_traits(world).count : 0};
}

Genome genome_create(const World *world) {
    Genome genome = genome_unnamed(world);
    genome.names = memory_zeroed(genome.count, sizeof(Label));
    for (uint32_t gene = 0; gene < genome.count; gene++)
        genome.names[gene] = world->kind->genomes->gene_name(world, gene);
    return genome;
}

float *genes_of(const World *world, uint32_t index) {
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    world->kind->genomes->read(world, index, genes);
    return genes;
}

void genome_free(Genome *genome) {
    free(genome->names);
    free(genome->values);
    *genome = (Genome){0};
}

void traits_modernise(const World *world, float *traits) {
    const Traits all = world_traits(world);
    bool blank = all.count > 0 && world->kind->genomes->develop != NULL;
    for (uint32_t trait = 0; blank && trait < all.count; trait++)
        blank = !all.rows[trait].is_blueprint || traits[trait] == trait_usual(&all.rows[trait]);
    if (blank)
        world->kind->genomes->develop(world, traits);
}

void misfit_note(NameList *list, const char *name) {
    if (list->count <= MOST_NAMED)
        name_list_add(list, name);
}

/* "h3.pain" and "h4.pain" are both reported as "pain", and "segments.2.organ" as "segments". */
static void note_gene(NameList *list, const char *name) {
    const char *dot = strchr(name, '.');
    if (dot != strrchr(name, '.'))
        misfit_note(list, label_format("%.*s", (int)(dot - name), name).text);
    else
        misfit_note(list, dot != NULL ? dot + 1 : name);
}

/* A link from a sense that this world has is reported in full, since only the link is lost. */
static void note_dropped(NameList *list, const Genome *fitted, const char *name) {
    const char *dot = strchr(name, '.');
    bool sensed = false;
    for (uint32_t gene = 0; dot != NULL && list->count <= MOST_NAMED && gene < fitted->count;
         gene++)
        sensed |= text_ends_with(fitted->names[gene].text, dot);
    (sensed ? misfit_note : note_gene)(list, name);
}

/*
 * From `start`, since genomes mostly list their genes in one order. Other spellings are slow to
 * compare and rare, so they wait for a second lap.
 */
static bool find_gene(const Genome *genome, const char *name, uint32_t *start) {
    for (uint32_t offset = 0; offset < 2 * genome->count; offset++) {
        const uint32_t gene = (*start + 1 + offset) % genome->count;
        const char *own = genome->names[gene].text;
        if (offset < genome->count ? strcmp(own, name) == 0 : name_equal(own, name)) {
            *start = gene;
            return true;
        }
    }
    return false;
}

/* `given` has NaN for each trait that the genome did not mention. */
static void develop(const World *world, const float *given, Genome *fitted, Misfit *misfit) {
    const Traits traits = world_traits(world);
    world->kind->genomes->develop(world, fitted->values);
    for (uint32_t trait = 0; trait < traits.count; trait++) {
        const float slack = NEAR_ENOUGH * max_f(given[trait], 1);
        if (trait_is_bodily(&traits.rows[trait]) &&
            fabsf(fitted->values[trait] - given[trait]) > slack)
            note_gene(&misfit->overruled, traits.rows[trait].name);
    }
}

uint32_t genome_fit(const World *world, const Genome *genome, Genome *fitted, Misfit *misfit) {
    const Traits traits = world_traits(world);
    const float limit = world->kind->genomes->weight_limit;
    const char *retired = world->kind->genomes->retired_gene;
    for (uint32_t gene = 0; gene < fitted->count; gene++)
        fitted->values[gene] = NAN;
    uint32_t matched = 0;
    for (uint32_t given = 0, gene = fitted->count - 1; given < genome->count; given++) {
        if (!genome_has(genome, given))
            continue;
        if (find_gene(fitted, genome->names[given].text, &gene))
            fitted->values[gene] = genome->values[given];
        else if (retired == NULL || !name_equal(genome->names[given].text, retired))
            note_dropped(&misfit->unknown, fitted, genome->names[given].text);
    }
    float given[MAX_TRAITS] = {0};
    for (uint32_t gene = 0; gene < fitted->count; gene++) {
        const Trait weight = {.low = -limit, .high = limit};
        const Trait *trait = gene < traits.count ? &traits.rows[gene] : &weight;
        const float value = fitted->values[gene];
        matched += isnan(value) ? 0 : 1;
        fitted->values[gene] = isnan(value) ? trait_usual(trait) : trait_settle(trait, value);
        if (gene < traits.count)
            given[gene] = isnan(value) ? NAN : fitted->values[gene];
        if (fitted->values[gene] != value && genome_has(fitted, gene) &&
            !(isnan(value) && trait_is_bodily(trait)))
            note_gene(isnan(value) ? &misfit->missing : &misfit->clamped, fitted->names[gene].text);
    }
    if (world->kind->genomes->develop != NULL)
        develop(world, given, fitted, misfit);
    return matched;
}

void genome_fit_quietly(const World *world, const Genome *genome, Genome *fitted) {
    Misfit misfit = {0};
    genome_fit(world, genome, fitted, &misfit);
    misfit_free(&misfit);
}

Genome genome_fitted(const World *world, const Genome *genome) {
    Genome fitted = genome_create(world);
    genome_fit_quietly(world, genome, &fitted);
    return fitted;
}

void misfit_report_list(NameList *list, const char *heading, char *text, size_t size) {
    for (uint32_t index = 0; index < min_u32(list->count, MOST_NAMED + 1); index++)
        text_append(text, size, "%s%s", index == 0 ? heading : ", ",
                    index < MOST_NAMED ? list->items[index] : "and more");
    text_append(text, size, "%s", list->count > 0 ? "." : "");
    name_list_free(list);
}

void misfit_report(Misfit *misfit, char *text, size_t size) {
    misfit_report_list(&misfit->unknown, " Dropped, as this world lacks them: ", text, size);
    misfit_report_list(&misfit->missing, " Not in the genome, so given a default: ", text, size);
    misfit_report_list(&misfit->clamped, " Brought into range: ", text, size);
    misfit_report_list(&misfit->overruled, " Changed, to fit the body: ", text, size);
}

void misfit_free(Misfit *misfit) {
    name_list_free(&misfit->unknown);
    name_list_free(&misfit->missing);
    name_list_free(&misfit->clamped);
    name_list_free(&misfit->overruled);
}

/* Names take sixteen times the room of values, so neighbours that have the same ones share them. */
static void share_names(const Genome *before, Genome *genome) {
    bool same = genome->count == before->count;
    for (uint32_t gene = 0; same && genome->names != NULL && gene < genome->count; gene++)
        same = strcmp(genome->names[gene].text, before->names[gene].text) == 0;
    if (same) {
        free(genome->names);
        genome->names = before->names;
    }
}

Specimen *specimens_add(Specimens *specimens, Specimen specimen) {
    if (specimens->count > 0)
        share_names(&specimens->items[specimens->count - 1].genome, &specimen.genome);
    if (specimens->count == specimens->capacity) {
        specimens->capacity = 2 * specimens->capacity + 4;
        specimens->items = memory_resized(specimens->items, specimens->count, specimens->capacity,
                                          sizeof specimen);
    }
    specimens->items[specimens->count] = specimen;
    return &specimens->items[specimens->count++];
}

void specimens_free(Specimens *specimens) {
    for (uint32_t index = specimens->count; index-- > 0;) {
        Genome *genome = &specimens->items[index].genome;
        if (index > 0 && genome->names == specimens->items[index - 1].genome.names)
            genome->names = NULL;
        genome_free(genome);
    }
    free(specimens->items);
    *specimens = (Specimens){0};
}

Specimen specimen_in(Genome room, const World *world, uint32_t index) {
    const Individual one = world->kind->individual(world, index);
    const Species *species = lineage_find(&world->lineage, one.species);
    const NameAbility *names = world->kind->names;
    const Specimen specimen = {
        .name = names != NULL
                    ? names->of(world, index)
                    : label_format("%s-%" PRIu64,
                                   species != NULL ? species_name(species).text : world->kind->name,
                                   one.id),
        .world = label_format("%s", world->kind->name),
        .generation = one.generation,
        .tick = world->tick,
        .id = one.id,
        .genome = room,
        .designed = species != NULL && species->design != NOBODY};
    world->kind->genomes->read(world, index, specimen.genome.values);
    return specimen;
}

Specimen specimen_of(const World *world, uint32_t index) {
    return specimen_in(genome_create(world), world, index);
}

Pedigree specimen_pedigree(const World *world, const Specimen *specimen) {
    Pedigree pedigree = {.name = specimen->name,
                         .generation = (uint32_t)fmin((double)specimen->generation, UINT32_MAX)};
    Genome fitted = genome_fitted(world, &specimen->genome);
    memcpy(pedigree.genes, fitted.values, fitted.count * sizeof(float));
    genome_free(&fitted);
    return pedigree;
}
