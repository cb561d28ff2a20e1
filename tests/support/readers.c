#include "readers.h"

#include "cli/cli.h"
#include "termarium/lab/summary.h"
#include "termarium/store/import/load.h"
#include "termarium/store/import/places.h"
#include "termarium/store/saves/zoo.h"
#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"
#include "termarium/ui/viewer.h"
#include "termarium/world/genetics/release.h"
#include "termarium/world/settings.h"

#include <stdlib.h>

static const Engine engine = {ISA_BASELINE, 1};

/* With two settings, each a name and a value. */
static World *small_world(const char *kind, uint32_t side, const char *const settings[4]) {
    Error error;
    Recipe recipe = recipe_default(catalogue_require(catalogue, kind, &error), 1);
    recipe.size = (Extent){side, side};
    if (!recipe_set(&recipe, settings[0], settings[1], &error) ||
        !recipe_set(&recipe, settings[2], settings[3], &error))
        abort();
    return world_create(&recipe, engine);
}

static World *tiny_world(void) {
    return small_world("garden", 160, (const char *[]){"founders", "12", "warm_up", "0"});
}

static World *tiny_slime(void) {
    return small_world("slime", 64, (const char *[]){"agents", "200", "walled", "on"});
}

static void example_world(Buffer *example, bool packed) {
    World *world = tiny_world();
    while (world->tick < 198)
        world_step(world);
    Snapshot snapshot = snapshot_take(world);
    if (packed)
        snapshot_pack(&snapshot, example);
    else
        buffer_add(example, snapshot.records.bytes, snapshot.records.length);
    snapshot_free(&snapshot);
    world_destroy(world);
}

static void records_of(World *world, Buffer *example) {
    world_snapshot(world, example);
    world_destroy(world);
}

static void example_soup(Buffer *example) {
    records_of(small_world("soup", 320, (const char *[]){"organisms", "60", "food", "40"}),
               example);
}

static void example_slime(Buffer *example) {
    records_of(tiny_slime(), example);
}

static void example_save(Buffer *example) {
    example_world(example, true);
}

static void example_records(Buffer *example) {
    example_world(example, false);
}

/* A world that is accepted must be safe to run, to draw a tree of, and to save. */
static bool exercise(World *world) {
    if (world == NULL)
        return false;
    for (uint32_t tick = 0; tick < 3; tick++)
        world_step(world);
    uint32_t rows = 0;
    free(lineage_tree(&world->lineage, &rows));
    world_hash(world);
    world_destroy(world);
    return true;
}

static bool read_save(const Buffer *bytes, const char *path) {
    (void)path;
    Error error;
    return exercise(save_unpack(bytes, catalogue, engine, &error));
}

/* What a save holds, past the checksums that would stop nearly every mutation. */
static bool read_records(const Buffer *bytes, const char *path) {
    (void)path;
    Error error;
    return exercise(world_restore(bytes->bytes, bytes->length, catalogue, engine, &error));
}

static const char *written(const Buffer *bytes, const char *path) {
    FILE *file = fopen(path, "wb");
    if (file == NULL || fwrite(buffer_text(bytes), 1, bytes->length, file) != bytes->length ||
        fclose(file) != 0)
        abort();
    return path;
}

static void example_preset(Buffer *example) {
    buffer_add_text(
        example,
        "{\"world\":\"garden\", /* a */ \"description\":\"\\u00e9\\\"\", \"size\":\"800x500\", // "
        "b\n"
        "\"params\":{\"fertility\":\"0.5\",\"reseed\":true,},\"view\":{\"diet_colour\":\"on\"}}");
}

static bool read_preset(const Buffer *bytes, const char *path) {
    Recipe recipe = recipe_default(catalogue.kinds[0], 1);
    Description description;
    Error error;
    return preset_apply(written(bytes, path), &recipe, &description, &error);
}

static void example_theme(Buffer *example) {
    buffer_add_text(example, "{\"colours\":{\"text\":\"#a0b0c0\"},\"gradients\":{\"field\":[\"#"
                             "000000\",\"123456\",\"#FFFFFF\"]}}");
}

static bool read_theme(const Buffer *bytes, const char *path) {
    Theme theme;
    Error error;
    return theme_load(written(bytes, path), &theme, &error);
}

static void example_config(Buffer *example) {
    buffer_add_text(example, "{\"world\":\"garden\",\"display\":{\"fps\":20,\"colors\":256},"
                             "\"keeping\":{\"autosave\":5},"
                             "\"garden\":{\"params\":{\"founders\":9}},\"keys\":{\"Ctrl-x\":\":"
                             "rain\",\"F5\":\"zoom 3\",\"c\":null}}");
}

static bool read_config(const Buffer *bytes, const char *path) {
    static Config config;
    const ConfigSchema schema = viewer_config_schema(catalogue);
    Error error;
    config_default(&config, &schema);
    return config_read(&config, written(bytes, path), &schema, &error);
}

static void example_genomes(Buffer *example) {
    buffer_add_text(example, "{\"world\":\"garden\",\"genomes\":[{\"name\":\"a\",\"generation\":3,"
                             "\"genome\":{\"size\":3,"
                             "\"h1\":{\"kin\":\"-1.5\",\"pain\":9},\"turn\":{\"h1\":2}}},{\"id\":7,"
                             "\"genome\":{\"hue\":1}}]}");
}

