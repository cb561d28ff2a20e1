#pragma once

#include "ui.h"

/* A pane beside the world, or a page that covers it. Only its own file knows its state. */
struct Panel {
    const char *hints;
    const char *(*changing_hints)(const void *state, const Ui *ui); /* instead of those */
    const char *tab; /* its title, if it is one of the instruments that Tab goes round */
    bool lively;     /* a page that moves, and so is drawn more often than figures are */

    size_t state_size;            /* it starts as zeroed bytes, as a page's does at each opening */
    void (*reopen)(void *state);  /* instead of that, for a page that remembers something */
    void (*release)(void *state); /* frees what it points to */

    /* The rows it would like of the probe, which is the room left; 0 to stay away. Not for pages.
     */
    int32_t (*rows)(const Ui *ui, Pane probe);
    /* For a page that shows what is on disk: reads it, on opening and after each command. */
    void (*load)(void *state, Ui *ui);
    /*
     * For a page with work of its own, even while the world is paused: does some, for at most so
     * many seconds, and returns when it next has any.
     */
    double (*advance)(void *state, Ui *ui, double seconds);
    void (*draw)(void *state, const Ui *ui, Pane pane);
    /* False leaves the key to the bindings. Without this, a pane cannot take the focus. */
    bool (*key)(void *state, Ui *ui, const Input *key);
    /* For a list whose chosen row is what :rename means. */
    bool (*rename)(const void *state, Ui *ui, const char *name, Error *error);
};

/* Made when first asked for. It stays in one place until panels_free. */
void *panel_state(Ui *ui, const Panel *panel);
void panels_free(Ui *ui);

static inline bool panel_key(Ui *ui, const Panel *panel, const Input *key) {
    return panel->key(panel_state(ui, panel), ui, key);
}

/* Whichever of the page, the focused pane or the world (NULL) has the keys. */
const Panel *panels_active(const Ui *ui);
/* The one that covers the world, if any. */
const Panel *panels_covering(const Ui *ui);
void page_open(Ui *ui, const Panel *page);
/* Opens a page, or closes it if it is open. */
void page_toggle(Ui *ui, const Panel *page);
