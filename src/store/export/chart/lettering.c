#include "lettering.h"

#include "termarium/base/buffer.h"
#include "termarium/base/text.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include <stdlib.h>

/* DejaVu Sans, which the Makefile compiles in. */
extern const uint8_t typeface[];
extern const size_t typeface_size;

enum { CURVE_PIECES = 6 };

struct Lettering {
    FT_Library library;
    FT_Face face;
    float pen;      /* where the glyph in hand starts */
    Point *corners; /* its contours, as one polygon */
    uint32_t count, capacity;
};

Lettering *lettering_open(Error *error) {
    Lettering *lettering = memory_zeroed(1, sizeof *lettering);
    if (FT_Init_FreeType(&lettering->library) == 0 &&
        FT_New_Memory_Face(lettering->library, typeface, (FT_Long)typeface_size, 0,
                           &lettering->face) == 0)
        return lettering;
    lettering_close(lettering);
    error_fail(error, "FreeType cannot read the typeface that termarium was built with");
    return NULL;
}

void lettering_close(Lettering *lettering) {
    FT_Done_FreeType(lettering->library);
    free(lettering->corners);
    free(lettering);
}

/* Loads the next glyph, and returns how far it moves the pen. */
static float load_next(FT_Face face, const char **text) {
    FT_Load_Char(face, (FT_ULong)text_next_printable(text), FT_LOAD_NO_SCALE);
    return (float)face->glyph->advance.x / (float)face->units_per_EM;
}

float lettering_width(const Lettering *lettering, const char *text) {
    float width = 0;
    while (*text != '\0')
        width += load_next(lettering->face, &text);
    return width;
}

static Point place_of(const Lettering *lettering, const FT_Vector *at) {
    const float em = lettering->face->units_per_EM;
    return (Point){lettering->pen + (float)at->x / em, -(float)at->y / em};
}

static void add_corner(Lettering *lettering, Point corner) {
    lettering->corners = memory_reserved(lettering->corners, &lettering->capacity,
                                         lettering->count + 1, sizeof corner);
    lettering->corners[lettering->count++] = corner;
}

static int line_to(const FT_Vector *to, void *lettering) {
    add_corner(lettering, place_of(lettering, to));
    return 0;
}

/* Each contour is reached from the first corner and left for it, so those two edges cancel. */
static int move_to(const FT_Vector *to, void *context) {
    Lettering *lettering = context;
    if (lettering->count > 0)
        add_corner(lettering, lettering->corners[0]);
    return line_to(to, lettering);
}

static int curve_to(const FT_Vector *via, const FT_Vector *to, void *context) {
    Lettering *lettering = context;
    const Curve curve = {lettering->corners[lettering->count - 1], place_of(lettering, via),
                         place_of(lettering, to)};
    for (uint32_t piece = 1; piece <= CURVE_PIECES; piece++)
        add_corner(lettering, curve_at(&curve, (float)piece / CURVE_PIECES));
    return 0;
}

void lettering_add(Lettering *lettering, const char *text, Paint paint, Figure *figure) {
    /* TrueType has no cubic curves. */
    static const FT_Outline_Funcs tracing = {
        .move_to = move_to, .line_to = line_to, .conic_to = curve_to};
    for (lettering->pen = 0; *text != '\0';) {
        const float advance = load_next(lettering->face, &text);
        lettering->count = 0;
        FT_Outline_Decompose(&lettering->face->glyph->outline, &tracing, lettering);
        if (lettering->count > 0)
            figure_polygon(figure, paint, lettering->corners, lettering->count);
        lettering->pen += advance;
    }
}
