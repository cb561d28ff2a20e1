#pragma once

#include "ui/ui.h"

/* `with_counts` adds the population and the species, for when no pane shows them. */
void status_draw_header(const Ui *ui, bool with_counts, Pane pane);
/* Bytes sent, against the limit. */
void status_draw_meter(const Ui *ui, Pane pane);
/* The keys that the footer offers while the world has them. */
Hints status_hints(const Ui *ui);
/* `panel_hints` is NULL while the world has the keys. */
void status_draw_footer(const Ui *ui, const char *panel_hints, Pane pane);
void status_draw_notice(const Ui *ui, Sheet *sheet);
/* Lasting news across the top: a failing disk, a visit to the past, a replay. */
void status_draw_banner(const Ui *ui, Sheet *sheet);
