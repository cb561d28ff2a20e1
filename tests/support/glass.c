#include "glass.h"

#include "support.h"

#include "termarium/term/encoder.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { PLACEHOLDER = 0x10eeee, LARGEST_CELL = 1024 };

/* Text that is written or erased takes any sixel with it. */
static int rub_out(VTermRect cells, void *context) {
    const Glass *glass = context;
    const CellSize cell = glass->cell;
    for (ptrdiff_t y = cells.start_row; y < cells.end_row; y++) {
        for (ptrdiff_t down = y * cell.height; down < (y + 1) * cell.height; down++)
            memset(glass->sixel + down * glass->width + (ptrdiff_t)cells.start_col * cell.width, 0,
                   (size_t)(cells.end_col - cells.start_col) * (size_t)cell.width * 4);
    }
    return 1;
}

Glass *glass_open(int32_t columns, int32_t rows, CellSize cell) {
    static const VTermScreenCallbacks callbacks = {.damage = rub_out};
    Glass *glass = memory_zeroed(1, sizeof *glass);
    *glass = (Glass){.oracle = oracle_open(columns, rows),
                     .cell = cell,
                     .width = columns * cell.width,
                     .height = rows * cell.height};
    glass->sixel = memory_zeroed((size_t)glass->width * (size_t)glass->height, 4);
    vterm_screen_set_callbacks(glass->oracle.screen, &callbacks, glass);
    return glass;
}

void glass_close(Glass *glass) {
    for (uint32_t index = 0; index < MOST_GLASS_IMAGES; index++)
        free(glass->images[index].pixels);
    oracle_close(&glass->oracle);
    buffer_free(&glass->held);
    buffer_free(&glass->keys);
    buffer_free(&glass->payload);
    free(glass->sixel);
    free(glass);
}

static GlassImage at_cursor(const Glass *glass) {
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(glass->oracle.vterm), &cursor);
    return (GlassImage){.x = cursor.col * glass->cell.width, .y = cursor.row * glass->cell.height};
}

static void lay(const GlassImage *patch, uint32_t *onto, ptrdiff_t width, bool holes_too) {
    for (ptrdiff_t y = 0; y < patch->height; y++) {
        for (ptrdiff_t x = 0; x < patch->width; x++) {
            const uint32_t pixel = patch->pixels[y * patch->width + x];
            assert_true(pixel >> 24 == 0 || pixel >> 24 == 0xff);
            if (pixel >> 24 != 0 || holes_too)
                onto[(patch->y + y) * width + patch->x + x] = pixel;
        }
    }
}

static int32_t number_at(const char **text) {
    char *end = NULL;
    const int32_t number = (int32_t)strtol(*text, &end, 10);
    *text = end + (*end == ';');
    return number;
}

/* Not by libsixel, which would fill the holes. */
static void paint_sixel(const char *text, const GlassImage *patch) {
    uint32_t palette[256] = {0};
    int32_t colour = 0;
    for (int32_t x = 0, y = 0; *text != '\0';) {
        const char letter = *text++;
        if (letter == '#') {
            colour = number_at(&text);
            assert_in_range(colour, 0, 255);
            for (uint32_t part = 0, defines = text[-1] == ';'; defines && part < 4; part++) {
                const uint32_t level = ((uint32_t)number_at(&text) * 255 + 50) / 100;
                palette[colour] =
                    part == 0 ? PIXEL_OPAQUE : palette[colour] | level << 8 * (part - 1);
            }
        } else if (letter == '$' || letter == '-') {
            x = 0;
            y += letter == '-' ? 6 : 0;
        } else {
            const int32_t end = x + (letter == '!' ? number_at(&text) : 1);
            const uint32_t bits = (uint32_t)((letter == '!' ? *text++ : letter) - '?');
            assert_true(bits < 64 && end <= patch->width &&
                        bits >> min_i32(patch->height - y, 6) == 0);
            for (; x < end; x++) {
                for (uint32_t left = bits; left != 0; left &= left - 1)
                    patch->pixels[(y + __builtin_ctz(left)) * patch->width + x] = palette[colour];
            }
        }
    }
}

