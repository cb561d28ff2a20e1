#include "mosaic.h"

#include <wchar.h>

static inline float square(Tint tint) {
    const Tint squares = tint * tint;
    return squares[0] + squares[1] + squares[2];
}

static inline float brightness(Tint tint) {
    return 2 * tint[0] + 3 * tint[1] + tint[2];
}

typedef struct {
    uint8_t pattern;
    wchar_t glyph;
} OlderBlock;

/* Unicode lists sextants and octants in the order of their patterns, less those it had already. */
static const OlderBlock older_sextants[] = {{0, ' '}, {21, L'▌'}, {42, L'▐'}, {63, L'█'}};
static const OlderBlock older_octants[] = {
    {0x00, ' '},  {0x01, 0x1cea8}, {0x02, 0x1ceab}, {0x03, 0x1fb82}, {0x05, L'▘'},    {0x0a, L'▝'},
    {0x0f, L'▀'}, {0x14, 0x1fbe6}, {0x28, 0x1fbe7}, {0x3f, 0x1fb85}, {0x40, 0x1cea3}, {0x50, L'▖'},
    {0x55, L'▌'}, {0x5a, L'▞'},    {0x5f, L'▛'},    {0x80, 0x1cea0}, {0xa0, L'▗'},    {0xa5, L'▚'},
    {0xaa, L'▐'}, {0xaf, L'▜'},    {0xc0, L'▂'},    {0xf0, L'▄'},    {0xf5, L'▙'},    {0xfa, L'▟'},
    {0xfc, L'▆'}, {0xff, L'█'}};

static uint32_t block_in(uint32_t first, const OlderBlock *older, uint32_t pattern) {
    uint32_t skipped = 0;
    while (older[skipped].pattern < pattern)
        skipped++;
    return older[skipped].pattern == pattern ? (uint32_t)older[skipped].glyph
                                             : first + pattern - skipped;
}

/* Rows of dots that share a block are made alike. `upper` marks the first row of each such pair. */
static uint32_t join_rows(uint32_t pattern, uint32_t upper) {
    const uint32_t joined = (pattern | pattern >> 2) & upper;
    return pattern | joined | joined << 2;
}

Tile mosaic_cover(uint32_t pattern, Tint fore, Tint back, GlyphSet glyphs) {
    if (glyphs == GLYPHS_SEXTANTS) {
        pattern = join_rows(pattern, 0x0c);
        const uint32_t sextant = (pattern & 0x0f) | (pattern >> 2 & 0x30);
        return (Tile){block_in(0x1fb00, older_sextants, sextant), braille_order(pattern), fore,
                      back};
    }
    if (glyphs != GLYPHS_OCTANTS)
        pattern = join_rows(pattern, 0x33);
    if (!glyphs_have_braille(glyphs))
        pattern |= (pattern & 0x55) << 1 | (pattern & 0xaa) >> 1;
    return (Tile){block_in(0x1cd00, older_octants, pattern), braille_order(pattern), fore, back};
}

uint32_t mosaic_pattern(uint32_t dots) {
    uint32_t pattern = 0;
    for (uint32_t dot = 0; dot < 8; dot++)
        pattern |= dots & dot_bits[dot / 2][dot % 2] ? 1u << dot : 0;
    return pattern;
}

Tile mosaic_replace_rare(Tile tile, bool may_swap) {
    const uint32_t pattern = mosaic_pattern(tile.dots);
    if (may_swap)
        return mosaic_cover(pattern ^ 0xff, tile.back, tile.fore, GLYPHS_OCTANTS);
    /* It takes the dot below, or in the bottom row the one above. */
    const uint32_t grown = pattern | (pattern & 0xc0 ? pattern >> 2 : pattern << 2);
    return mosaic_cover(grown, tile.fore, tile.back, GLYPHS_OCTANTS);
}

/* Any pattern can be drawn, so the dots are parted along the line to the one furthest out. */
static Tile fit_freely(const Tint given[8], GlyphSet glyphs) {
    Tint dots[8];
    Tint mean = {0};
    for (uint32_t dot = 0; dot < 8; dot++) {
        const bool shared = glyphs == GLYPHS_SEXTANTS && dot >= 2 && dot < 6;
        dots[dot] = shared ? (given[2 + dot % 2] + given[4 + dot % 2]) / 2 : given[dot];
        mean += dots[dot] / 8;
    }
    Tint axis = {0};
    for (uint32_t dot = 0; dot < 8; dot++)
        axis = square(dots[dot] - mean) > square(axis) ? dots[dot] - mean : axis;
    axis = brightness(axis) < 0 ? -axis : axis;
    uint32_t pattern = 0;
    Tint inside = {0};
    for (uint32_t dot = 0; dot < 8; dot++) {
        const Tint along = (dots[dot] - mean) * axis;
        if (along[0] + along[1] + along[2] > 1) {
            pattern |= 1u << dot;
            inside += dots[dot];
        }
    }
    const float count = (float)dot_count(pattern);
    if (pattern == 0)
        return (Tile){' ', 0, mean, mean};
    return mosaic_cover(pattern, inside / count, (8 * mean - inside) / (8 - count), glyphs);
}

static Tile fit_quadrants(const Tint dots[8]) {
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

Tile mosaic_fit(const Tint dots[8], GlyphSet glyphs) {
    return glyphs == GLYPHS_SEXTANTS || glyphs == GLYPHS_OCTANTS ? fit_freely(dots, glyphs)
                                                                 : fit_quadrants(dots);
}

static uint32_t ascii_for(uint32_t dots) {
    enum { LEFT = 0x47, RIGHT = 0xb8 };
    const uint32_t count = dot_count(dots);
    if (count > 3)
        return count > 5 ? '@' : 'O';
    if (count == 1)
        return 'o';
    if ((dots & LEFT) == 0 || (dots & RIGHT) == 0)
        return '|';
    int32_t slope = 0;
    for (int32_t y = 0; y < 4; y++)
        slope += (2 * y - 3) * (((dots & dot_bits[y][1]) != 0) - ((dots & dot_bits[y][0]) != 0));
    return slope == 0 ? '-' : slope > 0 ? '\\' : '/';
}

uint32_t mosaic_fine_glyph(GlyphSet glyphs, uint32_t dots) {
    if (glyphs_have_braille(glyphs))
        return GLYPH_BRAILLE + dots;
    if (glyphs == GLYPHS_ASCII)
        return ascii_for(dots);
    return (dots & DOTS_LOWER) == 0   ? GLYPH_UPPER_HALF
           : (dots & DOTS_UPPER) == 0 ? GLYPH_LOWER_HALF
                                      : L'█';
}
