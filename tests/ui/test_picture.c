/* The garden's picture, judged on the cells that a terminal would be sent. */

#include "support/support.h"

#include "support/arena.h"
#include "term/cells/mosaic.h"
#include "termarium/store/settings/themes.h"
#include "worlds/garden/draw/colouring.h"

#include <stdlib.h>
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

/* `closer` is the zoom, counted from the scale at which creatures can just be told apart. */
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

/* As if it had eaten in no other way. */
static void appoint(Creatures *all, uint32_t index, WayOfLife way) {
    all->diet[index] = way_kills(way);
    for (WayOfLife each = 0; all->eaten[0] != NULL && each < WAY_COUNT; each++)
        all->eaten[each][index] = each == way ? 1.0f : 0;
}

/* Hues are dealt all round the wheel and ways appointed, which would take evolution too long. */
static World *varied_garden(uint64_t seed) {
    World *world = seed == SEEDS ? make_meadow(seed, "") : make_garden(seed, "");
    step_world(world, 2000);
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        all->gene[GENE_HUE][index] = (float)(index * 37 % 360);
        appoint(all, index, index % 16 < WAY_COUNT ? index % 16 : WAY_GRAZER);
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
        if (way_shown(creatures_of(&picture), index) != WAY_PLANT &&
            find_cell(&picture, index, &spot)) {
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
static World *alone_in(World *world, WayOfLife way) {
    Creatures *all = &garden_of(world)->creatures;
    all->count = 1;
    all->x[0] = 400;
    all->y[0] = 250;
    all->heading[0] = 0;
    all->gene[GENE_SIZE][0] = 10;
    if (garden_switch(world, P_BODIES))
        give_body(world, 0, CHAIN({ORGAN_MOUTH + way, 10}));
    appoint(all, 0, way);
    return world;
}

static World *lone_creature(WayOfLife way) {
    return alone_in(make_garden(1, "size=800x500"), way);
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

static uint32_t count_ink_near(const Picture *picture, Rgb colour, int32_t distance) {
    uint32_t count = 0;
    for (const uint32_t *ink = picture->canvas.ink;
         ink < picture->canvas.ink + 8 * screen_area(&picture->screen); ink++)
        count += *ink != 0 && rgb_distance(*ink, colour) <= distance * distance;
    return count;
}

TEST(in_the_meadow_only_hunters_have_the_hunters_colour) {
    NameList names = theme_names();
    for (uint32_t hunts = 0; hunts < 2; hunts++) {
        World *world = alone_in(make_meadow(1, "size=800x500"), hunts ? WAY_HUNTER : WAY_GRAZER);
        for (uint32_t theme = 0; theme < names.count; theme++) {
            Picture picture =
                picture_open(world, names.items[theme], (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 1);
            for (uint32_t hue = 0; hue < 360; hue += 15) {
                creatures_of(&picture)->gene[GENE_HUE][0] = (float)hue;
                redraw(&picture);
                assert_int_equal(count_ink_near(&picture, picture.theme.colours[ROLE_PREDATOR],
                                                hunts ? 30 : 100) > 0,
                                 hunts);
            }
            picture_close(&picture);
        }
        world_destroy(world);
    }
    name_list_free(&names);
}

TEST(a_hunter_of_segments_keeps_its_own_hue) {
    World *world = lone_creature(WAY_HUNTER);
    Picture picture = picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 1);
    for (uint32_t hue = 60; hue <= 180; hue += 60) {
        creatures_of(&picture)->gene[GENE_HUE][0] = (float)hue;
        redraw(&picture);
        assert_true(count_ink_near(&picture, theme_hue(&picture.theme, (float)hue), 1) > 0);
        assert_int_equal(count_ink_near(&picture, picture.theme.colours[ROLE_PREDATOR], 60), 0);
    }
    picture_close(&picture);
    world_destroy(world);
}

TEST(a_body_built_to_kill_is_marked_before_its_first_meal) {
    World *world = lone_creature(WAY_GRAZER);
    Picture picture = picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 1);
    creatures_of(&picture)->eaten[WAY_GRAZER][0] = 0;
    world->view.at[V_DIET_COLOUR] = 1;
    for (Organ organ = ORGAN_MOUTH; organ < ORGAN_END; organ++) {
        float genes[MAX_TRAITS];
        give_body(world, 0, CHAIN({organ, 10}, {ORGAN_JAW, 3}, {ORGAN_MOUTH, 4}));
        redraw(&picture);
        world->kind->species->read_traits(world, 0, genes);
        const bool marked = count_ink_near(&picture, picture.theme.colours[ROLE_PREDATOR], 30) +
                                count_ink_near(&picture, picture.theme.colours[ROLE_CRUSHER], 30) >
                            0;
        assert_int_equal(marked, organ == ORGAN_JAW || organ == ORGAN_CLAW);
        assert_int_equal(world->kind->portraits->role(world, genes) == ROLE_PREDATOR, marked);
    }
    picture_close(&picture);
    world_destroy(world);
}

TEST(ways_of_life_differ_when_zoomed_out_and_have_six_colours) {
    static Cell cells[WAY_COUNT][COLUMNS * ROWS];
    NameList names = theme_names();
    World *world = lone_creature(WAY_GRAZER);
    for (uint32_t trial = 0; trial < 2 + names.count; trial++) {
        const Look look = {COLOURS_TRUE, trial == 0 ? GLYPHS_BLOCKS : GLYPHS_BRAILLE};
        const bool by_way = trial >= 2;
        Picture picture =
            picture_open(world, by_way ? names.items[trial - 2] : DEFAULT_THEME, look, 1);
        Rgb colours[WAY_COUNT];
        world->view.at[V_DIET_COLOUR] = by_way;
        for (WayOfLife way = 0; way < WAY_COUNT; way++) {
            alone_in(world, way);
            redraw(&picture);
            memcpy(cells[way], picture.screen.cells, sizeof cells[way]);
            colours[way] = middle_cell(&picture)->fore;
            for (WayOfLife other = 0; other < way; other++) {
                if (by_way ? rgb_distance(colours[way], colours[other]) < 50 * 50
                           : memcmp(cells[way], cells[other], sizeof cells[way]) == 0)
                    fail_msg("%s, trial %u: %s is like %s", picture.theme.name, trial,
                             way_words[way], way_words[other]);
            }
        }
        picture_close(&picture);
    }
    world_destroy(world);
    name_list_free(&names);
}

#define CLOSE (GARDEN_CLOSE_SCALE / GARDEN_LEGIBLE_SCALE)

static uint32_t cells_unlike(const Cell *before, const Screen *screen) {
    uint32_t count = 0;
    for (size_t cell = 0; cell < screen_area(screen); cell++)
        count += before[cell].glyph != screen->cells[cell].glyph;
    return count;
}

TEST(as_a_garden_opens_the_smallest_of_each_way_of_life_has_a_shape_of_its_own) {
    static Cell cells[WAY_COUNT][COLUMNS * ROWS];
    World *world = lone_creature(WAY_GRAZER);
    Picture picture =
        picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, CLOSE);
    for (WayOfLife way = 0; way < WAY_COUNT; way++) {
        alone_in(world, way);
        give_body(world, 0, CHAIN({ORGAN_MOUTH + way, 3}, {ORGAN_FIN, 1.5f}));
        redraw(&picture);
        memcpy(cells[way], picture.screen.cells, sizeof cells[way]);
        for (WayOfLife other = 0; other < way; other++) {
            if (cells_unlike(cells[other], &picture.screen) < 4)
                fail_msg("%s is like %s", way_words[way], way_words[other]);
        }
    }
    picture_close(&picture);
    world_destroy(world);
}

TEST(a_plant_is_dimmer_than_an_animal_but_shows_against_the_water) {
    NameList names = theme_names();
    World *world = lone_creature(WAY_PLANT);
    for (uint32_t theme = 0; theme < names.count; theme++) {
        Picture picture =
            picture_open(world, names.items[theme], (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, CLOSE);
        float contrasts[2] = {0};
        for (uint32_t plant = 0; plant < 2; plant++) {
            alone_in(world, plant ? WAY_PLANT : WAY_FILTER);
            redraw(&picture);
            const Rgb water = picture.theme.gradients[GRADIENT_FIELD].stops[0];
            for (const uint32_t *ink = picture.canvas.ink;
                 ink < picture.canvas.ink + 8 * screen_area(&picture.screen); ink++)
                contrasts[plant] =
                    max_f(contrasts[plant], *ink != 0 ? rgb_contrast(*ink & 0xffffff, water) : 0);
        }
        assert_between(contrasts[1], 1.8f, 0.7f * contrasts[0]);
        picture_close(&picture);
    }
    world_destroy(world);
    name_list_free(&names);
}

TEST(a_chain_bends_and_a_radial_body_pulses_where_it_is) {
    static Cell before[COLUMNS * ROWS];
    const Body bodies[] = {CHAIN({ORGAN_PLATE, 5}, {ORGAN_MOUTH, 5}, {ORGAN_PLATE, 5}),
                           RADIAL(5, {ORGAN_MOUTH, 6}, {ORGAN_PLATE, 6})};
    for (uint32_t body = 0; body < COUNT_OF(bodies); body++) {
        World *world = lone_creature(WAY_GRAZER);
        give_body(world, 0, bodies[body]);
        world->view.at[V_WATER_BRIGHTNESS] = 0;
        Picture picture =
            picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, CLOSE);
        memcpy(before, picture.screen.cells, sizeof before);
        uint32_t most = 0;
        for (uint32_t frame = 0; frame < 4; frame++) {
            world->tick += 10;
            redraw(&picture);
            most = max_u32(most, cells_unlike(before, &picture.screen));
        }
        assert_true(most >= 4);
        picture_close(&picture);
        world_destroy(world);
    }
}

TEST(a_plant_that_stays_put_changes_no_cell) {
    static const float zooms[] = {1, 2.2f, 6};
    static Cell before[COLUMNS * ROWS];
    World *world = lone_creature(WAY_PLANT);
    give_body(world, 0, RADIAL(5, {ORGAN_LEAF, 6}, {ORGAN_STING, 4}, {ORGAN_LEAF, 7}));
    for (uint32_t zoom = 0; zoom < COUNT_OF(zooms); zoom++) {
        Picture picture =
            picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, zooms[zoom]);
        memcpy(before, picture.screen.cells, sizeof before);
        for (uint32_t frame = 1; frame <= 12; frame++) {
            const Creatures *all = creatures_of(&picture);
            world->tick += 5;
            all->heading[0] = all->phase[0] = all->energy[0] = (float)frame / 13;
            redraw(&picture);
            assert_memory_equal(before, picture.screen.cells, sizeof before);
        }
        picture_close(&picture);
    }
    world_destroy(world);
}

