#include "termarium/term/clusters.h"

#include <string.h>

/* Far more than any script has in use. Past that, new clusters are shown without their marks. */
enum { SLOTS = 16384, MOST_CLUSTERS = SLOTS * 3 / 4 };

static Cluster known[SLOTS];
static uint32_t known_count;

static uint32_t marked_glyph(const Cluster *cluster) {
    uint32_t hash = 0;
    for (const wchar_t *character = cluster->characters; *character != 0; character++)
        hash = (hash + (uint32_t)*character) * 2654435761u;
    uint32_t slot = (hash >> 16) % SLOTS;
    for (; known[slot].characters[0] != 0; slot = (slot + 1) % SLOTS) {
        if (memcmp(&known[slot], cluster, sizeof *cluster) == 0)
            return GLYPH_FIRST_MARKED + slot;
    }
    if (known_count == MOST_CLUSTERS)
        return (uint32_t)cluster->characters[0];
    known[slot] = *cluster;
    known_count++;
    return GLYPH_FIRST_MARKED + slot;
}

Cluster glyph_cluster(uint32_t glyph) {
    return glyph_has_marks(glyph) ? known[glyph - GLYPH_FIRST_MARKED] : (Cluster){{(wchar_t)glyph}};
}

void cell_set_text(Cell *cell, const Cluster *cluster, Look look, Rgb ground) {
    const uint32_t base = (uint32_t)cluster->characters[0];
    cell->glyph = base;
    cell_fit_text(cell, look, ground);
    if (cluster->characters[1] != 0 && cell->glyph == base && look.glyphs != GLYPHS_ASCII)
        cell->glyph = marked_glyph(cluster);
}

Cell cell_wide_tail(Cell head) {
    head.glyph = head.glyph < 0x7f ? ' ' : GLYPH_WIDE_TAIL;
    return head;
}
