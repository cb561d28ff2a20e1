#pragma once

/* libvterm, as the judge of what our bytes put on a screen. */

#include "termarium/base/buffer.h"
#include "termarium/term/screen.h"

#include <vterm.h>

typedef struct {
    VTerm *vterm;
    VTermScreen *screen;
    Buffer text, held;
} Oracle;

Oracle oracle_open(int32_t columns, int32_t rows);
void oracle_close(Oracle *oracle);
void oracle_feed(Oracle *oracle, const void *bytes, size_t length);
/* Every row, each ended by a newline. */
const char *oracle_text(Oracle *oracle);
/* A cell's glyph and colours; the terminal's own background is BACKDROP. */
Cell oracle_cell(const Oracle *oracle, int32_t x, int32_t y);
Caret oracle_caret(const Oracle *oracle);
/* Fails unless every glyph and colour is as expected. */
void oracle_assert_shows(const Oracle *oracle, const Screen *expected);
