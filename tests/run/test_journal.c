/* What a run keeps between whole saves. */
#include "support/clocked.h"

#include "termarium/world/instruments/story.h"

#include <string.h>
#include <zlib.h>

#define FOLDER "state/termarium/runs/kept/"

static Clocked start(uint64_t seed) {
    return clocked_start(make_garden(seed, "size=600x400 founders=200 warm_up=0"));
}

static uint64_t whole_tick(void) {
    SaveSummary summary;
    assert_true(save_peek_alone(run_save_path("kept").text, &summary, &(Error){0}));
    return summary.tick;
}

TEST(a_crash_brings_back_every_record_of_the_last_interval) {
    static const char *const commands[] = {"rain", "set fertility 0.7", "paint 30 40",
                                           "release 3 anywhere size 3"};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Clocked run = start(seed);
        Rng rng = {seed};
        for (uint32_t second = 0; second < 5; second++) {
            while (rng_chance(&rng, 0.7f))
                apply_command(run.session->world, commands[rng_below(&rng, COUNT_OF(commands))]);
            if (second <= seed)
                session_note_seen(run.session);
            autosave_hurry(&run.session->autosave);
            clocked_pass(&run, 1);
        }
        assert_int_equal(whole_tick(), 0);
        assert_survives_crash(&run);
        /* Once more on the same save, with a command as the very last thing. */
        clocked_pass(&run, 1);
        apply_command(run.session->world, "rain");
        autosave_hurry(&run.session->autosave);
        session_update(run.session, run.now);
        assert_survives_crash(&run);
        assert_int_equal(whole_tick(), 0);
        assert_true(session_flush(run.session, &(Error){0}));
        assert_int_equal(whole_tick(), 360);
        assert_false(file_exists(scratch(FOLDER "world.save.journal").text));
        session_destroy(run.session);
        shell("rm -r state");
    }
}

/* A journal two seconds on from the latest save, with a command in it. */
static void add_journal(Clocked *run) {
    clocked_pass(run, 1);
    apply_command(run->session->world, "set fertility 0.7");
    autosave_hurry(&run->session->autosave);
    clocked_pass(run, 1);
}

TEST(every_reader_sees_the_journalled_world) {
    Clocked run = start(4);
    add_journal(&run);
    assert_int_equal(whole_tick(), 0);
    const Label hash = label_format("%016llx", (unsigned long long)world_hash(run.session->world));
    assert_contains(shell("$TERMARIUM status")->out, "kept: 2 s");
    assert_string_equal(json_value(shell("$TERMARIUM saves --json")->out, "tick").text, "120");
    assert_contains(shell("$TERMARIUM info kept")->out, hash.text);
    assert_contains(shell("$TERMARIUM export script kept")->out, hash.text);
    assert_contains(shell("$TERMARIUM run --ticks 0 --load " FOLDER "world.save")->out, hash.text);
    session_destroy(run.session);
    assert_contains(shell("$TERMARIUM saves rename kept a && $TERMARIUM saves remove a && "
                          "$TERMARIUM saves restore a && $TERMARIUM run --name a --ticks 0")
                        ->out,
                    hash.text);
}

TEST(what_no_command_records_is_saved_whole) {
    Clocked run = start(5);
    World *world = run.session->world;
    clocked_pass(&run, 2);
    assert_true(
        session_name_species(run.session, world->lineage.species[0].id, "Mine", &(Error){0}));
    add_journal(&run);
    assert_int_equal(whole_tick(), 240);
    uint32_t row = 0;
    assert_true(param_require(world->kind->view, "diet_colour", &row, &(Error){0}));
    world->view.at[row] = !world->view.at[row];
    add_journal(&run);
    assert_int_equal(whole_tick(), 360);
    add_journal(&run);
    assert_int_equal(whole_tick(), 360);
    assert_survives_crash(&run);
    session_destroy(run.session);
}