static bool read_genomes(const Buffer *bytes, const char *path) {
    Specimens specimens = {0};
    Error error;
    bool accepted = specimens_read(written(bytes, path), &specimens, &error);
    if (accepted) {
        World *world = tiny_world();
        char report[512];
        accepted =
            world_release(world, &specimens, (Release){.copies = 1}, report, sizeof report, &error);
        exercise(world);
    }
    specimens_free(&specimens);
    return accepted;
}

static void example_places(Buffer *example) {
    buffer_add_text(example,
                    "Trip\r\n\r\nName;Lat (°);Lon;Note\r\n\"Ōme; west\";35,78;139.2 E;a\r\n"
                    "B;−3e1;-179;\r\n");
}

static void example_geojson(Buffer *example) {
    buffer_add_text(
        example, "{\"crs\":{\"properties\":{\"name\":\"EPSG:4269\"}},\"features\":[\n"
                 "{\"properties\":{\"nom\":\"Ōme\",\"n\":1},"
                 "\"geometry\":{\"type\":\"Point\",\"coordinates\":[139.2,35.78]}},\n"
                 "{\"geometry\":{\"type\":\"MultiPoint\",\"coordinates\":[[-179,-3e1],[0,0]]}}]}");
}

static bool read_places(const Buffer *bytes, const char *path) {
    Places places;
    Error error;
    bool accepted = places_read(written(bytes, path), NULL, &places, &error);
    if (accepted) {
        World *world = tiny_slime();
        accepted = world->kind->places->take(world, &places, &(Sentence){{0}}, &error);
        exercise(world);
    }
    free(places.rows);
    return accepted;
}

static void example_script(Buffer *example) {
    buffer_add_text(example, "world garden\nseed 4\nset upkeep=2 # x\nstop when births >= 9\n"
                             "at 1,000: paint (3, 4)\nevery 2 from 0 to 9: toggle sex\n"
                             "0 release 2 anywhere size 3\n7 stop\n");
}

static bool read_script(const Buffer *bytes, const char *path) {
    Script script;
    Error error;
    Error doubt;
    World *world = tiny_world();
    const bool accepted = script_read(&script, written(bytes, path), catalogue, &error) &&
                          script_add_stops(&script, world->kind, &(Stops){0}, &error) &&
                          script_check(&script, world, &doubt, &error) &&
                          script_begin(&script, world, &error);
    script_free(&script);
    return exercise(world) && accepted;
}

static void example_results(Buffer *example) {
    buffer_add_text(example, "run,cell,replicate,sex,upkeep,seed,final_population,sweep\n"
                             "1,1,1,off,1,7,12,s0123456789abcdef\n"
                             "2,2,1,on,\"1.5\",8,30,s0123456789abcdef\r\n"
                             "3,1,2,off,1,9,14,s0123456789abcdef\n");
}

static bool read_results(const Buffer *bytes, const char *path) {
    Results results = {0};
    Error error;
    const bool accepted = results_read(&results, written(bytes, path), &error) &&
                          summary_check(&results, NULL, &error);
    FILE *sink = fopen("/dev/null", "w");
    if (accepted)
        summary_print(&results, NULL, false, NULL, (Console){.stream = sink, .columns = 80});
    fclose(sink);
    results_free(&results);
    return accepted;
}

static void example_aquarium(Buffer *example) {
    World *world = small_world("aquarium", 300, (const char *[]){"fish", "3", "wild", "on"});
    world_snapshot(world, example);
    world_destroy(world);
}

static void example_tank(Buffer *example) {
    buffer_add_text(
        example,
        "{\"fishes\":[{\"name\":\"a\",\"x\":9,\"y\":1,\"fry\":3,\"origins\":\"1m\","
        "\"pedigree\":[\"b\"],\"genome\":{\"id\":1,\"genes\":{\"scale\":2}}}],\"width\":400,"
        "\"params\":{\"wild\":1},\"decorations\":[{\"type\":\"rock\",\"left\":\"5%\"}]}");
}

static bool read_tank(const Buffer *bytes, const char *path) {
    Remarks remarks;
    Error error;
    return exercise(world_load(written(bytes, path), catalogue, engine, &remarks, &error));
}

static void example_keys(Buffer *example) {
    buffer_add_text(example, "\033[1;2Aé\033OP\033[200~x\033[201~\033[<0;3;4M\033P1$r0m\033\\\033]"
                             "1;t\007\033[0n\033[?6cq");
}

static void note_quit(void *heard, const Input *input) {
    *(bool *)heard |= input->type == INPUT_KEY && input->text[0] == 'q';
}

static bool read_keys(const Buffer *bytes, const char *path) {
    (void)path;
    bool heard = false;
    Decoder *decoder = decoder_create(note_quit, &heard);
    double now = 0;
    for (size_t at = 0; at < bytes->length; at++) {
        now += at % 7 == 6 ? 0.1 : 0;
        decoder_feed(decoder, NULL, 0, now);
        decoder_feed(decoder, bytes->bytes + at, 1, now);
    }
    decoder_destroy(decoder);
    return heard;
}

const InputReader input_readers[] = {
    {"save", example_save, read_save},         {"records", example_records, read_records},
    {"preset", example_preset, read_preset},   {"theme", example_theme, read_theme},
    {"config", example_config, read_config},   {"genomes", example_genomes, read_genomes},
    {"script", example_script, read_script},   {"results", example_results, read_results},
    {"keys", example_keys, read_keys},         {"soup", example_soup, read_records},
    {"slime", example_slime, read_records},    {"places", example_places, read_places},
    {"geojson", example_geojson, read_places}, {"aquarium", example_aquarium, read_records},
    {"tank", example_tank, read_tank}};

const uint32_t input_reader_count = COUNT_OF(input_readers);
