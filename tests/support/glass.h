#pragma once

/*
 * A terminal that shows pixels. It decodes kitty graphics and sixel, bare or wrapped for tmux, and
 * gives the rest to libvterm. It fails the test at anything that the protocols forbid, and at
 * a placement that would pile up in Ghostty.
 */

#include "oracle.h"

enum { MOST_GLASS_IMAGES = 256 };

typedef struct {
    uint32_t id;                 /* 0 if there is none */
    int32_t x, y, width, height; /* in pixels */
    bool by_placeholders;
    uint32_t *pixels;
    int32_t
        placement; /* its id, or 0 if there is none. As in Ghostty 1.3, it outlasts the pixels */
    bool shown;    /* as in kitty, it is not until it has been placed since they came */
} GlassImage;

typedef struct {
    Oracle oracle;
    CellSize cell;
    int32_t width, height;
    bool replaces;   /* a sixel picture's holes rub out what was there */
    bool forgiving;  /* of a command that was cut off */
    uint32_t *sixel; /* the screen's, with 0 for none */
    GlassImage images[MOST_GLASS_IMAGES];
    Buffer held, keys, payload; /* of what has partly arrived */
    size_t pictures;            /* so far */
} Glass;

Glass *glass_open(int32_t columns, int32_t rows, CellSize cell);
void glass_close(Glass *glass);
void glass_feed(Glass *glass, const void *bytes, size_t length);
/* What shows in one cell, a row after another, with 0 for no pixel. Good until the next call. */
const uint32_t *glass_cell(const Glass *glass, int32_t x, int32_t y);
/* Whether it has no picture, seen or unseen, and waits for no more of one. */
bool glass_is_clear(const Glass *glass);

typedef struct {
    double decibels;
    int32_t worst; /* in levels of one channel */
} Match;

/* Fails unless pixels show wherever the frame has them, and hide none of its text. */
Match glass_match(const Glass *glass, const Screen *frame);