static void take_sixel(Glass *glass, const char *text) {
    GlassImage patch = at_cursor(glass);
    patch.width = number_at(&text);
    patch.height = number_at(&text);
    /* On the last row it would scroll. */
    assert_true(patch.x + patch.width <= glass->width && patch.y + patch.height < glass->height);
    patch.pixels = memory_zeroed((size_t)patch.width * (size_t)patch.height, 4);
    paint_sixel(text, &patch);
    lay(&patch, glass->sixel, glass->width, glass->replaces);
    free(patch.pixels);
    glass->pictures++;
}

/* The keys begin with a comma. */
static int32_t key_of(const char *keys, char name) {
    const char *at = strstr(keys, (char[]){',', name, '=', '\0'});
    return at != NULL ? (int32_t)strtol(at + 3, NULL, 10) : 0;
}

static void add_decoded(Buffer *bytes, const char *text) {
    uint32_t bits = 0;
    for (uint32_t count = 0; *text != '\0' && *text != '='; text++) {
        const int32_t digit = *text >= 'a'   ? *text - 'a' + 26
                              : *text >= 'A' ? *text - 'A'
                              : *text >= '0' ? *text - '0' + 52
                                             : 62 + (*text == '/');
        bits = bits << 6 | (uint32_t)digit;
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add_integer(bytes, bits >> count & 0xff, 1);
        }
    }
}

static uint32_t *unpack(const char *keys, const Buffer *payload) {
    const uLong size = (uLong)key_of(keys, 's') * (uLong)key_of(keys, 'v') * 4;
    uint32_t *pixels = memory_zeroed(size, 1);
    if (key_of(keys, 'f') == 100) {
        png_image image = {.version = PNG_IMAGE_VERSION};
        assert_true(png_image_begin_read_from_memory(&image, payload->bytes, payload->length));
        image.format = PNG_FORMAT_RGBA;
        assert_true(PNG_IMAGE_SIZE(image) == size &&
                    png_image_finish_read(&image, NULL, pixels, 0, NULL));
    } else {
        uLong length = size;
        assert_contains(keys, "f=32,o=z");
        assert_true(uncompress((uint8_t *)pixels, &length, payload->bytes, payload->length) ==
                        Z_OK &&
                    length == size);
    }
    return pixels;
}

static GlassImage *image_with(Glass *glass, uint32_t id) {
    for (GlassImage *image = glass->images; image < glass->images + MOST_GLASS_IMAGES; image++) {
        if (image->id == id)
            return image;
    }
    return NULL;
}

static void place_image(Glass *glass, const char *keys) {
    GlassImage *image = image_with(glass, (uint32_t)key_of(keys, 'i'));
    if (image == NULL) {
        assert_true(glass->forgiving);
        return;
    }
    const int32_t placement = key_of(keys, 'p');
    image->by_placeholders = key_of(keys, 'U') == 1;
    assert_int_not_equal(placement, 0);
    assert_true(image->placement == 0 || (image->placement == placement && image->by_placeholders));
    assert_true(image->by_placeholders || key_of(keys, 'C') == 1);
    assert_true(glass->forgiving || (key_of(keys, 'c') * glass->cell.width == image->width &&
                                     key_of(keys, 'r') * glass->cell.height == image->height));
    image->x = at_cursor(glass).x;
    image->y = at_cursor(glass).y;
    image->placement = placement;
    image->shown = true;
}

