#include "support/support.h"

#include "termarium/store/import/places.h"

#include <stdlib.h>
#include <string.h>

static Error error;
static Sentence remarks;

static bool reads_with(const char *columns, const char *text, Places *places) {
    return places_read(scratch_write("places.csv", text).text, columns, places, &error);
}

static bool reads(const char *text, Places *places) {
    return reads_with(NULL, text, places);
}

static void assert_two_cities(bool read, Places *places) {
    if (!read)
        fail_msg("%s", error.message);
    assert_true(places->frame == FRAME_DEGREES && places->count == 2);
    assert_true(places->rows[0].y == -23.5 && places->rows[0].x == -46.625);
    assert_true(places->rows[1].y == 59.9 && places->rows[1].x == 10.75);
    assert_string_equal(places->rows[0].name.text, "São Paulo");
    assert_string_equal(places->rows[1].name.text, "Oslo");
    free(places->rows);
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
        assert_two_cities(reads(tables[index], &places), &places);
    }
}

static Sentence cities_under(const char *titles) {
    return sentence_format("%s\nA1,São Paulo,-23.5,-46.625\nA2,Oslo,59.9,10.75\n", titles);
}

TEST(columns_are_found_under_the_titles_that_people_give_them) {
    static const char *const titles[] = {"code,city,lat,lng",
                                         "city,Station,lat,lon",
                                         "stop_id,stop_name,stop_lat,stop_lon",
                                         "code,NOM,LATITUDE,LONGITUDE",
                                         "codigo,nome,latitude,longitude",
                                         "Nr,Ort,Breite,LÄNGE",
                                         "код,Название,Широта,Долгота",
                                         "id,scientificName,decimalLatitude,decimalLongitude",
                                         "id,Nom de la gare,Lat. WGS84,Long. WGS84",
                                         "country_name,name,lat,lon",
                                         "Stops by lat, and lon too\nid,name,lat,lon"};
    for (uint32_t index = 0; index < COUNT_OF(titles); index++) {
        Places places;
        assert_two_cities(reads(cities_under(titles[index]).text, &places), &places);
        assert_string_equal(places.remarks.text, "");
    }
}

TEST(the_option_names_columns_by_title_or_number) {
    static const char *const cases[][2] = {{"", "lat=3,lon=4,name=2"},
                                           {"a,b,c,d", "lat=3,lon=4,name=2"},
                                           {"a,b,c,d", "lat=3,lon=4,name=b"},
                                           {"a,name,c,d", "lat=3,lon=4"},
                                           {"a,b,c,d", "Longitude = D, LAT=c, name=2"},
                                           {"name,Who,lat,lon", "name=who"},
                                           {"id,name,POINT_Y,X (°)", "lon=x,lat=y"},
                                           {"id,name,lon,lat", "lat=lon,lon=lat"}};
    Places places;
    for (uint32_t index = 0; index < COUNT_OF(cases); index++)
        assert_two_cities(reads_with(cases[index][1], cities_under(cases[index][0]).text, &places),
                          &places);
    assert_two_cities(
        reads_with("name=1,lat=2,lon=3", "São Paulo;-23,5;-46,625\r\nOslo;59,9;10,75\r\n", &places),
        &places);
    static const char *const faults[][2] = {{NULL, "as in --columns lat=2,lon=3,name=1"},
                                            {"lat=3", "--columns: give one pair"},
                                            {"3,4", "--columns: expected titles or numbers"},
                                            {"lat=0,lon=1", "the first is 1"},
                                            {"lat=3,lat=4", "lat is given twice"},
                                            {"height=3", "height"},
                                            {"lat=3,lon=3", "cannot give both"},
                                            {"lat=c,lon=e", "no row has the columns"},
                                            {"lat=c,lon=d,name=9", "line 1: this row lacks"}};
    for (uint32_t index = 0; index < COUNT_OF(faults); index++) {
        assert_false(reads_with(faults[index][0], cities_under("a,b,c,d").text, &places));
        assert_contains(error.message, faults[index][1]);
        free(places.rows);
    }
}

TEST(utf16_is_read_in_either_byte_order) {
    scratch_write("plain", cities_under("id,name,lat,lon").text);
    for (uint32_t big = 0; big < 2; big++) {
        shell("{ printf '\\357\\273\\277'; cat plain; } | iconv -f UTF-8 -t UTF-16%s >wide",
              big ? "BE" : "LE");
        Places places;
        assert_two_cities(places_read(scratch("wide").text, NULL, &places, &error), &places);
    }
}

