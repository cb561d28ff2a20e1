#pragma once

/* No query tells which glyphs a terminal has, so those that draw the finer blocks are listed. */

#include "termarium/term/screen.h"

/* By its answer to XTVERSION, such as "kitty(0.26.5)". Braille for any that is not listed. */
GlyphSet known_glyphs(const char *terminal);
/* The finest that a version of tmux, such as "3.3a", passes on. */
GlyphSet known_glyphs_of_tmux(const char *version);

bool known_to_be_xterm(const char *terminal);
/* As in Graphics. Others may put a picture in place of the last, holes and all. */
bool known_to_overlay_sixel(const char *terminal);
bool known_to_overlay_kitty(const char *terminal);
/* Characters that stand for the cells of an image; see kitty_mark_cells. */
bool known_to_have_placeholders(const char *terminal);
