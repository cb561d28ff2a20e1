#include "mosaic.h"

#include <wchar.h>

static inline float square(Tint tint) {
    const Tint squares = tint * tint;
    return squares[0] + squares[1] + squares[2];
}

static inline float brightness(Tint tint) {
    return 2 * tint[0] + 3 * tint[1] + tint[2];
}

Tile mosaic_fit(const Tint dots[8]) {
    /* The half block comes first and wins a near tie: every font has it. */
    static const struct {
        wchar_t glyph, inverse; /* 0 if there is none */
        uint16_t dots;
        float count, weight;
    } glyphs[] = {{L'▄', L'▀', 0xe4, 4, 1.15f / 16}, {L'▌', L'▐', 0x47, 4, 1.0f / 16},
                  {L'▚', L'▞', 0xa3, 4, 1.0f / 16},  {L'▘', L'▟', 0x03, 2, 1.0f / 12},
                  {L'▝', L'▙', 0x18, 2, 1.0f / 12},  {L'▖', L'▜', 0x44, 2, 1.0f / 12},
                  {L'▗', L'▛', 0xa0, 2, 1.0f / 12},  {L'▂', 0, 0xc0, 2, 1.0f / 12},
                  {L'▆', 0, 0xf6, 6, 1.0f / 12}};
    const Tint quarters[] = {dots[0] + dots[2], dots[1] + dots[3], dots[4] + dots[6],
                             dots[5] + dots[7]};
    const Tint total = quarters[0] + quarters[1] + quarters[2] + quarters[3];
    const Tint sums[COUNT_OF(glyphs)] = {quarters[2] + quarters[3],
                                         quarters[0] + quarters[2],
                                         quarters[0] + quarters[3],
                                         quarters[0],
                                         quarters[1],
                                         quarters[2],
                                         quarters[3],
                                         dots[6] + dots[7],
                                         total - dots[0] - dots[1]};

    /* The split that leaves the least error is the one whose two means lie furthest apart. */
    uint32_t best = 0;
    float widest = 0;
#pragma GCC unroll 9
    for (uint32_t index = 0; index < COUNT_OF(glyphs); index++) {
        const Tint excess = sums[index] - total * (glyphs[index].count / 8);
        const bool usable = glyphs[index].inverse != 0 || brightness(excess) > 0;
        const float apart = usable ? square(excess) * glyphs[index].weight : 0;
        best = apart > widest ? index : best;
        widest = max_f(widest, apart);
    }
    const Tint inside = sums[best] / glyphs[best].count;
    const Tint outside = (total - sums[best]) / (8 - glyphs[best].count);
    /* Fonts leave a hairline of background at a cell's edge, which shows least if it is dark. */
    if (glyphs[best].inverse != 0 && brightness(inside) < brightness(outside))
        return (Tile){(uint32_t)glyphs[best].inverse, glyphs[best].dots ^ 0xff, outside, inside};
    return (Tile){(uint32_t)glyphs[best].glyph, glyphs[best].dots, inside, outside};
}
