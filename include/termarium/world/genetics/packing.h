#pragma once

/* A specimen's genes as letters and digits, with nothing rounded. docs/formats.md has the layout.
 */

#include "termarium/world/genetics/genome.h"

enum { PACKING_BASE = 62, MOST_VOCABULARY = 255 };

extern const char packing_digits[PACKING_BASE + 1];

/* The parts of gene names that a world's codes give by number. Any other is spelled out. */
struct Vocabulary {
    Names words; /* codes hold their places, so new ones go at the end */
    /* Genes whose names start so spell out a body, and are left out where they are zero. */
    const char *blueprint;
    Names implied; /* the genes that follow from those, which are left out beside them */
};

/* `vocabulary` may be NULL. Appends all but the name, the world and the tick. */
bool specimen_pack(const Specimen *specimen, const Vocabulary *vocabulary, Buffer *digits,
                   Error *error);
/* False if the digits make no genome, and then there is nothing to free. */
bool specimen_unpack(const char *digits, size_t length, const Vocabulary *vocabulary,
                     Specimen *specimen);
