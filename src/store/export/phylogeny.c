#include "termarium/store/export/phylogeny.h"

#include "termarium/store/csv.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void export_phylogeny(const World *world, FILE *stream) {
    const Lineage *lineage = &world->lineage;
    fputs("id,ancestor_list,origin_time,destruction_time,name,members,peak,hue,diet\n", stream);
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *species = &lineage->species[row];
        const bool has_parent = lineage_find(lineage, species->parent) != NULL;
        Buffer name = {0};
        csv_add_text(&name, species_name(species).text);
        fprintf(stream, "%" PRIu64 ",[%s],%" PRIu64 ",%s,%s,%u,%u,%.1f,%.3f\n", species->id,
                has_parent ? label_format("%" PRIu64, species->parent).text : "None",
                species->branched,
                species_alive(species) ? "inf" : label_format("%" PRIu64, species->died).text,
                buffer_text(&name), species->members, species->peak, species->hue, species->diet);
        buffer_free(&name);
    }
}

/* A species is a line that forks at each child, and ends in a tip. Links are rows plus one. */
typedef struct {
    uint32_t parent, latest_child, earlier_sibling;
    uint32_t next_child; /* to be written */
    uint64_t start, end; /* in ticks */
} Branch;

/* The first is the root, from which the founders spring at tick 0. */
static Branch *grow_branches(const World *world) {
    const Lineage *lineage = &world->lineage;
    Branch *branches = memory_zeroed((size_t)lineage->count + 1, sizeof *branches);
    uint32_t *order = lineage_by_branching(lineage);
    for (uint32_t place = 0; place < lineage->count; place++) {
        const uint32_t row = order[place] + 1;
        const Species *species = &lineage->species[row - 1];
        const Species *ancestor = lineage_find(lineage, species->parent);
        const uint32_t parent = ancestor != NULL ? (uint32_t)(ancestor - lineage->species) + 1 : 0;
        Branch *above = &branches[parent];
        branches[row] = (Branch){.parent = parent,
                                 .earlier_sibling = above->latest_child,
                                 .start = ancestor != NULL ? species->branched : 0,
                                 .end = species_alive(species) ? world->tick : species->died};
        above->latest_child = above->next_child = row;
    }
    free(order);
    return branches;
}

static void write_length(uint64_t from, uint64_t to, FILE *stream) {
    fprintf(stream, ":%" PRIu64, to > from ? to - from : 0);
}

/* The tick at which the stretch of a line that follows this child's fork begins. */
static uint64_t fork_tick(const Branch *branches, uint32_t row, uint32_t child) {
    return branches[child != 0 ? child : row].start;
}

/* Newick wants anything but a plain word in quotes, and a quote within them doubled. */
static void write_tip(const Species *species, FILE *stream) {
    const Label name = species_name(species);
    const char *quote = "";
    for (const char *letter = name.text; *letter != '\0'; letter++)
        quote = isalnum((unsigned char)*letter) ? quote : "'";
    fputs(quote, stream);
    for (const char *letter = name.text; *letter != '\0'; letter++)
        fprintf(stream, "%c%s", *letter, *letter == '\'' ? "'" : "");
    fprintf(stream, "-%" PRIu64 "%s", species->id, quote);
}

static void open_branch(const World *world, const Branch *branches, uint32_t row, FILE *stream) {
    const Species *species = &world->lineage.species[row - 1];
    for (uint32_t child = branches[row].latest_child; child != 0;
         child = branches[child].earlier_sibling)
        fputc('(', stream);
    write_tip(species, stream);
    write_length(fork_tick(branches, row, branches[row].latest_child), branches[row].end, stream);
}

void export_newick(const World *world, FILE *stream) {
    Branch *branches = grow_branches(world);
    fputs("(", stream);
    for (uint32_t row = 0; row != 0 || branches[0].next_child != 0;) {
        Branch *branch = &branches[row];
        const uint32_t child = branch->next_child;
        if (child != 0) {
            fputs(row != 0 || child != branch->latest_child ? "," : "", stream);
            branch->next_child = branches[child].earlier_sibling;
            row = child;
            open_branch(world, branches, row, stream);
            continue;
        }
        row = branch->parent;
        if (row != 0) {
            fputc(')', stream);
            write_length(fork_tick(branches, row, branch->earlier_sibling), branch->start, stream);
        }
    }
    /* A length on the root marks the tree as rooted, where some readers refuse "[&R]". */
    fputs("):0;\n", stream);
    free(branches);
}

void export_muller_edges(const World *world, FILE *stream) {
    const Lineage *lineage = &world->lineage;
    fputs("Parent,Identity\n", stream);
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *parent = lineage_find(lineage, lineage->species[row].parent);
        fprintf(stream, "%" PRIu64 ",%" PRIu64 "\n", parent != NULL ? parent->id : NOBODY,
                lineage->species[row].id);
    }
}

/* 0 if the history has thinned that tick away. */
static uint64_t population_at(const History *history, uint64_t tick) {
    for (uint32_t sample = 0; sample < history->count; sample++) {
        if (history->ticks[sample] == tick)
            return (uint64_t)max_f(history_value(history, sample, 0), 0);
    }
    return 0;
}

/* Identity 0 is the one root, and holds everyone whom no recorded species accounts for. */
void export_muller_populations(const World *world, FILE *stream) {
    const Lineage *lineage = &world->lineage;
    const Abundance *abundance = &world->abundance;
    uint64_t *members = memory_zeroed((size_t)lineage->count + 1, sizeof *members);
    fputs("Generation,Identity,Population\n", stream);
    for (uint32_t census = 0; census < abundance->count; census++) {
        const Headcount *count = &abundance->counts[census];
        const uint64_t total = population_at(&world->history, abundance->ticks[census]);
        uint64_t listed = 0;
        memset(members, 0, ((size_t)lineage->count + 1) * sizeof *members);
        for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++) {
            const Species *species = lineage_find(lineage, count->species[slot]);
            members[species != NULL ? species - lineage->species + 1 : 0] += count->members[slot];
            listed += count->members[slot];
        }
        members[0] += total > listed ? total - listed : 0;
        for (uint32_t row = 0; row <= lineage->count; row++)
            fprintf(stream, "%" PRIu64 ",%" PRIu64 ",%" PRIu64 "\n", abundance->ticks[census],
                    row > 0 ? lineage->species[row - 1].id : NOBODY, members[row]);
    }
    free(members);
}