static void finish_kitty(Glass *glass, const char *keys) {
    GlassImage patch = {.id = (uint32_t)key_of(keys, 'i'),
                        .x = key_of(keys, 'x'),
                        .y = key_of(keys, 'y'),
                        .width = key_of(keys, 's'),
                        .height = key_of(keys, 'v'),
                        .pixels = unpack(keys, &glass->payload)};
    GlassImage *image = image_with(glass, patch.id);
    glass->pictures++;
    if (strstr(keys, ",a=f,r=1") != NULL) {
        assert_true(image != NULL && patch.x + patch.width <= image->width &&
                    patch.y + patch.height <= image->height);
        lay(&patch, image->pixels, image->width, false);
        free(patch.pixels);
        return;
    }
    image = image != NULL ? image : image_with(glass, 0);
    patch.placement = image->placement;
    free(image->pixels);
    *image = patch;
    if (strstr(keys, ",a=t") == NULL) {
        assert_contains(keys, ",a=T");
        place_image(glass, keys);
    }
}

static void delete_images(Glass *glass, const char *keys) {
    for (GlassImage *image = glass->images; image < glass->images + MOST_GLASS_IMAGES; image++) {
        if (strstr(keys, ",d=A") != NULL ? image->by_placeholders
                                         : image->id != (uint32_t)key_of(keys, 'i'))
            continue;
        if (strstr(keys, ",d=i") == NULL) {
            free(image->pixels);
            *image = (GlassImage){0};
        } else if (image->placement == key_of(keys, 'p')) {
            image->placement = 0;
            image->shown = false;
        }
    }
}

/* From the G, which a comma replaces. */
static void take_kitty(Glass *glass, char *text) {
    text[0] = ',';
    const char *keys = strsep(&text, ";");
    const bool starts = glass->keys.length == 0;
    if (strstr(keys, ",a=d") != NULL)
        delete_images(glass, keys);
    else if (strstr(keys, ",a=p") != NULL)
        place_image(glass, keys);
    if (text == NULL || strstr(keys, ",a=q") != NULL || (starts && strstr(keys, ",a=") == NULL))
        return;
    assert_int_equal(key_of(keys, 'q'), 2);
    assert_true(glass->forgiving || (strlen(text) <= 4096 && strlen(text) % 4 == 0));
    assert_true(starts || key_of(keys, 'i') == 0);
    assert_true(starts || key_of(buffer_text(&glass->keys), 'r') == key_of(keys, 'r') ||
                strstr(buffer_text(&glass->keys), ",a=f") == NULL || glass->forgiving);
    buffer_add_text(&glass->keys, starts ? keys : "");
    add_decoded(&glass->payload, text);
    if (key_of(keys, 'm') == 1)
        return;
    if (!glass->forgiving)
        finish_kitty(glass, buffer_text(&glass->keys));
    buffer_truncate(&glass->keys, 0);
    buffer_truncate(&glass->payload, 0);
}

static void take_string(Glass *glass, char *text) {
    static const char sixel[] = "\033P0;1q\"1;1;";
    if (strncmp(text, "\033_G", 3) == 0)
        take_kitty(glass, text + 2);
    else if (strncmp(text, sixel, strlen(sixel)) == 0 && !glass->forgiving)
        take_sixel(glass, text + strlen(sixel));
}

/* As in kitty, nothing but its terminator ends a string. */
void glass_feed(Glass *glass, const void *bytes, size_t length) {
    Buffer *held = &glass->held;
    buffer_add(held, bytes, length);
    if (held->length == 0)
        return;
    char *at = (char *)held->bytes;
    while (*at != '\0' && strcmp(at, "\033") != 0) {
        if (at[0] != '\033' || (at[1] != '_' && at[1] != 'P')) {
            const size_t plain = 1 + strcspn(at + 1, "\033");
            oracle_feed(&glass->oracle, at, plain);
            at += plain;
            continue;
        }
        char *end = strstr(at, "\033\\");
        if (end == NULL)
            break;
        *end = '\0';
        take_string(glass, at);
        at = end + 2;
    }
    const size_t left = strlen(at);
    memmove(held->bytes, at, left);
    buffer_truncate(held, left);
}

