#pragma once

#include "termarium/base/buffer.h"
#include "termarium/term/tiles.h"

/*
 * Cells to bytes. It compares each frame with what the terminal really shows, so errors never pile
 * up, and leaves unsent the differences too small to matter. Start from {0}.
 */
typedef struct {
    Screen shown;
    uint32_t *wrong;     /* the cells that are, each as its rank and its index */
    uint8_t *waited;     /* frames for which each cell has been wrong */
    size_t text_resumes; /* the cell at which the budget last cut text short, so none starves */
    /* Lately. When the view moves, cells come in long runs and cost less. */
    float bytes_per_cell, bytes_per_moved_cell;
    float demand;   /* about what the last frame's picture would have cost with no budget */
    Tiles *tiles;   /* of the image that it shows, if any */
    bool forgotten; /* since those were made */
    bool settled;   /* the terminal shows the last frame exactly */
} Encoder;

typedef struct {
    Isa isa;
    ColourDepth colours;
    bool wide_ambiguous; /* as in Clues */
    bool exact;
    bool moved;    /* the view has, so any cell left unsent would be a ghost of the last one */
    size_t budget; /* in bytes, kept to roughly; the caller carries over the difference */
} EncodeOptions;

void encoder_encode(Encoder *encoder, const Screen *frame, EncodeOptions options, Buffer *out);
/* The terminal's contents are no longer known. */
void encoder_forget(Encoder *encoder);
/* What takes any image off the terminal; see tiles_farewell. Good until the next frame. */
const char *encoder_farewell(const Encoder *encoder);
void encoder_free(Encoder *encoder);

/* Squared error between two cells, summed over their eight dots and three channels. */
uint32_t cell_error(const Cell *a, const Cell *b);
/* The mean squared error of one channel of one dot, over the cells of `frame` that are picture. */
double screen_error(const Screen *shown, const Screen *frame);
double decibels(double mean_squared_error);
