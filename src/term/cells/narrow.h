#pragma once

#include "termarium/term/screen.h"

/*
 * East Asian terminals give two cells to the characters whose width Unicode calls ambiguous: most
 * lines, arrows and blocks, and many letters. This is a cell like the given one that takes one.
 */
Cell cell_narrowed(Cell cell, ColourDepth colours);
