/* Canvas to cells: with full powers, braille for ink, a mosaic for paint, half-blocks for wash. */
#include "palette.h"
#include "stencil.h"

/* Paint shows on a plain terminal where it is this far from the wash. */
enum { SILHOUETTE = 50 * 50 };
enum { FAINT_EDGE = 28 * 28 };

/* What the canvas holds under one cell. */
typedef struct {
    Tint upper, lower;
    Tint ink; /* the mean of the inked dots */
    uint16_t dots;
    bool painted;
    Tint colours[8]; /* of every dot, if any is painted */
} Patch;

static inline void read_patch(const Canvas *canvas, int32_t column, int32_t row, bool silhouettes,
                              Patch *patch) {
    const ptrdiff_t width = canvas->width;
    const Tint *wash = canvas->wash + row * width + column;
    const uint32_t *ink = canvas->ink + 4 * width * row + 2 * (ptrdiff_t)column;
    const Tint upper = patch->upper = wash[0];
    const Tint lower = patch->lower = wash[width / 2];
    patch->ink = (Tint){0};
    patch->dots = 0;
    patch->painted = false;
    uint32_t any = 0;
    for (ptrdiff_t y = 0; y < 4; y++)
        any |= ink[y * width] | ink[y * width + 1];
    if (any == 0)
        return;
    /* Ink alone, as most worlds draw, leaves the wash as it is. */
    if (!canvas_is_painted(canvas)) {
        Tint sum = {0};
#pragma GCC unroll 8
        for (ptrdiff_t dot = 0; dot < 8; dot++) {
            const uint32_t value = ink[dot / 2 * width + dot % 2];
            patch->dots |= value != 0 ? dot_bits[dot / 2][dot % 2] : 0;
            sum += tint_from(value);
        }
        patch->ink = sum / (float)dot_count(patch->dots);
        return;
    }
    const bool only_paint = any >> 24 == INK_PAINT >> 24 && !silhouettes;
    Tint *colours = patch->colours;
    for (ptrdiff_t dot = 0; only_paint && dot < 8; dot++) {
        const uint32_t value = ink[dot / 2 * width + dot % 2];
        colours[dot] = value != 0 ? tint_from(value) : dot < 4 ? upper : lower;
    }
    for (ptrdiff_t dot = 0; !only_paint && dot < 8; dot++) {
        const uint32_t value = ink[dot / 2 * width + dot % 2];
        const bool paint = value >> 24 == INK_PAINT >> 24;
        const bool inked =
            paint ? silhouettes && rgb_distance(value, rgb_from(upper)) > SILHOUETTE : value != 0;
        colours[dot] = paint && !silhouettes ? tint_from(value) : dot < 4 ? upper : lower;
        patch->dots |= inked ? dot_bits[dot / 2][dot % 2] : 0;
        patch->ink += tint_from(inked ? value : 0);
    }
    patch->painted = only_paint;
    patch->ink /= (float)max_u32(dot_count(patch->dots), 1);
    patch->upper = ((colours[0] + colours[1]) + (colours[2] + colours[3])) / 4;
    patch->lower = ((colours[4] + colours[5]) + (colours[6] + colours[7])) / 4;
}

static inline Rgb shown_as(Look look, Tint tint) {
    return look.colours == COLOURS_TRUE ? rgb_from(tint) : palette_256(rgb_from(tint));
}

static Cell blank(Rgb colour) {
    return (Cell){.glyph = ' ', .fore = colour, .back = colour};
}

/* The darker half is always the background, which lets more cells share one. */
static inline Cell half_blocks(Rgb top, Rgb bottom) {
    /* In arithmetic, since over a textured field these choices are too random to predict. */
    const uint32_t upper = -(uint32_t)(rgb_green(top) > rgb_green(bottom));
    const uint32_t differ = -(uint32_t)(top != bottom);
    const uint32_t swap = (top ^ bottom) & upper;
    const uint32_t glyph = GLYPH_LOWER_HALF ^ ((GLYPH_LOWER_HALF ^ GLYPH_UPPER_HALF) & upper);
    return (Cell){.glyph = (glyph & differ) | (' ' & ~differ),
                  .fore = bottom ^ swap,
                  .back = top ^ swap,
                  .dots = (uint16_t)((DOTS_LOWER ^ upper) & differ & 0xff)};
}

static Tint inked(Tint wash, Tint ink, uint32_t dots) {
    return dots == 0 ? wash : tint_mix(wash, ink, min_f(0.4f + 0.2f * (float)dot_count(dots), 1));
}

static inline Cell tile_cell(Tile tile, Look look) {
    tile = mosaic_without_rare(tile, true);
    const Cell cell = {tile.glyph, shown_as(look, tile.fore), shown_as(look, tile.back), tile.dots,
                       0};
    return cell.fore == cell.back ? blank(cell.back) : cell;
}

/* A second colour doubles a cell's bytes, so one that would hardly show is left out. */
static inline Tile without_faint_edge(Tile tile) {
    if (rgb_distance(rgb_from(tile.fore), rgb_from(tile.back)) >= FAINT_EDGE)
        return tile;
    const Tint mean = tint_mix(tile.back, tile.fore, (float)dot_count(tile.dots) / 8);
    return (Tile){' ', 0, mean, mean};
}

