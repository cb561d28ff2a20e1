/* The population by hue. */
#include "species.h"

enum { ROOMY_SCREEN = 36 };

static int32_t rows(const Ui *ui, Pane probe) {
    (void)probe;
    if (ui->world->kind->species == NULL)
        return 0;
    return ui->layout.screen.height >= ROOMY_SCREEN ? 3 : 2;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const Bands bands = ui->world->kind->species->bands(ui->world);
    widget_heading(pane, label_format("Species %u", bands_species(&bands)).text, "by hue", false);
    uint32_t most = 1;
    for (uint32_t band = 0; band < bands.count; band++)
        most = max_u32(most, bands.members[band]);
    const Pane bars = pane_part(pane, 0, 1, pane.width, pane.height - 1);
    for (int32_t x = 0; x < bars.width; x++) {
        const uint32_t band = (uint32_t)x * bands.count / (uint32_t)bars.width;
        const Rgb colour = theme_hue(pane.theme, bands.hue[band]);
        if (bands.members[band] >= bands.quorum)
            widget_bar(bars, x, (float)bands.members[band] / (float)most, colour);
        else
            pane_glyph(bars, x, bars.height - 1, rgb_mix(pane.back, colour, 0.5f), L'.');
    }
}

const Panel species_panel = {.rows = rows, .draw = draw};
