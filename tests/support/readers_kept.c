#include "readers_kept.h"

#include "reader_tools.h"

#include "cli/cli.h"
#include "store/saves/summary.h"
#include "termarium/base/clock.h"
#include "termarium/store/export/guide.h"
#include "termarium/store/export/phylogeny.h"
#include "termarium/store/export/stats_file.h"
#include "termarium/store/settings/themes.h"
#include "termarium/world/instruments/story.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds) {
    if (!holds)
        abort();
}

static void step_to(World *world, uint64_t tick) {
    while (world->tick < tick)
        world_step(world);
}

/* A garden with something in every instrument, a tick before they next look. It is made once. */
static World *storied_world(void) {
    static World *world;
    if (world != NULL)
        return world;
    Error error;
    world = tiny_world();
    step_to(world, 1800);
    require(command_run(world, "release 9 anywhere size 3", &error));
    require(given_name_species(world, world->lineage.last_id, "Mine", &error));
    float *genes = genes_of(world, 0);
    story_add(world,
              (News){MILESTONE_TREND, WEIGHT_GREAT, 9, world->lineage.last_id, .before = genes,
                     .genes = genes},
              "A <change>");
    free(genes);
    step_to(world, 3599);
    return world;
}

/* Its records, and the length of those that come before the instruments'. */
static const Buffer *storied_records(size_t *state_length) {
    static const char first[] = "history.";
    static Buffer records;
    static size_t length;
    if (records.length == 0) {
        world_snapshot(storied_world(), &records);
        while (memcmp(records.bytes + length + 1, first, strlen(first)) != 0)
            length++;
    }
    *state_length = length;
    return &records;
}

/* The instruments alone, so that no mutation is spent on the water or the brains. */
void example_story(Buffer *example) {
    size_t state_length = 0;
    const Buffer *records = storied_records(&state_length);
    buffer_add(example, records->bytes + state_length, records->length - state_length);
}

static World *with_instruments(const Buffer *bytes) {
    size_t state_length = 0;
    const Buffer *storied = storied_records(&state_length);
    Buffer records = {0};
    buffer_add(&records, storied->bytes, state_length);
    buffer_add(&records, bytes->bytes, bytes->length);
    World *world =
        world_restore(records.bytes, records.length, catalogue, plain_engine, &(Error){0});
    buffer_free(&records);
    return world;
}

bool read_story(const Buffer *bytes, const char *path) {
    (void)path;
    World *world = with_instruments(bytes);
    if (world == NULL)
        return false;
    FILE *sink = fopen("/dev/null", "w");
    export_phylogeny(world, sink);
    export_newick(world, sink);
    export_muller_populations(world, sink);
    export_muller_edges(world, sink);
    export_history(world, STATS_CSV, sink);
    fclose(sink);
    const Milestone *picked[5];
    story_highlights(world, story_seen(world), picked, COUNT_OF(picked));
    story_eras(world);
    for (uint32_t index = 0; index < world->ancestors.count * ANCESTORS_EACH; index++) {
        Specimen ancestor = ancestor_of(world, index);
        genome_free(&ancestor.genome);
    }
    return exercise(world);
}

bool read_guide(const Buffer *bytes, const char *path) {
    (void)path;
    World *world = with_instruments(bytes);
    Theme theme;
    Error error;
    FILE *sink = fopen("/dev/null", "w");
    require(theme_load("abyss", &theme, &error));
    if (world != NULL)
        export_guide(world, &theme, "a", sink);
    fclose(sink);
    return exercise(world);
}

/* Without its checksum, which would stop nearly every mutation. */
void example_journal(Buffer *example) {
    World *world = tiny_world();
    const SaveSummary base = summary_of(world);
    step_to(world, 2);
    require(command_run(world, "set fertility 0.7", &(Error){0}) &&
            command_run(world, "release 2 30 40 size 3", &(Error){0}));
    step_to(world, 5);
    SaveSummary end = summary_of(world);
    end.hash = world_hash(world);
    SaveJournal journal = save_journal_take(&base, &end, world);
    save_journal_pack(&journal, example);
    buffer_truncate(example, example->length - sizeof(uint32_t));
    save_journal_free(&journal);
    world_destroy(world);
}

bool read_journal(const Buffer *bytes, const char *path) {
    (void)path;
    Buffer file = {0};
    buffer_add(&file, bytes->bytes, bytes->length);
    buffer_add_integer(&file, checksum_of(bytes->bytes, bytes->length), sizeof(uint32_t));
    SaveJournal journal;
    Error error;
    bool accepted = save_journal_unpack(file.bytes, file.length, &journal, &error) == JOURNAL_SOUND;
    if (accepted) {
        World *world = tiny_world();
        accepted = save_journal_replay(&journal, world, &error);
        exercise(world);
    }
    save_journal_free(&journal);
    buffer_free(&file);
    return accepted;
}

static FilePath note_path(const char *file) {
    require(folder_make(run_folder("fuzzed").text, &(Error){0}));
    return run_file("fuzzed", file);
}

void example_notes(Buffer *example) {
    const FilePath path = note_path("run.json");
    Error error;
    require(run_note_use("fuzzed", "garden", 20, "", &error) &&
            file_inspect(path.text, 999, example, &error));
}

bool read_notes(const Buffer *bytes, const char *path) {
    (void)path;
    written(bytes, note_path("run.json").text);
    const RunNotes notes = run_notes_read("fuzzed");
    require(isnan(notes.disk_budget) ||
            (notes.disk_budget >= 0 && notes.disk_budget <= MOST_DISK_BUDGET));
    return notes.turn > 0;
}

void example_keeper(Buffer *example) {
    const FilePath path = note_path("keeper.json");
    Error error;
    require(
        run_note_keeper("fuzzed", (KeeperNotes){HOLDER_JOB, 12, 900, 2, 0.5, 25, true}, &error) &&
        file_inspect(path.text, 999, example, &error));
}

/* The same bytes serve as a refusal, which may say anything. */
bool read_keeper(const Buffer *bytes, const char *path) {
    (void)path;
    int lock = NO_LOCK;
    Error error;
    written(bytes, note_path("keeper.json").text);
    written(bytes, note_path("refusal.txt").text);
    require(lock_take(&lock, run_keeper_lock("fuzzed").text, "it", &error));
    const KeeperNotes notes = run_keeper("fuzzed");
    lock_release(&lock);
    require(isfinite(notes.speed) && notes.speed >= 0 &&
            !run_await_answer("fuzzed", clock_now(), &error));
    return notes.process > 0;
}

static void write_rows(StatsFormat format, Buffer *example) {
    World *world = tiny_world();
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    export_stats_header(world->kind, format, stream);
    export_stats_row(world, format, stream);
    step_to(world, HISTORY_INTERVAL);
    export_stats_row(world, format, stream);
    fclose(stream);
    buffer_add(example, text, length);
    free(text);
    world_destroy(world);
}

void example_stats(Buffer *example) {
    write_rows(STATS_CSV, example);
}

void example_json_lines(Buffer *example) {
    write_rows(STATS_JSON_LINES, example);
}

bool read_stats(const Buffer *bytes, const char *path) {
    StatsFile file;
    if (!stats_file_plan(&file, written(bytes, path), storied_world(), false, &(Error){0}))
        return false;
    require(file.kept_bytes <= bytes->length);
    FILE *sink = fopen("/dev/null", "w");
    stats_file_add(&file, storied_world(), sink);
    fclose(sink);
    return true;
}

bool read_json_lines(const Buffer *bytes, const char *path) {
    return read_stats(bytes, path_format("%s.jsonl", path).text);
}
