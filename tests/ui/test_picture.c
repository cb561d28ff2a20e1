/* The garden's picture, judged on the cells that a terminal would be sent. */

#include "support/support.h"

#include "support/garden.h"
#include "term/cells/mosaic.h"
#include "termarium/store/settings/themes.h"

#include <string.h>

enum { COLUMNS = 124, ROWS = 39, SEEDS = 3 };

typedef struct {
    World *world;
    Theme theme;
    Look look;
    Camera camera;
    Canvas canvas;
    Wakes wakes;
    Screen screen;
} Picture;

static void redraw(Picture *picture) {
    canvas_clear_ink(&picture->canvas);
    canvas_set_look(&picture->canvas, picture->look);
    garden_draw(picture->world, &(Scene){.canvas = &picture->canvas,
                                         .camera = &picture->camera,
                                         .theme = &picture->theme,
                                         .view = &picture->world->view,
                                         .wakes = &picture->wakes});
    screen_put_canvas(&picture->screen, 0, 0, &picture->canvas, picture->look,
                      picture->theme.gradients[GRADIENT_FIELD].stops[0]);
}

/* `closer` is the zoom, counted from the scale at which a terminal opens. */
static Picture picture_open(World *world, const char *theme, Look look, float closer) {
    Picture picture = {.world = world, .look = look};
    Error error;
    assert_true(theme_load(theme, &picture.theme, &error));
    picture.camera = world_camera(world, (Point){2 * COLUMNS, 4 * ROWS});
    picture.camera.zoom = closer * GARDEN_LEGIBLE_SCALE / camera_scale(&picture.camera);
    canvas_resize(&picture.canvas, 2 * COLUMNS, 4 * ROWS);
    screen_resize(&picture.screen, COLUMNS, ROWS);
    redraw(&picture);
    return picture;
}

static void picture_close(Picture *picture) {
    canvas_free(&picture->canvas);
    wakes_free(&picture->wakes);
    screen_free(&picture->screen);
}

static Creatures *creatures_of(const Picture *picture) {
    return &garden_of(picture->world)->creatures;
}

/* Hues are dealt all round the wheel and hunters appointed, which would take evolution too long. */
static World *varied_garden(uint64_t seed) {
    World *world = seed == SEEDS ? make_meadow(seed, "") : make_garden(seed, "");
    step_world(world, 2000);
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        all->gene[GENE_HUE][index] = (float)(index * 37 % 360);
        all->diet[index] = index % 16 == 0 ? 1 : (float)(index % 3) / 5;
    }
    return world;
}

typedef struct {
    int32_t x, y;
} Spot;

static bool find_cell(const Picture *picture, uint32_t index, Spot *spot) {
    const Lens lens = camera_lens(&picture->camera);
    const Sightings seen = lens_sight(&lens, creature_place(creatures_of(picture), index), -1);
    *spot = (Spot){floor_i32(seen.at[0].x / 2), floor_i32(seen.at[0].y / 4)};
    return seen.count > 0;
}

static bool is_water(const Picture *picture, int32_t x, int32_t y) {
    uint32_t ink = 0;
    for (int32_t dot = 0; dot < 8; dot++)
        ink |= picture->canvas.ink[(4 * y + dot / 2) * 2 * COLUMNS + 2 * x + dot % 2];
    return ink == 0;
}

static float contrast_with(Rgb colour, const Cell *water) {
    return min_f(rgb_contrast(colour, water->fore), rgb_contrast(colour, water->back));
}

/* The cell at a creature's middle, against the worst of the nearest cells that are all water. */
static float contrast_at(const Picture *picture, Spot spot) {
    const Rgb colour = screen_cell(&picture->screen, spot.x, spot.y)->fore;
    float worst = is_water(picture, spot.x, spot.y) ? 1 : INFINITY;
    for (int32_t reach = 1; isinf(worst) && reach < ROWS; reach++) {
        for (int32_t y = spot.y - reach; y <= spot.y + reach; y++) {
            for (int32_t x = spot.x - reach; x <= spot.x + reach; x++) {
                if (rect_holds((Rect){0, 0, COLUMNS, ROWS}, x, y) && is_water(picture, x, y))
                    worst =
                        min_f(worst, contrast_with(colour, screen_cell(&picture->screen, x, y)));
            }
        }
    }
    return worst;
}

typedef struct {
    uint32_t seen, clear;
} Tally;

