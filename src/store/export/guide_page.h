#pragma once

/* The parts of the exported guide, and what they share. */

#include "termarium/world/guide/card.h"

#include <stdio.h>

typedef struct {
    const World *world;
    const Theme *theme;
    FILE *stream;
    GuideIndex index; /* the species that have cards */
    uint32_t figures; /* drawn so far */
} Page;

/* guide_html.c. Any text that is not a constant of ours goes through page_text. */
#define PAGE_PRINT(page, ...) fprintf((page)->stream, __VA_ARGS__)
/* Text between two pieces of markup. */
void page_text(const Page *page, const char *before, const char *text, const char *after);
/* Where a tick lies in the run, from 0 to 100. */
double page_percent(const Page *page, uint64_t tick);
void page_axis(const Page *page, uint32_t most_gaps);
/* With a species, page_thumbnail can show the portrait again. */
void page_portrait(Page *page, const float *genes, uint64_t species);
void page_thumbnail(const Page *page, const Species *species);
/* It links to the species' card, if there is one. */
void page_species_name(const Page *page, const Species *species);

/* guide_style.c */
void page_write_style(const Page *page);

/* The sections, each in the file of its name. */
void page_write_story(Page *page);
void page_write_tree(Page *page);
void page_write_food_web(Page *page);
void page_write_cards(Page *page);
/* In guide_cards.c: the individuals of a world that names them. */
void page_write_residents(Page *page);
void page_write_charts(Page *page);