TEST(what_is_left_out_is_told) {
    static const struct {
        const char *rows;
        uint32_t count;
        const char *remark;
    } cases[] = {{"Total,110,30\n", 2, "as totals: line 4"},
                 {"Grand total,\"1,110.0\",30\n", 2, "as totals: line 4"},
                 {"Yhteensä,110,30\n", 2, "as totals: line 4"},
                 {"SUMME,,\n", 2, "as totals: line 4"},
                 {"C,,\nD,NA,NA\nSource: a survey\n", 2, "no point is given: 3, from line 4 on"},
                 {"Orl\xe9ns,1,2\n", 3, "not UTF-8: line 4"},
                 {"Total,45,3\n", 3, ""}};
    Places places;
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        assert_true(
            reads(sentence_format("town,lat,lon\nA,50,10\nB,60,20\n%s", cases[index].rows).text,
                  &places));
        assert_int_equal(places.count, cases[index].count);
        assert_contains(places.remarks.text, cases[index].remark);
        free(places.rows);
    }
    assert_false(reads("town,lat,lon\nA,50,10\nSumner,110,31\n", &places));
    free(places.rows);
    assert_true(reads("lat,lon,Who lives\n1,2,Ann\n", &places));
    assert_contains(places.remarks.text, "try --columns 'name=Who lives'");
    free(places.rows);
}

#define POINT(properties, type, coordinates)                                                       \
    "{\"type\":\"Feature\",\"properties\":" properties ",\"geometry\":{\"type\":\"" type           \
    "\",\"coordinates\":" coordinates "}}"
#define COLLECTION(features) "{\"type\":\"FeatureCollection\",\"features\":[\n" features "]}"
#define SAO_PAULO                                                                                  \
    POINT("{\"id\":\"a\",\"name\":\"S\\u00e3o Paulo\"}", "Point", "[-46.625,-23.5,760]")
#define OSLO POINT("{\"name\":null,\"navn\":\"Oslo\"}", "MultiPoint", "[[10.75,59.9]]")

TEST(the_points_of_geojson_are_places) {
    Places places;
    assert_two_cities(
        reads("\xef\xbb\xbf// mine\r\n" COLLECTION(SAO_PAULO ",\n" POINT(
                  "null", "LineString",
                  "[[1,2],[3,4]]") ",\n" OSLO ",{\"type\":\"Feature\",\"geometry\":null}"),
              &places),
        &places);
    assert_contains(places.remarks.text, "no point is given: 2, from line 4 on");
    assert_true(reads_with("name=id", SAO_PAULO, &places) && places.count == 1);
    assert_string_equal(places.rows[0].name.text, "a");
    free(places.rows);
    assert_true(reads("{\"crs\":{\"properties\":{\"name\":\"EPSG:27700\"}},\"features\":[" POINT(
                          "{}", "Point", "[530000,180000]") "]}",
                      &places));
    assert_int_equal(places.frame, FRAME_PLANE);
    free(places.rows);
    static const char *const faults[][2] = {
        {COLLECTION(OSLO ",\n" POINT("{}", "Point", "[35,139]")), ":3:62: lat must be from -90"},
        {COLLECTION(POINT("{}", "Point", "[35]")), ":2:62: a point takes"},
        {COLLECTION(POINT("{}", "Polygon", "[]")), "no GeoJSON points"},
        {"[{\"lat\":1,\"lon\":2}]", "a JSON list"}};
    for (uint32_t index = 0; index < COUNT_OF(faults); index++) {
        assert_false(reads(faults[index][0], &places));
        assert_contains(error.message, faults[index][1]);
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

TEST(x_and_y_are_degrees_only_where_they_make_no_sense_as_cells) {
    static const char *const maps[] = {"5.5,52.5,Up\n7.25,47.5,Down\n",
                                       "-70.5,60,Up\n20,10,Down\n"};
    for (uint32_t index = 0; index < COUNT_OF(maps); index++) {
        World *guessed = fed_with("agents=0", label_format("X,Y,name\n%s", maps[index]).text);
        assert_contains(remarks.text, "as degrees");
        World *told = fed_with("agents=0", label_format("lon,lat,name\n%s", maps[index]).text);
        assert_true(world_hash(guessed) == world_hash(told));
        assert_true(crumb_at(guessed, 0).y + 150 < crumb_at(guessed, 1).y);
        world_destroy(guessed);
        world_destroy(told);
    }
    World *world = fed_with("agents=0", "x,y\n20.5,20\n120,80\n");
    assert_true(crumb_at(world, 0).x == 20.5);
    assert_contains(remarks.text, "for degrees, give --columns lon=x,lat=y");
    world_destroy(world);
    world = fed_with("agents=0", "x,y\n20,20\n22,21\n");
    assert_true(crumb_at(world, 1).x == 22 && remarks.text[0] == '\0');
    world_destroy(world);
    world = fed_with("agents=0", "Easting,Northing\n400000,5000000\n400500,5001000\n");
    assert_true(crumb_at(world, 0).y == 184 && crumb_at(world, 1).y == 16);
    assert_between(crumb_at(world, 1).x - crumb_at(world, 0).x, 83.9, 84.1);
    world_destroy(world);
}

TEST(the_globe_is_cut_at_the_widest_gap) {
    for (int32_t west = -180; west < 180; west += 25) {
        Buffer text = {0};
        buffer_add_text(&text, "lat,lon\n");
        for (int32_t step = 0; step < 6; step++)
            buffer_format(&text, "%d,%g\n", step, remainder(west + 55 * step, 360));
        World *world = fed_with("agents=0", buffer_text(&text));
        for (uint32_t step = 0; step < 6; step++)
            assert_between(crumb_at(world, step).x, 15.9 + 57.6 * step, 16.1 + 57.6 * step);
        world_destroy(world);
        buffer_free(&text);
    }
}

/* Ever denser towards the middle, as a city's stations are. */
static void write_stations(uint64_t seed, uint32_t count) {
    Rng rng = {seed};
    Buffer text = {0};
    buffer_add_text(&text, "station,lat,lon\n");
    for (uint32_t row = 0; row < count; row++) {
        const float reach = powf(rng_unit(&rng), 2);
        const float angle = rng_between(&rng, 0, TAU);
        buffer_format(&text, "S%u,%f,%f\n", row, 10 + reach * sinf(angle),
                      20 + reach * cosf(angle));
    }
    scratch_write("stations.csv", buffer_text(&text));
    buffer_free(&text);
}

static World *fed_stations(const char *settings, const Places *places) {
    World *world = make_world("slime", 1, settings);
    assert_true(world->kind->places->take(world, places, &remarks, &error));
    return world;
}

TEST(crowded_places_get_a_larger_plate_and_the_closest_are_merged) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const uint32_t count = seed == 3 ? 5000 : 300;
        Places places;
        write_stations(seed, count);
        assert_true(places_read(scratch("stations.csv").text, NULL, &places, &error));
        World *small = fed_stations("agents=0", &places);
        const Extent size = small->kind->places->size_for(small->size, &places);
        World *world = fed_stations(
            label_format("agents=0 size=%ux%u", size.width, size.height).text, &places);
        const uint32_t crumbs = (uint32_t)stat_of(world, "crumbs");
        assert_true(crumbs > 3 * stat_of(small, "crumbs"));
        assert_contains(remarks.text,
                        label_format("Merged %s of %s", label_count(count - crumbs).text,
                                     label_count(count).text)
                            .text);
        for (uint32_t pair = 0; pair < crumbs * crumbs; pair++) {
            const Point one = crumb_at(world, pair / crumbs);
            const Point other = crumb_at(world, pair % crumbs);
            assert_true(pair / crumbs == pair % crumbs ||
                        hypotf(one.x - other.x, one.y - other.y) > 19.99f);
        }
        world_destroy(small);
        world_destroy(world);
        free(places.rows);
    }
}

