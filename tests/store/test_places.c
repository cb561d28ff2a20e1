#include "support/support.h"

#include "termarium/store/import/places.h"

#include <stdlib.h>

static Error error;
static Sentence remarks;

static bool reads(const char *text, Places *places) {
    return places_read(scratch_write("places.csv", text).text, NULL, places, &error);
}

TEST(a_table_means_the_same_however_it_was_saved) {
    static const char *const tables[] = {
        "name,lat,lon\nSão Paulo,-23.5,-46.625\nOslo,59.9,10.75\n",
        "name,lat,lon\nSão Paulo,-23.5,-46.625\nOslo,59.9,10.75\nTOTAL,36.4,-35.875\n",
        "\xef\xbb\xbfName;Latitude;Longitude\r\nSão Paulo;-23,5;-46,625\r\nOslo;59,9;10,75",
        "LON\tnote\tLAT\tNAME\r-46.625\t\t-23.5\tSão Paulo\r10.75\ta, b\t59.9\tOslo\r",
        ("My trip, 2nd try\n\n,,,\n,lat (°),long "
         "(°),name\n\n,\"-23,5\",\"-46,625\",\"São\nPaulo\"\n,,,\n"
         "# north\n, 59.9 , 10.75 , Oslo ,,\n"),
        "sep=|\nname|lat|lng\nSão\xc2\xa0Paulo|23.5° S|−46.625\nOslo|+5.99e1|10.75E\n"};
    for (uint32_t index = 0; index < COUNT_OF(tables); index++) {
        Places places;
        if (!reads(tables[index], &places))
            fail_msg("%s", error.message);
        assert_true(places.frame == FRAME_DEGREES && places.count == 2);
        assert_true(places.rows[0].y == -23.5 && places.rows[0].x == -46.625);
        assert_true(places.rows[1].y == 59.9 && places.rows[1].x == 10.75);
        assert_string_equal(places.rows[0].name.text, "São Paulo");
        assert_string_equal(places.rows[1].name.text, "Oslo");
        free(places.rows);
    }
}

TEST(a_bad_table_is_refused_with_its_line_and_cause) {
    static const char *const faults[][2] = {
        {"", "no row titles"},
        {"1,2\n3,4\n", "no row titles"},
        {"x,y\n\n", "no places"},
        {"title\r\nx,y,name\r\n1,2,\"a\r\nb\"\r\n\r\n3,four\r\n",
         "line 6: y must be a decimal number"},
        {"x,y\n1,2\n,5\n", "line 3: x is missing"},
        {"x,y\nnan,2\n", "line 2: x must be"},
        {"x,y\n1,5,2,5\n", "line 2: there are 4 fields under 2 titles"},
        {"x,y\n\"1,234\",2\n", "two ways"},
        {"lat,lon\n139.7,35.7\n", "line 2: lat must be from -90 to 90"},
        {"lat,lon\n-5 S,3\n", "line 2: lat must be"},
        {"x,y,name\n1,2,\"a\n3,4,b\n", "line 2: a quote is never closed"},
        {"x,y,name\n1,2,Orl\xe9ns\n", "line 2: the name is not UTF-8"},
        {"x,y,lat,lon\n1,2,3,4\n", "line 1: there are both"},
        {"lat,lon,Latitude\n1,2,3\n", "line 1: two columns give the lat"}};
    for (uint32_t index = 0; index < COUNT_OF(faults); index++) {
        Places places;
        assert_false(reads(faults[index][0], &places));
        assert_contains(error.message, "places.csv: ");
        assert_contains(error.message, faults[index][1]);
        free(places.rows);
    }
}

/* NULL if the slime refuses them. */
static World *fed_with(const char *settings, const char *text) {
    World *world = make_world("slime", 1, settings);
    Places places;
    assert_true(reads(text, &places));
    if (!world->kind->places->take(world, &places, &remarks, &error)) {
        world_destroy(world);
        world = NULL;
    }
    free(places.rows);
    return world;
}

static Point crumb_at(const World *world, uint32_t index) {
    Site site;
    assert_true(world->kind->places->site(world, index, &site));
    return site.place;
}

TEST(plain_places_replace_the_crumbs_exactly) {
    World *world = fed_with("size=256x160", "x,y\n10.5,20\n256,160\n");
    assert_true(stat_of(world, "crumbs") == 2 && !world_walled(world));
    assert_true(crumb_at(world, 0).x == 10.5 && crumb_at(world, 0).y == 20);
    assert_between(crumb_at(world, 1).x, 255.9, 256);
    world_destroy(world);
    assert_null(fed_with("", "x,y\n1,1\n\n400,1\n"));
    assert_contains(error.message, "line 4: 400, 1 is off the plate");
    assert_null(fed_with("walled=on", "x,y\n1,1\n"));
    assert_contains(error.message, "line 2: a crumb cannot lie in a wall");
}

TEST(a_map_is_walled_has_north_up_and_keeps_its_shape_over_the_date_line) {
    World *world = fed_with("size=256x160", "lat,lon\n59.5,179\n60.5,179\n59.5,-179\n");
    const Point corner = crumb_at(world, 0);
    assert_true(world_walled(world));
    assert_between(corner.y - crumb_at(world, 1).y, 127, 129);
    assert_between(crumb_at(world, 2).x - corner.x, 127, 129);
    world_destroy(world);
}

TEST(any_map_fits_the_plate) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Rng rng = {seed};
        Buffer text = {0};
        const float spread = powf(10, -(float)(seed % 8));
        buffer_add_text(&text, "lat,lon\n");
        for (uint32_t row = 0; row <= seed % 5; row++) {
            buffer_format(&text, "%f,", 90 - spread * rng_between(&rng, 0, 180));
            buffer_format(&text, "%f\n", spread * rng_between(&rng, -180, 360));
        }
        World *world = fed_with("size=90x64 agents=0", buffer_text(&text));
        for (uint32_t row = 0; row <= seed % 5; row++) {
            assert_between(crumb_at(world, row).x, 15.9, 74.1);
            assert_between(crumb_at(world, row).y, 15.9, 48.1);
        }
        world_destroy(world);
        buffer_free(&text);
    }
}
