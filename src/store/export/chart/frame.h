#pragma once

/* What every chart has: a heading, axes and a legend. */

#include "paper.h"

#define SHEET_SIZE ((Point){1280, 720})
#define LINE_WIDTH 2.5f
#define SMALL_TYPE 15.0f
#define USUAL_TYPE 18.0f

enum { INK = 0x1c2228, FAINT_INK = 0x5a636b, GRID_INK = 0xe2e5e8, NEUTRAL_INK = 0xb9bfc5 };

/* Colours that stay apart on white, also to the colour-blind. They come round again after twelve.
 */
Rgb series_colour(uint32_t index);

/* A range of values, with a mark at each multiple of `step`. */
typedef struct {
    double low, high, step;
} Scale;

/* Widened to round numbers, with about so many gaps at most. */
Scale scale_round(double low, double high, uint32_t most);
/* The same marks, in just that range. */
Scale scale_exact(double low, double high, uint32_t most);

typedef struct {
    Bounds box;
    Scale x, y;
} Frame;

Point frame_place(const Frame *frame, double x, double y);

/* Begins the paper. Returns the room under the heading. */
Bounds draw_heading(Paper *paper, const World *world, Point size, const char *title);
/* The part of some room that is left for the plot itself, beside two axes and their titles. */
Bounds room_within_axes(Bounds room);

/* A title may be NULL. */
void draw_x_axis(Paper *paper, const Frame *frame, float size, const char *title);
void draw_y_axis(Paper *paper, const Frame *frame, float size, const char *title);

/* Time at normal speed, in a unit that suits a span. */
typedef struct {
    Scale scale;
    double ticks; /* in one unit */
    Label title;
} Clock;

Clock clock_for(TickSpan span);
/* A line down the frame for each of a few moments at which commands were given. */
void draw_interventions(Paper *paper, const World *world, const Frame *frame, const Clock *clock);

typedef struct {
    Label text;
    Rgb colour;
    enum { SAMPLE_LINE, SAMPLE_BOX, SAMPLE_DOT } sample;
} KeyEntry;

enum { MOST_KEY_ENTRIES = 16 };

/* Start from {0}. */
typedef struct {
    uint32_t count;
    KeyEntry entries[MOST_KEY_ENTRIES];
} Key;

void key_add(Key *key, KeyEntry entry);
/* With the gap before it. */
float key_width(const Paper *paper, const Key *key);
/* Down the right of a box. */
void draw_key(Paper *paper, const Key *key, Bounds beside);

/* The kinds of chart, each in the file of its name. */
void draw_lines(Paper *paper, const World *world, const ChartRequest *request);
void draw_phases(Paper *paper, const World *world, const ChartRequest *request);
void draw_muller(Paper *paper, const World *world, const ChartRequest *request);
void draw_tree(Paper *paper, const World *world);
void draw_histograms(Paper *paper, const World *world, const ChartRequest *request);

/* In lines.c. */
Traces traces_requested(const World *world, const ChartRequest *request);
/* Such as "Grazers, plants and hunters". */
Sentence subjects_title(const World *world, const ChartRequest *request);