static int32_t diacritic_number(uint32_t mark) {
    static const uint32_t marks[] = {0x305, 0x30d, 0x30e, 0x310, 0x312, 0x33d, 0x33e, 0x33f,
                                     0x346, 0x34a, 0x34b, 0x34c, 0x350, 0x351, 0x352, 0x357};
    int32_t number = 0;
    while (number < (int32_t)COUNT_OF(marks) && marks[number] != mark)
        number++;
    return number;
}

const uint32_t *glass_cell(const Glass *glass, int32_t x, int32_t y) {
    static uint32_t pixels[LARGEST_CELL];
    const CellSize cell = glass->cell;
    VTermScreenCell text;
    vterm_screen_get_cell(glass->oracle.screen, (VTermPos){y, x}, &text);
    const Rgb fore = oracle_cell(&glass->oracle, x, y).fore;
    ptrdiff_t stride = glass->width;
    const uint32_t *from = glass->sixel + stride * y * cell.height + (ptrdiff_t)x * cell.width;
    for (const GlassImage *image = glass->images; image < glass->images + MOST_GLASS_IMAGES;
         image++) {
        int32_t left = x * cell.width - image->x;
        int32_t top = y * cell.height - image->y;
        if (image->by_placeholders) {
            const bool marked = text.chars[0] == PLACEHOLDER && fore == image->id;
            top = marked ? diacritic_number(text.chars[1]) * cell.height : -1;
            left = marked ? diacritic_number(text.chars[2]) * cell.width : -1;
        }
        if (image->shown && rect_holds((Rect){0, 0, image->width, image->height}, left, top)) {
            stride = image->width;
            from = image->pixels + top * stride + left;
        }
    }
    for (ptrdiff_t row = 0; row < cell.height; row++)
        memcpy(pixels + row * cell.width, from + row * stride, (size_t)cell.width * 4);
    return pixels;
}

bool glass_is_clear(const Glass *glass) {
    uint32_t any = 0;
    for (int32_t pixel = 0; pixel < glass->width * glass->height; pixel++)
        any |= glass->sixel[pixel];
    for (uint32_t index = 0; index < MOST_GLASS_IMAGES; index++)
        any |= glass->images[index].id;
    return any == 0 && glass->held.length == 0 && glass->keys.length == 0;
}

static void add_errors(uint32_t a, uint32_t b, Match *match, double *total) {
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const int32_t gap = abs((int32_t)(a >> shift & 0xff) - (int32_t)(b >> shift & 0xff));
        match->worst = max_i32(match->worst, gap);
        *total += gap * gap;
    }
}

Match glass_match(const Glass *glass, const Screen *frame) {
    const CellSize cell = glass->cell;
    const Image *image = &frame->image;
    Match match = {0};
    double total = 0;
    double samples = 0;
    for (int32_t index = 0; index < (int32_t)screen_area(frame); index++) {
        const int32_t x = index % frame->columns;
        const int32_t y = index / frame->columns;
        const uint32_t *shown = glass_cell(glass, x, y);
        const bool open = frame->cells[index].flags & CELL_PIXELS;
        if (!open) {
            if ((shown[0] | shown[cell.width * cell.height - 1]) >> 24 != 0)
                fail_msg("cell %d,%d has pixels left on it", x, y);
            continue;
        }
        const uint32_t *wanted = image_cell(image, x, y);
        for (ptrdiff_t down = 0; down < cell.height; down++) {
            for (ptrdiff_t across = 0; across < cell.width; across++, shown++, samples += 3) {
                if (*shown >> 24 != 0xff)
                    fail_msg("cell %d,%d has a hole", x, y);
                add_errors(*shown, wanted[down * image->stride + across], &match, &total);
            }
        }
    }
    match.decibels = decibels(total / fmax(samples, 1));
    return match;
}
