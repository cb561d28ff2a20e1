/* Cells of a crisp canvas, which show the very colours that were drawn. */
#include "stencil.h"

/* Of the colours that some dots have, the one nearest their mean. A blend would be a smudge. */
static Tint middling_ink(const Stencil *stencil, uint32_t dots) {
    Rgb colours[8] = {0};
    uint32_t count = 0;
    for (; dots != 0; dots &= dots - 1)
        colours[count++] = stencil->inks[__builtin_ctz(dots)];
    Tint sum = {0};
    for (uint32_t index = 0; index < count; index++)
        sum += tint_from(colours[index]);
    const Rgb mean = rgb_from(sum / (float)count);
    Rgb best = colours[0];
    for (uint32_t index = 1; index < count; index++)
        best =
            rgb_distance(colours[index], mean) < rgb_distance(best, mean) ? colours[index] : best;
    return tint_from(best);
}

/* Most cells have one ink, which is found without a branch. */
static inline Tint typical_ink(const Stencil *stencil, uint32_t dots) {
    const uint32_t first = stencil->inks[__builtin_ctz(dots | 0x80)];
    uint32_t others = 0;
#pragma GCC unroll 8
    for (uint32_t dot = 0; dot < 8; dot++)
        others |= (uint32_t)(stencil->inks[dot] != first) << dot;
    return (others & dots) == 0 ? tint_from(first) : middling_ink(stencil, dots);
}

/* The wash of the half that shows more, or else of the darker. */
static Tint wash_behind(const Stencil *stencil, uint32_t dots) {
    const uint32_t above = dot_count(dots & 0x0f);
    const uint32_t below = dot_count(dots & 0xf0);
    const bool upper = above == below ? stencil->upper[1] < stencil->lower[1] : above < below;
    return upper ? stencil->upper : stencil->lower;
}

/* A cell has two colours, so at a body's edge any fine ink gives way. */
Tile stencil_tile(const Stencil *stencil, Look look) {
    enum { ALL = 0xff };
    const uint32_t solid = stencil->solid;
    const bool plain = look.colours >= COLOURS_16;
    if (stencil->letters != 0) {
        uint32_t letter = 0;
        for (uint32_t dots = stencil->letters; dots != 0; dots &= dots - 1)
            letter = max_u32(letter, stencil->inks[__builtin_ctz(dots)]);
        /* Its code stands for its dots, so that the encoder can tell one letter from another. */
        return (Tile){letter >> 24, (uint16_t)(letter >> 24), tint_from(letter),
                      wash_behind(stencil, 0)};
    }
    if (solid == ALL && !plain) {
        Tint colours[8];
        for (uint32_t dot = 0; dot < 8; dot++)
            colours[dot] = tint_from(stencil->inks[dot]);
        return mosaic_fit(colours, look.glyphs);
    }
    if (solid != 0 && (stencil->fine == 0 || (solid | stencil->fine) != ALL)) {
        return mosaic_cover(solid, typical_ink(stencil, solid), wash_behind(stencil, solid),
                            look.glyphs);
    }
    const Tint back = solid != 0 ? typical_ink(stencil, solid) : wash_behind(stencil, 0);
    const uint16_t dots = braille_order(stencil->fine);
    const uint16_t halves =
        (dots & DOTS_UPPER ? DOTS_UPPER : 0) | (dots & DOTS_LOWER ? DOTS_LOWER : 0);
    return (Tile){mosaic_fine_glyph(look.glyphs, dots),
                  look.glyphs == GLYPHS_BLOCKS ? halves : dots, typical_ink(stencil, stencil->fine),
                  back};
}
