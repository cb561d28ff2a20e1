#pragma once

#include "ui/panel.h"

extern const Panel controls_panel;

extern const Panel roster_panel;
/* The newest arrivals, side by side. */
void roster_draw_cards(const Ui *ui, Pane pane);

extern const Panel vitals_panel;
/* The population, its sparkline and the count of species in a row. Returns the columns used. */
int32_t vitals_draw_line(const Ui *ui, Pane pane);

extern const Panel news_panel;
/* How much of the pane it would fill, heading and all; 0 with nothing to tell. */
int32_t news_rows(const Ui *ui, Pane pane);
void news_draw(const Ui *ui, Pane pane);

/* Whether it is wide enough to hold the news, which otherwise goes in a column. */
bool strip_has_news(const Ui *ui);
void strip_draw(const Ui *ui, Pane pane);

/* Brings `ui->readout` up to date: all of it after a key, and otherwise the costly parts seldom. */
void readout_take(Ui *ui);

/* Draws everything but the world's picture. */
void panels_draw(Ui *ui, Sheet *sheet);
