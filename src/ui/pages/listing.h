#pragma once

#include "ui/actions/actions.h"

/* A list of things kept on disk, as the pages of runs and of the zoo show them. */

enum { LISTING_COLUMNS = 7 };

typedef struct {
    Label cells[LISTING_COLUMNS]; /* the name first */
} ListingRow;

typedef struct {
    ListingRow *rows;
    uint32_t count;
    Cursor cursor;
} Listing;

/* Blank rows, with the cursor kept among them. */
ListingRow *listing_reserve(Listing *listing, uint32_t count);
Label listing_age(double time_then);
/* The name under the cursor; empty if the list has no rows. */
Label listing_choice(const Listing *listing);
void listing_draw(Listing *listing, Pane pane, const char *title, const char *when_empty);
/* Both actions are given the chosen name. */
bool listing_key(Listing *listing, Ui *ui, const Input *input, ActionRun *enter,
                 ActionRun *discard);
/* Asks for confirmation: it fails the first time, and succeeds if repeated at once. */
bool listing_may_remove(Ui *ui, const char *name, Error *error);
