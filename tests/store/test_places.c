#include "support/support.h"

#include "termarium/store/import/places.h"

#include <stdlib.h>
#include <string.h>

static Error error;
static Sentence remarks;

static bool reads_with(const char *columns, const char *text, Places *places) {
    return places_read((PlacesSource){scratch_write("places.csv", text).text, columns, NULL},
                       places, &error);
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
        "sep=|\nname|lat|lng\nSão\xc2\xa0Paulo|23.5° S|−46.625\nOslo|+5.99e1|10.75E\n",
        "name,lat,lon\nSão Paulo,\"23°30'00\"\"S\",W 46º 37′ 30″\nOslo,59 54 N,10:45\n",
        ("Title\nname,shape\nSão Paulo,POINT (-46.625 -23.5)\nx,POINT EMPTY\nOslo,SRID=4326;Point "
         "Z(10.75 59.9 4)\n"),
        "Nom;Position\nSão Paulo;-23.5, -46.625\nOslo;(59.9 10.75)\n",
        "São Paulo\t23°30'S 46°37.5'W\nOslo\t10.75E, 59.9N\n",
        ("stop_id,stop_name,stop_lat,stop_lon,parent_station\na,São Paulo,-23.5,-46.625,\n"
         "b,Stairs,,,a\nc,Oslo,59.9,10.75,\nd,Platform,59.9,10.76,c\n")};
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
    static const char *const faults[][2] = {{NULL, "as in --columns lat=3,lon=4"},
                                            {"lat=3", "--columns: give one pair"},
                                            {"3,4", "--columns: expected titles or numbers"},
                                            {"lat=0,lon=1", "the first is 1"},
                                            {"lat=3,lat=4", "lat is given twice"},
                                            {"height=3", "height"},
                                            {"lat=3,lon=3", "no row has the columns"},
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
        assert_two_cities(
            places_read((PlacesSource){.path = scratch("wide").text}, &places, &error), &places);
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
}

