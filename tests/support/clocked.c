#include "clocked.h"

#include "termarium/base/ticks.h"

#include <string.h>

static void update(Clocked *run) {
    Session *session = run->session;
    session_update(session, run->now);
    for (double deadline = 0; session->autosave.writing; session_update(session, run->now))
        patience(&deadline, "the save");
}

Clocked clocked_start(World *world) {
    Clocked run = {session_create(catalogue, world->engine, param_defaults(keeping_table)), 0};
    session_start(run.session, world, "kept");
    update(&run);
    return run;
}

void clocked_pass(Clocked *run, uint32_t seconds) {
    for (; seconds > 0; seconds--) {
        step_world(run->session->world, (uint32_t)TICKS_PER_SECOND);
        run->now++;
        update(run);
    }
}

void clocked_crash(Clocked *run) {
    const Engine engine = run->session->engine;
    session_destroy(run->session);
    run->session = session_create(catalogue, engine, param_defaults(keeping_table));
}

void clocked_reopen(Clocked *run) {
    Error error;
    clocked_crash(run);
    if (!session_open(run->session, "kept", &error))
        fail_msg("%s", error.message);
}

void assert_survives_crash(Clocked *run) {
    Snapshot before = snapshot_take(run->session->world);
    clocked_reopen(run);
    Snapshot after = snapshot_take(run->session->world);
    assert_int_equal(after.records.length, before.records.length);
    assert_true(memcmp(after.records.bytes, before.records.bytes, after.records.length) == 0);
    assert_lacks(run->session->news, ":");
    snapshot_free(&before);
    snapshot_free(&after);
}
