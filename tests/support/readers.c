#include "readers.h"

#include "reader_tools.h"
#include "readers_kept.h"

#include "cli/cli.h"
#include "termarium/lab/summary.h"
#include "termarium/run/fork/experiment.h"
#include "termarium/store/import/load.h"
#include "termarium/store/import/places.h"
#include "termarium/store/saves/code.h"
#include "termarium/store/saves/zoo.h"
#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"
#include "termarium/term/detect.h"
#include "termarium/ui/viewer.h"
#include "termarium/world/genetics/packing.h"
#include "termarium/world/genetics/release.h"
#include "termarium/world/settings.h"

#include <stdlib.h>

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

static bool read_save(const Buffer *bytes, const char *path) {
    (void)path;
    Error error;
    return exercise(save_unpack(bytes, catalogue, plain_engine, &error));
}

/* What a save holds, past the checksums that would stop nearly every mutation. */
static bool read_records(const Buffer *bytes, const char *path) {
    (void)path;
    Error error;
    return exercise(world_restore(bytes->bytes, bytes->length, catalogue, plain_engine, &error));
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

static void example_code(Buffer *example) {
    World *world = tiny_world();
    Specimen specimen = specimen_of(world, 0);
    specimen.name = label_format("Émile 2");
    buffer_add_text(example, "> ");
    code_write(&specimen, catalogue, example, &(Error){0});
    genome_free(&specimen.genome);
    world_destroy(world);
}

/* What is accepted must be safe to keep and to release. */
static bool use_specimens(Specimens *specimens, bool accepted) {
    if (accepted) {
        FILE *sink = fopen("/dev/null", "w");
        specimen_print(&specimens->items[0], 0, 1, sink);
        fclose(sink);
        World *world = tiny_world();
        char report[512];
        accepted = world_release(world, specimens, (Release){.copies = 1}, report, sizeof report,
                                 &(Error){0});
        exercise(world);
    }
    specimens_free(specimens);
    return accepted;
}

static bool read_genomes(const Buffer *bytes, const char *path) {
    Specimens specimens = {0};
    return use_specimens(&specimens, specimens_read(written(bytes, path), &specimens, &(Error){0}));
}

static bool read_code(const Buffer *bytes, const char *path) {
    (void)path;
    Specimens specimens = {0};
    return use_specimens(&specimens, code_read(bytes, catalogue, &specimens, &(Error){0}));
}

static void example_packed(Buffer *example) {
    World *world = tiny_world();
    Specimen specimen = specimen_of(world, 0);
    specimen_pack(&specimen, world->kind->genomes->vocabulary, example, &(Error){0});
    genome_free(&specimen.genome);
    world_destroy(world);
}

/* What a code holds, past the checksum that would stop nearly every mutation. */
static bool read_packed(const Buffer *bytes, const char *path) {
    (void)path;
    Specimens specimens = {0};
    Specimen specimen = {0};
    const bool accepted = specimen_unpack(buffer_text(bytes), bytes->length,
                                          catalogue.kinds[0]->genomes->vocabulary, &specimen);
    if (accepted)
        specimens_add(&specimens, specimen);
    return use_specimens(&specimens, accepted);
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

static void example_gtfs(Buffer *example) {
    buffer_add_text(
        example,
        "\xef\xbb\xbfstop_id,stop_name,stop_lat,stop_lon,location_type,parent_station\n"
        "a,\"North \"\"1\"\"\",48.21,16.37,1,\nb,North,48.21,16.37,0,a\nc,South,48.1,16.4,,\n");
}

static void example_utf16(Buffer *example) {
    buffer_add_integer(example, 0xfeff, 2);
    for (const char *at = "name\tx\ty\tweight\r\na\t23\t24\t1\r\nb\t40\t29\t2\r\n"; *at != '\0';
         at++)
        buffer_add_integer(example, (uint8_t)*at, 2);
}

static bool take_places(const Buffer *bytes, const char *path, const char *columns) {
    Places places;
    Error error;
    bool accepted =
        places_read((PlacesSource){written(bytes, path), columns, NULL}, &places, &error);
    if (accepted) {
        World *world = tiny_slime();
        accepted = world->kind->places->take(world, &places, &(Sentence){{0}}, &error);
        exercise(world);
    }
    free(places.rows);
    return accepted;
}

static bool read_places(const Buffer *bytes, const char *path) {
    return take_places(bytes, path, NULL);
}

static void example_columns(Buffer *example) {
    buffer_add_text(example, "lat=3,lon=stop_lon,name=2");
}

static bool read_columns(const Buffer *bytes, const char *path) {
    Buffer table = {0};
    example_gtfs(&table);
    const bool accepted = take_places(&table, path, buffer_text(bytes));
    buffer_free(&table);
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

static void example_experiment(Buffer *example) {
    buffer_add_text(
        example,
        "{\"question\":\"Q?\",\"method\":\"M\",\"if_so\":\"Y\",\"if_not\":\"N\", // c\n"
        "\"start\":[\"world garden\",\"set upkeep 2\"],\"fork_at\":\"1s\",\"run_for\":500,"
        "\"twin\":[\"remove hunters\",\"every 9 from 2: remove #3\"],\"measures\":["
        "{\"stat\":\"west_east_gap\",\"take\":\"swing\",\"expect\":\"lower\",\"by\":\"5%\"}]}");
}

/* The world that it asks for may be large, so its commands are tried on a tiny one. */
static bool read_experiment(const Buffer *bytes, const char *path) {
    Error error;
    ExperimentPlan *plan = experiment_read(written(bytes, path), catalogue, 1, &error);
    World *world = NULL;
    if (plan != NULL) {
        World *tiny = tiny_world();
        plan->recipe = world_recipe(tiny);
        world_destroy(tiny);
        world = experiment_found(plan, plain_engine, &error);
    }
    experiment_free(plan);
    world_destroy(world);
    return world != NULL;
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

static void example_row(Buffer *example) {
    buffer_add_text(example, "run,cell,replicate,upkeep,seed,world,size,ticks,hash,termarium_"
                             "version,rules_version,sweep\n"
                             "1,1,1,1.5,7,garden,160x160,9,00ff,0.1.0,1,s0123456789abcdef\n");
}

static bool read_row(const Buffer *bytes, const char *path) {
    const FilePath row = path_format("%s:1", written(bytes, path));
    Options options = {.value = {[OPT_ROW] = row.text, [OPT_FORCE] = ""}};
    return expand_row(&options, &(Error){0});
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
    return exercise(world_load(written(bytes, path), catalogue, plain_engine, &remarks, &error));
}

static void example_keys(Buffer *example) {
    buffer_add_text(example, "\033[1;2Aé\033OP\033[200~x\033[201~\033[<0;3;4M\033P1$r0m\033\\\033]"
                             "1;t\007\033[0n\033[?6cq");
}

static void example_replies(Buffer *example) {
    buffer_add_text(
        example, "\033P>|kitty(0.26.5)\033\\\033[?2026;2$y\033[2;3R\033_Gi=1;OK\033\\\033[?1;0;256S"
                 "\033[6;20;10t\033[?62;4;22cq");
}

static void note_quit(void *heard, const Input *input) {
    probe_listen(&(Clues){0}, input);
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

/* `make fuzz` finds the names here. */
const InputReader input_readers[] = {
    {"save", example_save, read_save, 600},
    {"records", example_records, read_records, 600},
    {"preset", example_preset, read_preset, 600},
    {"theme", example_theme, read_theme, 600},
    {"config", example_config, read_config, 600},
    {"genomes", example_genomes, read_genomes, 600},
    {"code", example_code, read_code, 100},
    {"packed", example_packed, read_packed, 60},
    {"script", example_script, read_script, 600},
    {"experiment", example_experiment, read_experiment, 200},
    {"results", example_results, read_results, 600},
    {"keys", example_keys, read_keys, 600},
    {"soup", example_soup, read_records, 600},
    {"slime", example_slime, read_records, 600},
    {"places", example_places, read_places, 600},
    {"geojson", example_geojson, read_places, 600},
    {"aquarium", example_aquarium, read_records, 600},
    {"tank", example_tank, read_tank, 600},
    {"gtfs", example_gtfs, read_places, 100},
    {"utf16", example_utf16, read_places, 100},
    {"columns", example_columns, read_columns, 100},
    {"row", example_row, read_row, 100},
    {"replies", example_replies, read_keys, 100},
    {"story", example_story, read_story, 40},
    {"guide", example_story, read_guide, 4},
    {"journal", example_journal, read_journal, 40},
    {"notes", example_notes, read_notes, 40},
    {"keeper", example_keeper, read_keeper, 40},
    {"stats", example_stats, read_stats, 100},
    {"jsonl", example_json_lines, read_json_lines, 100},
};

const uint32_t input_reader_count = COUNT_OF(input_readers);
