#include "narrow.h"

#include "palette.h"

#include "termarium/term/backdrop.h"
#include "termarium/term/clusters.h"

/* Whole stretches of Unicode, since a word with only some of its letters changed reads no better.
 */
static bool may_be_ambiguous(uint32_t glyph) {
    static const uint32_t stretches[][2] = {
        {0xa1, 0x45f},      {0x2010, 0x258f},   {0x2592, 0x2595}, {0x25a0, 0x27ff},
        {0x2b55, 0x2b59},   {0x3248, 0x324f},   {0xe000, 0xf8ff}, {0xfffd, 0xfffd},
        {0x1f100, 0x1f1ac}, {0xf0000, 0x10ffff}};
    for (uint32_t row = 0; row < COUNT_OF(stretches) && glyph >= stretches[row][0]; row++) {
        if (glyph <= stretches[row][1])
            return true;
    }
    return false;
}

static uint32_t narrow_glyph(uint32_t glyph) {
    static const wchar_t pairs[][2] = {
        {L'─', L'╌'}, {L'━', L'╍'}, {L'═', L'╍'}, {L'╸', L'╸'}, {L'╺', L'╺'}, {L'│', L'╎'},
        {L'·', L'∙'}, {L'•', L'∙'}, {L'●', L'◉'}, {L'○', L'◦'}, {L'■', L'▪'}, {L'▸', L'▸'},
        {L'▶', L'▸'}, {L'◀', L'◂'}, {L'←', L'⇠'}, {L'↑', L'⇡'}, {L'→', L'⇢'}, {L'↓', L'⇣'},
        {L'▁', L'⣀'}, {L'▂', L'⣀'}, {L'▃', L'⣤'}, {L'▄', L'⣤'}, {L'▅', L'⣶'}, {L'▆', L'⣶'},
        {L'▇', L'⣿'}, {L'█', L'⣿'}, {L'▀', L'⠛'}, {L'▌', L'⡇'}, {L'▒', L'⢕'}, {L'▓', L'⣿'},
        {L'◂', L'◂'}};
    for (uint32_t row = 0; row < COUNT_OF(pairs); row++) {
        if ((uint32_t)pairs[row][0] == glyph)
            return (uint32_t)pairs[row][1];
    }
    return glyph_within(GLYPHS_ASCII, glyph);
}

/* Marks are dropped if any of them, or what they sit on, is ambiguous. */
static uint32_t without_ambiguous_marks(uint32_t glyph) {
    const Cluster cluster = glyph_cluster(glyph);
    for (const wchar_t *character = cluster.characters; *character != 0; character++) {
        if (may_be_ambiguous((uint32_t)*character))
            return (uint32_t)cluster.characters[0];
    }
    return glyph;
}

Cell cell_narrowed(Cell cell, ColourDepth colours) {
    cell.glyph = without_ambiguous_marks(cell.glyph);
    if (!may_be_ambiguous(cell.glyph))
        return cell;
    const bool has_back = colours != COLOURS_NONE && cell.back != BACKDROP;
    /* Text has no dots. */
    const bool block = cell.dots != 0 && cell.glyph >= GLYPH_UPPER_HALF && cell.glyph <= L'█';
    if (cell.glyph == L'▌' && has_back) {
        cell = (Cell){L'▐', cell.back, cell.fore, cell.dots ^ 0xff, cell.flags};
    } else if (block && has_back && colours != COLOURS_16) {
        /* No narrow block is cut across, and a blend reads as a soft edge. */
        const Rgb mean = rgb_mix(cell.back, cell.fore, (float)dot_count(cell.dots) / 8);
        cell.glyph = ' ';
        cell.back = colours == COLOURS_256 ? palette_256(mean) : mean;
    } else {
        cell.glyph = narrow_glyph(cell.glyph);
    }
    return cell;
}