static void tally_contrast(World *world, const char *theme, ColourDepth colours, float closer,
                           Tally *tally) {
    Picture picture = picture_open(world, theme, (Look){colours, GLYPHS_BRAILLE}, closer);
    for (uint32_t index = 0; index < creatures_of(&picture)->count; index++) {
        Spot spot;
        if (find_cell(&picture, index, &spot)) {
            tally->seen++;
            tally->clear += contrast_at(&picture, spot) >= 3;
        }
    }
    picture_close(&picture);
}

TEST(creatures_stand_out_from_the_water_in_every_theme) {
    static const float zooms[] = {0.67f, 1, 2.7f};
    NameList names = theme_names();
    for (uint64_t seed = 1; seed <= how_many(1, SEEDS); seed++) {
        World *world = varied_garden(seed);
        for (uint32_t trial = 0; trial < 4 * names.count; trial++) {
            const ColourDepth colours = trial % 2 ? COLOURS_256 : COLOURS_TRUE;
            const char *theme = names.items[trial / 4];
            world->view.at[V_DIET_COLOUR] = trial / 2 % 2;
            Tally tally = {0};
            for (uint32_t zoom = 0; zoom < COUNT_OF(zooms); zoom++)
                tally_contrast(world, theme, colours, zooms[zoom], &tally);
            if (tally.seen < 100 || 100 * tally.clear < 95 * tally.seen)
                fail_msg("%s, trial %u: %u of %u stand out", theme, trial % 4, tally.clear,
                         tally.seen);
        }
        world_destroy(world);
    }
    name_list_free(&names);
}

/* One creature of a middling size, in the middle of the view. */
static World *lone_creature(float diet) {
    World *world = make_garden(1, "size=800x500");
    Creatures *all = &garden_of(world)->creatures;
    all->count = 1;
    all->x[0] = 400;
    all->y[0] = 250;
    all->heading[0] = 0;
    all->gene[GENE_SIZE][0] = 10;
    all->gene[GENE_SHELL][0] = all->gene[GENE_JAWS][0] = 0;
    all->diet[0] = diet;
    return world;
}

static const Cell *middle_cell(const Picture *picture) {
    Spot spot;
    assert_true(find_cell(picture, 0, &spot));
    return screen_cell(&picture->screen, spot.x, spot.y);
}

static uint32_t count_glyph(const Screen *screen, uint32_t glyph) {
    uint32_t count = 0;
    for (size_t cell = 0; cell < screen_area(screen); cell++)
        count += screen->cells[cell].glyph == glyph;
    return count;
}

TEST(only_hunters_have_the_hunters_colour) {
    const Look look = {COLOURS_TRUE, GLYPHS_BRAILLE};
    NameList names = theme_names();
    World *worlds[] = {lone_creature(1), lone_creature(0)};
    for (uint32_t theme = 0; theme < names.count; theme++) {
        Picture hunter = picture_open(worlds[0], names.items[theme], look, 1);
        Picture grazer = picture_open(worlds[1], names.items[theme], look, 1);
        const Rgb colour = middle_cell(&hunter)->fore;
        for (uint32_t hue = 0; hue < 360; hue += 15) {
            creatures_of(&hunter)->gene[GENE_HUE][0] = creatures_of(&grazer)->gene[GENE_HUE][0] =
                (float)hue;
            redraw(&hunter);
            redraw(&grazer);
            assert_int_equal(middle_cell(&hunter)->fore, colour);
            assert_true(rgb_distance(middle_cell(&grazer)->fore, colour) > 100 * 100);
        }
        picture_close(&hunter);
        picture_close(&grazer);
    }
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
    name_list_free(&names);
}

TEST(a_body_built_to_hunt_is_a_hunter_before_its_first_meal) {
    World *world = lone_creature(0);
    Picture picture = picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 1);
    for (uint32_t trial = 0; trial < 4; trial++) {
        float genes[MAX_TRAITS];
        creatures_of(&picture)->gene[GENE_JAWS][0] = trial & 1 ? 0.9f : 0.1f;
        creatures_of(&picture)->gene[GENE_SIZE][0] = trial & 2 ? 10 : 3;
        garden_build_body(world, 0);
        redraw(&picture);
        world->kind->species->read_traits(world, 0, genes);
        const bool pink = middle_cell(&picture)->fore == picture.theme.colours[ROLE_PREDATOR];
        assert_int_equal(pink, trial == 3);
        assert_int_equal(world->kind->portraits->role(world, genes) == ROLE_PREDATOR, pink);
    }
    picture_close(&picture);
    world_destroy(world);
}

