#pragma once

#include "termarium/gfx/canvas.h"

#include <stdio.h>

/* Writes a canvas as a PNG, flattening and packing bands of its rows side by side. */
void png_write_bands(const Canvas *canvas, Engine engine, FILE *stream);
