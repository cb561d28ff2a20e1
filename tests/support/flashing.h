#pragma once

/* WCAG's general flash measure, worked out apart from the viewer's own guard. */

#include "termarium/term/screen.h"

enum { FLASH_FPS = 32 };

typedef struct {
    const char *kind, *settings; /* as for make_world */
    uint32_t speed;
    Look look;
    bool pixels;
} FlashTrial;

/* A share is the most of any field of 42×16 cells that flashed over three times in a second. */
typedef struct {
    double share;
    double unguarded_share; /* had every picture been shown */
    double pictures_a_second;
} Flashing;

Flashing flashing_measure(const FlashTrial *trial, int32_t columns, int32_t rows, uint32_t seconds);
