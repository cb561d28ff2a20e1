#pragma once

/* The terminal's own background, which a transparent window shows through. */

#include "termarium/term/screen.h"

/* Stands for it in a cell. No palette has this entry, and no theme a ground near it. */
enum { BACKDROP = 0x01ff00ff };

/* Puts it wherever a cell's background is close to the theme's ground for the world or panes. */
void backdrop_reveal(Screen *screen, Look look, Rgb world, Rgb panes);
