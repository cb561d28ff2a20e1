#include "panel.h"

#include <stdlib.h>
#include <string.h>

typedef struct PanelState {
    const Panel *panel;
    void *bytes;
    struct PanelState *next;
} PanelState;

void *panel_state(Ui *ui, const Panel *panel) {
    PanelState **link = &ui->states;
    while (*link != NULL && (*link)->panel != panel)
        link = &(*link)->next;
    if (*link == NULL) {
        *link = memory_zeroed(1, sizeof **link);
        **link = (PanelState){.panel = panel, .bytes = memory_zeroed(1, panel->state_size)};
    }
    return (*link)->bytes;
}

void panels_free(Ui *ui) {
    while (ui->states != NULL) {
        PanelState *state = ui->states;
        ui->states = state->next;
        if (state->panel->release != NULL)
            state->panel->release(state->bytes);
        free(state->bytes);
        free(state);
    }
}

const Panel *panels_active(const Ui *ui) {
    return ui->page != NULL ? ui->page : ui->focus;
}

const Panel *panels_covering(const Ui *ui) {
    return rect_empty(ui->layout.columns[0]) ? panels_active(ui) : ui->page;
}

void page_open(Ui *ui, const Panel *page) {
    void *state = panel_state(ui, page);
    ui->page = page;
    if (page->reopen != NULL) {
        page->reopen(state);
        return;
    }
    if (page->release != NULL)
        page->release(state);
    memset(state, 0, page->state_size);
}

void page_toggle(Ui *ui, const Panel *page) {
    if (ui->page == page)
        ui->page = NULL;
    else
        page_open(ui, page);
}
