#include "palette.h"

#include <ctype.h>
#include <iconv.h>
#include <wchar.h>
#include <wctype.h>

static Rgb indexed(int32_t index, Rgb colour) {
    return (Rgb)index << 24 | colour;
}

static int32_t cube_step(int32_t level) {
    return level < 40 ? 0 : level < 115 ? 1 : (level - 35) / 40;
}

static int32_t cube_level(int32_t step) {
    return step == 0 ? 0 : 55 + 40 * step;
}

/* The cube has no dark colours, so they become greys; but a clear hue is worth some brightness. */
Rgb palette_256(Rgb colour) {
    const int32_t red = cube_step(rgb_red(colour));
    const int32_t green = cube_step(rgb_green(colour));
    const int32_t blue = cube_step(rgb_blue(colour));
    const Rgb cube = rgb_make(cube_level(red), cube_level(green), cube_level(blue));
    const int32_t step =
        clamp_i32(((rgb_brightest(colour) + 2 * rgb_dimmest(colour)) / 3 - 3) / 10, 0, 23);
    const Rgb grey = rgb_make(8 + 10 * step, 8 + 10 * step, 8 + 10 * step);
    const bool colourful =
        rgb_brightest(colour) - rgb_dimmest(colour) > 44 && rgb_brightest(colour) > 60;
    const bool greyish = rgb_brightest(colour) - rgb_dimmest(colour) <= 44 && step > 0 && step < 23;
    if (colourful || (!greyish && rgb_distance(colour, cube) <= rgb_distance(colour, grey)))
        return indexed(16 + 36 * red + 6 * green + blue, cube);
    return indexed(232 + step, grey);
}

enum { BLACK = 0, GREEN = 2, YELLOW = 3, BLUE = 4, CYAN = 6, WHITE = 7, BRIGHT = 8 };

static Rgb ansi(int32_t index) {
    const int32_t high = index >= BRIGHT ? 255 : 170;
    const int32_t low = index >= BRIGHT ? 85 : 0;
    return indexed(
        index, rgb_make(index & 1 ? high : low, index & 2 ? high : low, index & 4 ? high : low));
}

static bool is_light(Rgb colour) {
    return rgb_green(colour) > 128;
}

Rgb palette_ground(Rgb ground) {
    return ansi(is_light(ground) ? WHITE + BRIGHT : BLACK);
}

Rgb palette_16(Rgb colour, Rgb ground, bool strong) {
    const int32_t range = rgb_brightest(colour) - rgb_dimmest(colour);
    if (3 * range < rgb_brightest(colour) - (is_light(ground) ? 100 : 0) || range < 24) {
        if (is_light(ground))
            return ansi(strong ? BLACK : BLACK + BRIGHT);
        return ansi(strong && rgb_brightest(colour) > 190 ? WHITE + BRIGHT : WHITE);
    }
    const int32_t middle = rgb_dimmest(colour) + range * 3 / 5;
    const int32_t hue = (rgb_red(colour) > middle) | (rgb_green(colour) > middle) << 1 |
                        (rgb_blue(colour) > middle) << 2;
    return ansi(hue + (!is_light(ground) && (strong || hue == BLUE) ? BRIGHT : 0));
}

/* The first letter of its spelling in ASCII, or '?' if it has none. */
static uint32_t plain_letter(uint32_t glyph) {
    /* The C library has none for these two alphabets. */
    static const wchar_t letters_of[] =
        L"абвгдеёжзиійклмнопрстуфхцчшщъыьэюяαάβγδεέζηήθιίκλμνξοόπρςστυύφχψωώ";
    static const char latin[COUNT_OF(letters_of)] =
        "abvgdeezziijklmnoprstufhccss'y'euaaabgdeezeetiiklmnxooprsstyyfcpoo";
    const wchar_t small = (wchar_t)towlower((wint_t)glyph);
    const int spelt = (unsigned char)latin[wcscspn(letters_of, (const wchar_t[]){small, 0})];
    if (spelt != '\0')
        return (uint32_t)((uint32_t)small == glyph ? spelt : toupper(spelt));
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "WCHAR_T");
    if ((intptr_t)converter == -1)
        return '?';
    wchar_t wide = (wchar_t)glyph;
    char letters[8] = "?";
    iconv(converter, &(char *){(char *)&wide}, &(size_t){sizeof wide}, &(char *){letters},
          &(size_t){sizeof letters});
    iconv_close(converter);
    return letters[0] > ' ' ? (uint32_t)letters[0] : '?';
}

