#include "legend.h"

void legend_draw(const Ui *ui, Pane row) {
    if (ui->world->kind->legend == NULL)
        return;
    const Legend legend = ui->world->kind->legend(ui->world);
    int32_t x = 0;
    for (uint32_t index = 0; index < legend.count; index++) {
        const char *sample = legend.entries[index].sample;
        const char *meaning = legend.entries[index].meaning;
        if (x + text_width(sample) + 1 + text_width(meaning) > row.width)
            return;
        x = pane_text(row, x, 0, legend.entries[index].role, "%s", sample);
        x = pane_text(row, x, 0, ROLE_MUTED, " %s  ", meaning);
    }
}