TEST(a_journal_is_never_long_to_replay_nor_built_on_a_lost_save) {
    Clocked run = start(6);
    shell("truncate -s -9 " FOLDER "world.save");
    add_journal(&run);
    assert_int_equal(whole_tick(), 120);
    /* Few enough ticks, but with too much in each. */
    apply_command(run.session->world, "release 500 anywhere size 3");
    run.session->world->tick += 60000;
    run.session->autosave.post_due = 0;
    add_journal(&run);
    assert_int_equal(whole_tick(), 60240);
    while (run.session->world->log.length < (size_t)2 * JOURNAL_MOST_LOG_BYTES)
        apply_command(run.session->world, "set fertility 0.5");
    add_journal(&run);
    assert_int_equal(whole_tick(), 60360);
    session_destroy(run.session);
}

TEST(a_damaged_save_falls_back_on_the_one_before_and_its_journal) {
    Clocked run = start(7);
    add_journal(&run);
    clocked_pass(&run, 1);
    assert_true(session_flush(run.session, &(Error){0}));
    /* As if killed before the journal was moved on: it is obsolete. */
    shell("cp " FOLDER "world.save.prev.journal " FOLDER "world.save.journal");
    assert_survives_crash(&run);
    shell("truncate -s -9 " FOLDER "world.save");
    clocked_reopen(&run);
    assert_int_equal(run.session->world->tick, 120);
    assert_contains(run.session->news, "damaged");
    session_destroy(run.session);
}

static void reopen_with(Clocked *run, const SaveJournal *journal) {
    assert_true(save_journal_write(run_save_path("kept").text, journal, &(Error){0}));
    clocked_reopen(run);
}

TEST(a_journal_that_cannot_be_proved_is_never_passed_off_as_sound) {
    Clocked run = start(8);
    add_journal(&run);
    SaveJournal journal;
    Error error;
    assert_int_equal(save_journal_read(run_save_path("kept").text, &journal, &error),
                     JOURNAL_SOUND);
    journal.end.hash++;
    journal.base.rules = journal.end.rules = 0;
    reopen_with(&run, &journal);
    assert_contains(run.session->news, "last 2 s was replayed under new rules");
    assert_int_equal(run.session->world->commands, 1);
    assert_contains(shell("$TERMARIUM info kept")->err, "may differ");

    memcpy(journal.log.bytes, "60 xyz", 6);
    reopen_with(&run, &journal);
    assert_contains(run.session->news, "last 1 s could not be replayed");
    assert_int_equal(run.session->world->tick, 60);

    shell("truncate -s -1 " FOLDER "world.save.journal");
    clocked_reopen(&run);
    assert_contains(run.session->news, "world.save.journal: it fails its checksum");
    assert_int_equal(run.session->world->tick, 0);
    add_journal(&run);
    assert_int_equal(whole_tick(), 120);
    save_journal_free(&journal);
    session_destroy(run.session);
}

TEST(a_newer_programs_journal_is_refused_and_left_alone) {
    Clocked run = start(9);
    clocked_crash(&run);
    Buffer bytes = {0};
    Archive archive = archive_writer(&bytes);
    archive_text(&archive, "version", (char[]){"9.0.0"}, 6);
    buffer_add_integer(&bytes, crc32_z(0, bytes.bytes, bytes.length), 4);
    Error error;
    assert_true(file_replace(scratch(FOLDER "world.save.journal").text, &bytes, NULL, &error));
    assert_false(session_open(run.session, "kept", &error));
    assert_contains(error.message, "a newer one");
    assert_int_equal(file_bytes(scratch(FOLDER "world.save.journal").text), bytes.length);
    buffer_free(&bytes);
    session_destroy(run.session);
}

TEST(going_back_a_little_starts_from_a_journalled_moment) {
    Clocked run = start(10);
    add_journal(&run);
    add_journal(&run);
    clocked_pass(&run, 1);
    Error error;
    assert_true(session_rerun(run.session, 100, &error));
    assert_int_equal(run.session->replay.start.tick, 120);
    while (run.session->replay.world != NULL)
        assert_true(session_advance_replay(run.session, 1, &error));
    assert_int_equal(run.session->world->tick, 200);
    session_destroy(run.session);
}
