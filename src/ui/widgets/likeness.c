#include "likeness.h"

void likeness_draw(const World *world, Pane pane, const float *genes, CardLook look) {
    if (rect_empty(pane.clip))
        return;
    const uint64_t subject =
        subject_with(look, genes, world->kind->genomes->gene_count(world) * sizeof *genes);
    if (!pane_recall_canvas(pane, subject)) {
        card_portrait(world, pane, genes, look);
        pane_keep_canvas(pane, subject);
    }
}