uint32_t glyph_within(GlyphSet glyphs, uint32_t glyph) {
    /* `blocks` keeps to code page 437, which every console font has. */
    static const struct {
        wchar_t full, blocks, ascii;
    } table[] = {{L'─', L'─', '-'},  {L'━', L'═', '='},  {L'╸', L'═', '='}, {L'╺', L'═', '='},
                 {L'│', L'│', '|'},  {L'┼', L'┼', '|'},  {L'┬', L'┬', '+'}, {L'┤', L'┤', '+'},
                 {L'└', L'└', '`'},  {L'┘', L'┘', '\''}, {L'·', L'·', '.'}, {L'●', L'■', 'O'},
                 {L'○', 'o', 'o'},   {L'▸', '>', '>'},   {L'▶', '>', '>'},  {L'×', 'x', 'x'},
                 {L'←', L'←', '<'},  {L'→', L'→', '>'},  {L'↑', L'↑', '^'}, {L'↓', L'↓', 'v'},
                 {L'↕', L'↕', '|'},  {L'↗', '/', '/'},   {L'↙', '/', '/'},  {L'↖', '\\', '\\'},
                 {L'↘', '\\', '\\'}, {L'▁', '_', '_'},   {L'▂', '_', '_'},  {L'▃', L'▄', '.'},
                 {L'▄', L'▄', ':'},  {L'▅', L'▄', ':'},  {L'▆', L'▄', '+'}, {L'▇', L'█', '#'},
                 {L'█', L'█', '#'},  {L'░', L'░', '.'},  {L'▒', L'▒', ':'}, {L'▓', L'▓', '%'},
                 {L'°', L'°', ' '},  {L'…', '.', '.'},   {L'•', L'•', 'o'}, {L'■', L'■', 'O'},
                 {L'◀', '<', '<'},   {L'├', L'├', '+'},  {L'†', '+', '+'},  {L'◂', '<', '<'}};
    if (glyphs_have_braille(glyphs) || (glyph < 0x7f && glyph != GLYPH_WIDE_TAIL))
        return glyph;
    for (uint32_t row = 0; row < COUNT_OF(table); row++) {
        if ((uint32_t)table[row].full == glyph)
            return (uint32_t)(glyphs == GLYPHS_ASCII ? table[row].ascii : table[row].blocks);
    }
    return glyphs == GLYPHS_ASCII ? plain_letter(glyph) : glyph;
}

/* Green, yellow and cyan are too pale to read on white, and many terminals draw bold paler still.
 */
static void darken_for_light_ground(Cell *cell) {
    const int32_t index = palette_index(cell->fore);
    cell->flags &= (uint16_t)~CELL_BOLD;
    /* Bars and swatches keep the colours of the picture. */
    const bool shape = cell->glyph == L'•' || (cell->glyph >= L'─' && cell->glyph <= L'⣿');
    if (!shape || cell->glyph == L'▸' || cell->glyph == L'▶')
        cell->fore = ansi(index == CYAN ? BLUE : index == GREEN || index == YELLOW ? BLACK : index);
}

/* With so few colours a faint background is dropped, and a strong one is a bar of something. */
void cell_fit_text(Cell *cell, Look look, Rgb ground) {
    if (look.colours == COLOURS_256) {
        cell->fore = palette_256(cell->fore);
        cell->back = palette_256(cell->back);
    } else if (look.colours != COLOURS_TRUE) {
        const bool bar = cell->glyph == ' ' && rgb_distance(cell->back, ground) > 110 * 110;
        const bool strong = rgb_distance(cell->fore, ground) > 240 * 240;
        cell->glyph = bar ? L'█' : cell->glyph;
        cell->fore = look.colours == COLOURS_16
                         ? palette_16(bar ? cell->back : cell->fore, ground, strong)
                         : 0;
        cell->back = look.colours == COLOURS_16 ? palette_ground(ground) : 0;
        if (look.colours == COLOURS_16 && is_light(ground))
            darken_for_light_ground(cell);
    }
    cell->glyph = glyph_within(look.glyphs, cell->glyph);
}