TEST(a_plate_is_sized_only_if_no_size_is_given_and_a_sweep_records_it) {
    write_stations(4, 300);
    static const char run[] = "$TERMARIUM run slime --set agents=0 --ticks 0 --food stations.csv";
    assert_null(strstr(shell("%s", run)->out, "320x200"));
    assert_contains(shell("%s --size 320x200", run)->out, "320x200");
    assert_contains(shell("%s", run)->err, "stations.csv: Merged");
    assert_contains(shell("$TERMARIUM run slime --columns name=1")->err, "goes with --food");
    const Outcome *outcome =
        shell("$TERMARIUM sweep slime --set agents=9 --ticks 1 --food stations.csv --columns "
              "lat=3,lon=2 -o t.csv && $TERMARIUM run --row t.csv:1");
    assert_int_equal(outcome->status, 0);
}

/* The hashes are that release's own. */
TEST(the_first_releases_rows_lay_a_file_as_it_did) {
    static const char *const files[][2] = {
        {"city,lat,lon\nA,10,-20\nB,12.5,15\nC,-3,170\nD,7,-165\nE,1,90\n", "8bce36f5f4c2f47c"},
        {"x,y,name\n8.5,50.25,A\n9,51,B\n", "bab221789d3e9c50"},
        {"name,lat,lon\nA,53.8,-1.55\nB,53.96,-1.08\nC,53.74,-0.33\n", "2bf954100c9c555d"}};
    static const char run[] = "$TERMARIUM run slime --seed 1 --ticks 0 --food f.csv";
    for (uint32_t index = 0; index < COUNT_OF(files); index++) {
        const char *hash = files[index][1];
        scratch_write("f.csv", files[index][0]);
        scratch_write("t.csv",
                      sentence_format(
                          "run,cell,replicate,seed,ticks,stopped,hash,world,size,food_file,sweep\n"
                          "1,1,1,1,0,ticks,%s,slime,320x200,f.csv,s0123456789abcdef\n",
                          hash)
                          .text);
        assert_contains(shell("$TERMARIUM run --row t.csv:1")->out, hash);
        /* Only the last was read correctly then, and so is still the same world. */
        assert_int_equal(strstr(shell("%s", run)->out, hash) != NULL, index == 2);
    }
}