static inline Cell rich_cell(const Patch *patch, Look look) {
    if (patch->painted && glyphs_have_braille(look.glyphs))
        return tile_cell(without_faint_edge(mosaic_fit(patch->colours, look.glyphs)), look);
    if (look.glyphs == GLYPHS_BLOCKS || (glyphs_have_braille(look.glyphs) && patch->dots == 0)) {
        return half_blocks(
            shown_as(look, inked(patch->upper, patch->ink, patch->dots & DOTS_UPPER)),
            shown_as(look, inked(patch->lower, patch->ink, patch->dots & DOTS_LOWER)));
    }
    const Rgb back = shown_as(look, (patch->upper + patch->lower) / 2);
    if (patch->dots == 0)
        return blank(back);
    return (Cell){.glyph = mosaic_fine_glyph(look.glyphs, patch->dots),
                  .fore = shown_as(look, patch->ink),
                  .back = back,
                  .dots = patch->dots};
}

/* With 16 colours or none, ink is vivid on a plain ground. */
static Cell plain_mark(Tile tile, Look look, Rgb ground) {
    tile = mosaic_without_rare(tile, false);
    if (look.colours == COLOURS_NONE)
        return (Cell){tile.glyph, 0xffffff, 0, tile.dots, CELL_BOLD};
    return (Cell){tile.glyph, palette_16(rgb_from(tile.fore), ground, true), palette_ground(ground),
                  tile.dots, 0};
}

/* And the wash becomes shading. */
static Cell plain_wash(Rgb wash, Look look, Rgb ground) {
    static const struct {
        int32_t from;
        wchar_t glyph;
        uint16_t dots;
    } shades[] = {{230, L'▓', 0xee}, {118, L'▒', 0x66}, {62, L'░', 0x22}};
    const bool coloured = look.colours == COLOURS_16;
    Cell cell = blank(coloured ? palette_ground(ground) : 0);
    for (uint32_t shade = 0; shade < COUNT_OF(shades) && cell.dots == 0; shade++) {
        if (rgb_distance(wash, ground) >= shades[shade].from * shades[shade].from) {
            cell.glyph = glyph_within(look.glyphs, (uint32_t)shades[shade].glyph);
            cell.fore = coloured ? palette_16(wash, ground, false) : 0xffffff;
            cell.dots = shades[shade].dots;
        }
    }
    return cell;
}

static Cell plain_cell(const Patch *patch, Look look, Rgb ground) {
    if (patch->dots == 0)
        return plain_wash(rgb_from((patch->upper + patch->lower) / 2), look, ground);
    return plain_mark((Tile){.glyph = mosaic_fine_glyph(look.glyphs, patch->dots),
                             .dots = patch->dots,
                             .fore = patch->ink},
                      look, ground);
}

static void put_water(Cell *cells, const Canvas *canvas, int32_t columns, int32_t row, Look look,
                      Rgb ground) {
    const Tint *upper = canvas->wash + (ptrdiff_t)row * canvas->width;
    const Tint *lower = upper + canvas->width / 2;
    const bool rich = look.colours < COLOURS_16;
    if (rich && look.glyphs != GLYPHS_ASCII) {
        for (int32_t column = 0; column < columns; column++)
            cells[column] =
                half_blocks(shown_as(look, upper[column]), shown_as(look, lower[column]));
        return;
    }
    for (int32_t column = 0; column < columns; column++) {
        const Tint wash = (upper[column] + lower[column]) / 2;
        cells[column] =
            rich ? blank(shown_as(look, wash)) : plain_wash(rgb_from(wash), look, ground);
    }
}

/* The inked cells are first found without a branch, since they cannot be predicted. */
static void put_stencils(Cell *cells, const Canvas *canvas, int32_t columns, int32_t row, Look look,
                         Rgb ground) {
    for (int32_t first = 0; first < columns; first += 64) {
        uint64_t inked = 0;
        for (int32_t along = min_i32(64, columns - first); along-- > 0;)
            inked = 2 * inked + stencil_has_ink(canvas, first + along, row);
        for (; inked != 0; inked &= inked - 1) {
            const int32_t column = first + __builtin_ctzll(inked);
            Stencil stencil;
            stencil_read(canvas, column, row, &stencil);
            const Tile tile = stencil_tile(&stencil, look);
            cells[column] =
                look.colours < COLOURS_16 ? tile_cell(tile, look) : plain_mark(tile, look, ground);
        }
    }
}

void screen_put_canvas(Screen *screen, int32_t x, int32_t y, const Canvas *canvas, Look look,
                       Rgb ground) {
    const int32_t columns = min_i32(canvas->width / 2, screen->columns - x);
    const int32_t rows = min_i32(canvas->height / 4, screen->rows - y);
    const bool rich = look.colours == COLOURS_TRUE || look.colours == COLOURS_256;
    for (int32_t row = 0; row < rows; row++) {
        Cell *cells = screen_cell(screen, x, y + row);
        if (canvas->crisp) {
            put_water(cells, canvas, columns, row, look, ground);
            put_stencils(cells, canvas, columns, row, look, ground);
        }
        for (int32_t column = 0; !canvas->crisp && column < columns; column++) {
            Patch patch;
            read_patch(canvas, column, row, !rich, &patch);
            cells[column] = rich ? rich_cell(&patch, look) : plain_cell(&patch, look, ground);
        }
    }
}