TEST(labels_come_from_the_column_whose_words_differ_most) {
    Buffer text = {0};
    buffer_add_text(&text, "id,code,country_name,link,hut,lat,lon\n");
    for (uint32_t row = 0; row < 600; row++)
        buffer_format(&text, "%u,K%u,Norway,https://a.example/%u,Cabin %c%c,60,%u\n", row, row, row,
                      'a' + row / 2 % 26, 'a' + row / 52, row % 90);
    Places places;
    assert_true(reads(buffer_text(&text), &places));
    assert_string_equal(places.rows[0].name.text, "Cabin aa");
    assert_string_equal(places.rows[599].name.text, "Cabin nl");
    assert_contains(places.remarks.text, "labels from column 'hut'");
    free(places.rows);
    buffer_free(&text);
    assert_true(reads("kind,lat,lon\nhut,1,2\nhut,3,4\n", &places));
    assert_string_equal(places.rows[0].name.text, "");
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
    assert_two_cities(
        reads(COLLECTION(POINT("{\"by\":\"State\",\"hut\":\"São Paulo\"}", "Point",
                               "[-46.625,-23.5]") "," POINT("{\"by\":\"State\",\"hut\":\"Oslo\"}",
                                                            "Point", "[10.75,59.9]")),
              &places),
        &places);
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
        {"title\r\nx,y,name\r\n1,2,\"a\r\nb\"\r\n\r\n3,four\r\n", "line 6: y must be a number"},
        {"x,y\n1,2\n,5\n", "line 3: x is missing"},
        {"x,y\nnan,2\n", "line 2: x must be"},
        {"x,y\n1,5,2,5\n", "line 2: there are 4 fields under 2 titles"},
        {"x,y\n\"1,234\",2\n", "two ways"},
        {"lat,lon\n139.7,35.7\n", "line 2: lat must be from -90 to 90"},
        {"lat,lon\n-5 S,3\n", "line 2: lat must be"},
        {"x,y,name\n1,2,\"a\n3,4,b\n", "line 2: a quote is never closed"},
        {"x,y,name\n1,2,Orl\xe9ns\n", "line 2: this is not UTF-8"},
        {"lat,lon\n40 75 00,3\n", "line 2: lat must be a number"},
        {"a,b\nRoad,\"LINESTRING (1 2, 3 4)\"\n", "no row holds a point"},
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
    assert_between(corner.y - crumb_at(world, 1).y, 126, 129);
    assert_between(crumb_at(world, 2).x - corner.x, 126, 131);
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
        assert_between(stat_of(world, "crumbs"), seed % 5 == 4 ? 4 : (double)(seed % 5 + 1), 5);
        for (uint32_t row = 0; row < stat_of(world, "crumbs"); row++) {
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

static float gap_between(const World *world, uint32_t one, uint32_t other) {
    const Point a = crumb_at(world, one);
    const Point b = crumb_at(world, other);
    return hypotf(a.x - b.x, a.y - b.y);
}

TEST(places_round_a_pole_make_a_square) {
    World *world = fed_with("agents=0", "lat,lon\n85,0\n85,90\n85,180\n85,-90\n90,0\n");
    for (uint32_t corner = 0; corner < 4; corner++) {
        assert_between(gap_between(world, corner, 4), 83.9, 84.1);
        assert_between(gap_between(world, corner, (corner + 1) % 4), 118.6, 119);
    }
    world_destroy(world);
}

TEST(a_map_has_one_scale_wherever_on_the_globe_it_is) {
    enum { PLACES = 4 };
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rng rng = {seed};
        const double middle[] = {rng_between(&rng, -80, 80), rng_between(&rng, -180, 180)};
        double at[PLACES][2];
        Buffer text = {0};
        buffer_add_text(&text, "lat,lon\n");
        for (uint32_t row = 0; row < PLACES; row++) {
            const double lat = middle[0] + rng_between(&rng, -10, 10);
            const double lon = remainder(middle[1] + rng_between(&rng, -15, 15), 360);
            buffer_format(&text, "%f,%f\n", lat, lon);
            at[row][0] = lat * TAU / 360;
            at[row][1] = lon * TAU / 360;
        }
        World *world = fed_with("agents=0", buffer_text(&text));
        double scales[PLACES];
        for (uint32_t row = 1; row < PLACES; row++) {
            scales[row] = gap_between(world, 0, row) /
                          acos(sin(at[0][0]) * sin(at[row][0]) +
                               cos(at[0][0]) * cos(at[row][0]) * cos(at[0][1] - at[row][1]));
            assert_between(scales[row] / scales[1], 0.97, 1.03);
        }
        world_destroy(world);
        buffer_free(&text);
    }
}

TEST(a_far_row_does_not_merge_a_town) {
    static const struct {
        const char *rows, *remark;
        uint32_t crumbs;
    } cases[] = {{"Lodge,41,2\n", "would merge: Lodge on line 27.", 25},
                 {"a,0,0\nb,0,0\nc,0,0\nd,0,0\n", "no point: a on line 27 and 3 more.", 25},
                 {"a,0,0\nLodge,-30,150\n", "Lodge on line 28", 25},
                 {"Suburb,45.2,7.1\n", "", 26}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        Sentence text = {"name,lat,lon\n"};
        for (uint32_t stop = 0; stop < 25; stop++)
            text_append(text.text, sizeof text.text, "S,45.0%u,7.%02u\n", stop / 5 * 2,
                        stop % 5 * 3);
        text_append(text.text, sizeof text.text, "%s", cases[index].rows);
        World *world = fed_with("agents=0", text.text);
        assert_true(stat_of(world, "crumbs") == cases[index].crumbs);
        assert_contains(remarks.text, cases[index].remark);
        world_destroy(world);
    }
}

#define FEED "$TERMARIUM run slime --set agents=0 --ticks 0 --dump d.json --food"

/* From where it starts to the end of its sentence. */
static Label advice_in(const char *message, const char *start) {
    assert_contains(message, start);
    const char *advice = strstr(message, start);
    const size_t length = strlen(start);
    return label_format("%.*s", (int)(length + strcspn(advice + length, " .\n")), advice);
}

TEST(following_a_messages_advice_works) {
    static const char *const cases[][2] = {
        {"Ayr,55.46,-4.63\nBath,51.38,-2.36\n", "--columns "},
        {"7;Ayr;139,46;35,63\n8;Bath;140,38;36,36\n", "--columns "},
        {"site\ta\tb\nAyr\t233700\t622000\nBath\t375000\t164700\n", "--columns "},
        {"name,x,y,lat,lon\nAyr,1,2,3,4\nBath,5,6,7,8\n", "--columns "},
        {"name,lat,lon,Latitude\nAyr,1,2,3\nBath,4,5,6\n", "--columns "},
        {"name,lat,lon,Name\nAyr,1,2,a\nBath,4,5,b\n", "--columns "},
        {"name,x,y\nAyr,-4,55\nBath,-2,51\n", "--columns "},
        {"name,x,y\nAyr,233700,622000\nBath,375000,164700\n", "--columns "},
        {"name,x,y\nAyr,20.5,20\nBath,120,80\n", "--columns "},
        {"name,x,y\nAyr,8.5,50.25\nBath,9,51\n", "--columns "},
        {"name;at\nAyr;-4.63, 55.46\nBath;-2.36, 51.38\n", "--columns "},
        {"name,lat,lon\nOrl\xe9"
         "ans,47.9,1.9\nBath,51.38,-2.36\n",
         "--encoding w"},
        {"name,\x88\xdc\x93\x78,\x8c\x6f\x93\x78\nAyr,35.8,139.7\nBath,35.6,139.7\n",
         "--encoding s"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        scratch_write("f", cases[index][0]);
        const Label advice = advice_in(shell(FEED " f")->err, cases[index][1]);
        const Outcome *outcome =
            shell("rm -f d.json; " FEED " f %s && grep Bath d.json", advice.text);
        if (outcome->status != 0)
            fail_msg("%s: %s", advice.text, outcome->err);
    }
}

TEST(gpx_and_kml_are_named_with_a_command_that_converts_them) {
    static const char *const files[][2] = {
        {"GPX", "<?xml version='1.0'?><gpx version='1.1' xmlns='http://www.topografix.com/GPX/1/1'>"
                "<wpt lat='51.4' lon='-2.4'><name>Bäth</name></wpt></gpx>"},
        {"KML", "<kml xmlns='http://www.opengis.net/kml/2.2'><Document><Folder><Placemark><name>"
                "Bäth</name><Point><coordinates>-2.4,51.4</coordinates></Point></Placemark>"
                "</Folder></Document></kml>"}};
    for (uint32_t index = 0; index < COUNT_OF(files); index++) {
        scratch_write("my trip", files[index][1]);
        const char *message = shell(FEED " 'my trip'")->err;
        assert_contains(message, files[index][0]);
        const Sentence command = sentence_format("%s", strstr(message, "gpsbabel"));
        assert_int_equal(
            shell("rm -f d.json\n%s" FEED " 'my trip.csv' && grep Bäth d.json", command.text)
                ->status,
            0);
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
        assert_true(
            places_read((PlacesSource){.path = scratch("stations.csv").text}, &places, &error));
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
    assert_contains(shell("%s", run)->err, "'station'. Merged");
    assert_contains(shell("$TERMARIUM run slime --columns name=1")->err, "goes with --food");
    const Outcome *outcome =
        shell("$TERMARIUM sweep slime --set agents=9 --ticks 1 --food stations.csv --columns "
              "lat=3,lon=2 --encoding latin1 -o t.csv && $TERMARIUM run --row t.csv:1");
    assert_int_equal(outcome->status, 0);
}