TEST(remembered_stamps_give_the_picture_that_fresh_ones_do) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        World *world = varied_garden(seed);
        const Look look = {COLOURS_TRUE, seed == 1 ? GLYPHS_SEXTANTS : GLYPHS_BRAILLE};
        Picture picture = picture_open(world, DEFAULT_THEME, look, 1.5f);
        for (uint32_t frame = 0; frame < 20; frame++) {
            step_world(world, 6);
            redraw(&picture);
        }
        redraw(&picture); /* which shows the sparks just left */
        static Cell remembered[COLUMNS * ROWS];
        memcpy(remembered, picture.screen.cells, sizeof remembered);
        assert_true(picture.wakes.stamps.run_count > 100);
        stamps_free(&picture.wakes.stamps);
        redraw(&picture);
        assert_memory_equal(remembered, picture.screen.cells, sizeof remembered);
        picture_close(&picture);
        world_destroy(world);
    }
}

TEST(without_colours_a_hunter_is_known_by_its_arrow) {
    for (uint32_t trial = 0; trial < 2; trial++) {
        World *world = lone_creature((float)trial);
        for (uint32_t both = 0; both < COLOUR_DEPTH_COUNT * GLYPH_SET_COUNT; both++) {
            const Look look = {both % COLOUR_DEPTH_COUNT, both / COLOUR_DEPTH_COUNT};
            if (look.colours < COLOURS_16 && look.glyphs != GLYPHS_ASCII)
                continue;
            garden_of(world)->creatures.heading[0] = (float)(both % 4) / 4;
            Picture picture = picture_open(world, DEFAULT_THEME, look, 1);
            assert_int_equal(count_glyph(&picture.screen, (uint32_t) ">v<^"[both % 4]), trial);
            picture_close(&picture);
        }
        world_destroy(world);
    }
}

TEST(a_kill_throws_sparks_for_a_moment) {
    World *world = lone_creature(1);
    garden_of(world)->creatures.kills[0] = 5;
    world->tick++;
    Picture picture = picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 1);
    assert_int_equal(count_glyph(&picture.screen, '*'), 0);
    creatures_of(&picture)->kills[0]++;
    redraw(&picture);
    assert_true(count_glyph(&picture.screen, '*') >= 3);
    world->tick += 60;
    redraw(&picture);
    assert_int_equal(count_glyph(&picture.screen, '*'), 0);
    picture_close(&picture);
    world_destroy(world);
}

TEST(a_body_ignores_jitter_but_follows_a_stride) {
    World *world = lone_creature(1);
    Picture picture = picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 1);
    static Cell before[COLUMNS * ROWS];
    memcpy(before, picture.screen.cells, sizeof before);
    for (uint32_t move = 0; move < 2; move++) {
        world->tick += 20;
        creatures_of(&picture)->x[0] += 1.5f / GARDEN_LEGIBLE_SCALE;
        redraw(&picture);
        assert_int_equal(memcmp(before, picture.screen.cells, sizeof before) != 0, move);
    }
    picture_close(&picture);
    world_destroy(world);
}

TEST(each_pattern_has_its_own_sextant_or_octant) {
    /* The ends of each range, and shapes that older blocks already have. */
    static const struct {
        GlyphSet glyphs;
        uint32_t pattern, glyph;
    } known[] = {{GLYPHS_SEXTANTS, 0x01, 0x1fb00}, {GLYPHS_SEXTANTS, 0xfe, 0x1fb3b},
                 {GLYPHS_SEXTANTS, 0x55, L'▌'},    {GLYPHS_OCTANTS, 0x04, 0x1cd00},
                 {GLYPHS_OCTANTS, 0xfe, 0x1cde5},  {GLYPHS_OCTANTS, 0x06, 0x1cd01},
                 {GLYPHS_BRAILLE, 0x01, L'▘'},     {GLYPHS_BLOCKS, 0x80, L'▄'}};
    const Tint light = tint_from(0xffffff);
    const Tint dark = {0};
    for (uint32_t row = 0; row < COUNT_OF(known); row++)
        assert_int_equal(mosaic_cover(known[row].pattern, light, dark, known[row].glyphs).glyph,
                         known[row].glyph);
    uint32_t glyphs[255];
    for (uint32_t pattern = 0; pattern < COUNT_OF(glyphs); pattern++) {
        Tint dots[8];
        for (uint32_t dot = 0; dot < 8; dot++)
            dots[dot] = pattern >> dot & 1 ? light : dark;
        const Tile tile = mosaic_fit(dots, GLYPHS_OCTANTS);
        assert_int_equal(tile.dots, braille_order(pattern));
        for (uint32_t earlier = 0; earlier < pattern; earlier++)
            assert_int_not_equal(glyphs[earlier], tile.glyph);
        glyphs[pattern] = tile.glyph;
    }
}