TEST(a_rider_is_drawn_on_its_hosts_flank_and_goes_by_its_pose) {
    World *world = lone_creature(WAY_GRAZER);
    Creatures *all = &garden_of(world)->creatures;
    all->count = 2;
    give_body(world, 1, CHAIN({ORGAN_SUCKER, 2}));
    appoint(all, 1, WAY_PARASITE);
    all->host[1] = 1;
    all->rider[0] = 2;
    all->x[1] = all->y[1] = 100;
    Picture picture = picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 2);
    uint32_t flecks = 0;
    for (int32_t dot = 0; dot < 8 * COLUMNS * ROWS; dot++) {
        if (rgb_distance(picture.canvas.ink[dot], picture.theme.colours[ROLE_MARKER]) > 40 * 40)
            continue;
        flecks++;
        /* The host faces along the middle row, with a radius of about six dots. */
        assert_in_range(abs(dot % (2 * COLUMNS) - COLUMNS), 0, 5);
        assert_in_range(abs(dot / (2 * COLUMNS) - 2 * ROWS), 3, 10);
    }
    assert_true(flecks > 0);
    picture_close(&picture);
    world_destroy(world);
}

TEST(light_and_plankton_show_faintly_where_there_are_any) {
    static const char *const settings[] = {"light=0 plankton=0", "plankton=0", "light=0"};
    static Tint bare[2 * COLUMNS * ROWS];
    for (uint32_t trial = 0; trial < COUNT_OF(settings); trial++) {
        World *world = make_garden(1, label_format("warm_up=0 %s", settings[trial]).text);
        Picture picture =
            picture_open(world, DEFAULT_THEME, (Look){COLOURS_TRUE, GLYPHS_BRAILLE}, 0.67f);
        if (trial == 0)
            memcpy(bare, picture.canvas.wash, sizeof bare);
        uint32_t changed = 0;
        for (uint32_t pixel = 0; pixel < COUNT_OF(bare); pixel++) {
            const Rgb now = rgb_from(picture.canvas.wash[pixel]);
            changed += now != rgb_from(bare[pixel]);
            assert_true(rgb_contrast(now, rgb_from(bare[pixel])) < 1.6f);
        }
        assert_in_range(changed, trial > 0 ? 20 : 0, COUNT_OF(bare) / 3);
        picture_close(&picture);
        world_destroy(world);
    }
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
        World *world = lone_creature(trial ? WAY_HUNTER : WAY_GRAZER);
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
    World *world = lone_creature(WAY_HUNTER);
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
    World *world = lone_creature(WAY_HUNTER);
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
