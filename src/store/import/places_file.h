#pragma once

#include "termarium/base/buffer.h"
#include "termarium/store/import/places.h"

/* Pairs of coordinates, across then along, in the order of PlaceFrame. */
typedef enum {
    COLUMN_X,
    COLUMN_Y,
    COLUMN_LON,
    COLUMN_LAT,
    COLUMN_EAST,
    COLUMN_NORTH,
    COLUMN_NAME,
    COLUMN_COUNT
} ColumnId;

static inline ColumnId column_across(PlaceFrame frame) {
    return frame == FRAME_UNSTATED ? COLUMN_X : (ColumnId)(2 * frame);
}

typedef struct {
    const char *name;
    const char *compass; /* letters that may follow a value: the positive way, then the negative */
    double low, high;
} ColumnRule;

/* places_titles.c */
extern const ColumnRule column_rules[COLUMN_COUNT];

/* What a title is likely to head. The surest has rank 0. */
typedef struct {
    ColumnId column; /* COLUMN_COUNT if nothing */
    uint32_t rank;
} TitleGuess;

TitleGuess title_guess(const char *title);

/* What --columns asks for: a title or a number from 1, or else an empty one and 0. */
typedef struct {
    Label title[COLUMN_COUNT];
    uint32_t number[COLUMN_COUNT];
    PlaceFrame frame; /* FRAME_UNSTATED if it names no coordinates */
} ColumnChoice;

bool column_choice_parse(const char *text, ColumnChoice *choice, Error *error);

static inline bool column_chosen(const ColumnChoice *choice, ColumnId column) {
    return choice->title[column].text[0] != '\0' || choice->number[column] > 0;
}

/* places_list.c */
/* Rows or features left out for one reason. */
typedef struct {
    uint32_t count, first_line;
} Omitted;

/* The places so far. Start from {0}. */
typedef struct {
    Buffer rows;
    PlaceFrame frame;
    bool loosely_named, named;
    Label other_text; /* the title of a column that could give names, if none does */
    Omitted unplaced, totals, garbled;
} PlaceList;

void omitted_note(Omitted *omitted, uint32_t line);
bool column_check_range(ColumnId column, double value, Error *error);
/* Appends the text trimmed, and with each run of blanks as one space. */
void add_tidied(Buffer *out, const char *text, size_t length);
bool place_list_add(PlaceList *list, PlaceRow row, const char *name, Error *error);
/* Hands over the rows. */
Places place_list_finish(const PlaceList *list);

/* places_table.c */
bool places_from_table(const char *text, const ColumnChoice *choice, PlaceList *list, Error *error);

/* places_geojson.c */
/* Takes over the text. Its errors name the path already. */
bool places_from_geojson(Buffer *text, const char *path, const ColumnChoice *choice,
                         PlaceList *list, Error *error);
