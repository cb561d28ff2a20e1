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
    COLUMN_PARENT, /* in GTFS, the station that a platform or a stair is part of */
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
    PlaceFrame frame;  /* FRAME_UNSTATED if it names no coordinates */
    bool across_first; /* the order of the two, which matters where one column holds both */
} ColumnChoice;

bool column_choice_parse(const char *text, ColumnChoice *choice, Error *error);

static inline bool column_chosen(const ColumnChoice *choice, ColumnId column) {
    return choice->title[column].text[0] != '\0' || choice->number[column] > 0;
}

/* places_coordinates.c */
/* A decimal number or, for degrees, also one with minutes, seconds or a letter of the compass. */
bool coordinate_parse(const char *text, ColumnId column, double *value);
/* Two of those in one field, whose columns are given in their order. Letters overrule the order. */
bool coordinate_pair_parse(const char *text, const ColumnId order[2], double values[2]);

typedef enum { SHAPE_NONE, SHAPE_POINT, SHAPE_OTHER } Shape;

/* Well-known text, such as "POINT (-1.5 54)". Only a point fills in the values. */
Shape shape_parse(const char *text, double values[2]);

/* places_labels.c */
typedef struct Candidate Candidate;

/* The fields of the first places, from which one column is chosen to label them all. */
typedef struct {
    Candidate *candidates;
    uint32_t count;
    bool closed;
    Label chosen; /* its title; empty if none will do */
} LabelPoll;

enum { POLLED_PLACES = 256 };

void label_poll_offer(LabelPoll *poll, uint32_t place, const char *title, const char *value);
/* Labels the places so far that have no name. Returns whether the choice is only a guess. */
bool label_poll_close(LabelPoll *poll, PlaceRow *rows, uint32_t count);

/* places_list.c */
/* Rows or features left out for one reason. */
typedef struct {
    uint32_t count, first_line;
} Omitted;

/* The places so far. Start from {0}. */
typedef struct {
    Buffer rows;
    PlaceFrame frame;
    LabelPoll labels;
    Label next_label;
    Omitted unplaced, totals, parts;
    Sentence assumed;
} PlaceList;

void omitted_note(Omitted *omitted, uint32_t line);
bool column_check_range(ColumnId column, double value, Error *error);
/* Appends the text trimmed, and with each run of blanks as one space. */
void add_tidied(Buffer *out, const char *text, size_t length);
/* A field of the next place, which may come to label it if it has no name. */
void place_list_offer(PlaceList *list, const char *title, const char *value);
bool place_list_add(PlaceList *list, PlaceRow row, Error *error);
/* For a file whose places are in degrees if they can be, and otherwise projected. */
void place_list_settle_frame(PlaceList *list);
/* Hands over the rows. */
Places place_list_finish(PlaceList *list);

/* places_table.c */
bool places_from_table(const char *text, const ColumnChoice *choice, PlaceList *list, Error *error);

/* places_geojson.c */
/* Takes over the text. Its errors name the path already. */
bool places_from_geojson(Buffer *text, const char *path, const ColumnChoice *choice,
                         PlaceList *list, Error *error);
