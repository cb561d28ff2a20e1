/* Who lives here, by name. */
#include "panes.h"

#include "ui/widgets/likeness.h"

#include <stdlib.h>

enum { MOST_LISTED = 16, NAME_WIDTH = 13, CARD_WIDTH = 16 };

static int32_t rows(const Ui *ui, Pane probe) {
    if (ui->world->kind->names == NULL || world_creatures(ui->world) == 0)
        return 0;
    return 1 + clamp_i32((int32_t)world_creatures(ui->world), 1,
                         clamp_i32(probe.height - 1, 1, MOST_LISTED));
}

/* The first of `room` to show, so that the selected one or else the newest is among them. */
static int32_t first_shown(const Ui *ui, int32_t room) {
    const int32_t last = (int32_t)world_creatures(ui->world) - room;
    return clamp_i32(ui->selection.id != NOBODY ? (int32_t)ui->selection.index - room / 2 : last, 0,
                     last);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const World *world = ui->world;
    const bool partial = world_creatures(world) >= (uint32_t)pane.height;
    widget_heading(pane, "Who's who", partial ? "n for more" : "n", false);
    uint32_t index = (uint32_t)first_shown(ui, pane.height - 1);
    for (int32_t y = 1; y < pane.height && index < world_creatures(world); y++, index++) {
        const Individual one = world->kind->individual(world, index);
        const Pane row = widget_list_row(pane, y, one.id == ui->selection.id);
        pane_glyph(row, 0, 0, theme_recolour(row.theme, rgb_from_hsl(one.hue, 0.85f, 0.62f)), L'●');
        pane_text(pane_part(row, 2, 0, NAME_WIDTH - 3, 1), 0, 0, ROLE_TEXT, "%s",
                  world->kind->names->of(world, index).text);
        float *genes = genes_of(world, index);
        widget_phrases(pane_part(row, NAME_WIDTH, 0, row.width - NAME_WIDTH, 1), ROLE_MUTED,
                       portrait_describe(world, genes));
        free(genes);
    }
}

const Panel roster_panel = {.rows = rows, .draw = draw};

void roster_draw_cards(const Ui *ui, Pane pane) {
    const World *world = ui->world;
    const int32_t room = max_i32((pane.width + 1) / CARD_WIDTH, 1);
    const int32_t pitch = (pane.width + 1) / room;
    uint32_t index = (uint32_t)first_shown(ui, room);
    for (int32_t place = 0; place < room && index < world_creatures(world); place++, index++) {
        Specimen one = specimen_of(world, index);
        const CardLook look = one.id == ui->selection.id ? CARD_CHOSEN : CARD_ASIDE;
        const Pane card = pane_part(pane, place * pitch, 0, pitch - 1, pane.height - 1);
        likeness_draw(world, card, one.genome.values, look);
        card_draw(world, pane_part(pane, place * pitch, card.height, card.width, 1),
                  one.genome.values, one.name.text, "", look);
        genome_free(&one.genome);
    }
}
