#include "cli/cli.h"
#include "cli/launch/idle_params.h"

#include "cli/headless/progress.h"

#include "termarium/base/clock.h"
#include "termarium/lab/contest.h"
#include "termarium/lab/plan.h"
#include "termarium/lab/pool.h"
#include "termarium/lab/results.h"
#include "termarium/lab/summary.h"
#include "termarium/store/csv.h"
#include "termarium/store/export/exports.h"
#include "termarium/store/saves/code.h"
#include "termarium/world/genetics/release.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_ROUNDS = 20, USUAL_TICKS = 5000 };

typedef struct {
    const Options *options;
    Options for_world; /* with the world's name in place of the entrants */
    char *world_name;
    Launch launch;
    Recipe recipe;
    Contest contest;
    uint32_t rounds, finished, failed;
    uint64_t *ticks;   /* for each round; NEVER unless it finished */
    uint32_t *members; /* a row of entrants for each round */
    Progress progress;
} Tournament;

/* As it was given, but a code is known by the name that it holds. */
static const char *entrant_name(const Tournament *tournament, uint32_t entrant) {
    const char *given = tournament->options->words[entrant];
    return code_is_typed(given) ? tournament->contest.entrants[entrant].items[0].name.text : given;
}

static bool read_entrants(Tournament *tournament, Error *error) {
    const Options *options = tournament->options;
    Contest *contest = &tournament->contest;
    for (uint32_t word = 0; word < options->word_count; word++) {
        Specimens *entrant = &contest->entrants[contest->count++];
        if (!fetch_genomes(options->words[word], entrant, error))
            return code_is_typed(options->words[word]) &&
                   error_locate(error, "entrant %u", word + 1);
        if (tournament->world_name == NULL && entrant->items[0].world.text[0] != '\0')
            tournament->world_name = entrant->items[0].world.text;
    }
    tournament->for_world = *options;
    tournament->for_world.words = &tournament->world_name;
    tournament->for_world.word_count = tournament->world_name != NULL;
    return true;
}

/* Tells of genes that the arena lacks, and finds what would fail every round. */
static bool try_arena(const Tournament *tournament, Error *error) {
    Contest contest = tournament->contest;
    contest.ticks = 0;
    World *world = world_create(&tournament->recipe, tournament->launch.engine);
    bool sound = kind_require_genomes(world->kind, error);
    for (uint32_t entrant = 0; sound && entrant < contest.count; entrant++) {
        const char *name = entrant_name(tournament, entrant);
        char misfits[1024] = "";
        sound = release_check(world, &contest.entrants[entrant], misfits, sizeof misfits, error) ||
                error_locate(error, "%s", name);
        if (sound && misfits[0] != '\0')
            tell("%s:%s", name, misfits);
    }
    sound = sound && contest_play(&contest, world, &(Score){0}, error);
    world_destroy(world);
    return sound;
}

static bool prepare(Tournament *tournament, uint32_t *jobs, Error *error) {
    const Options *options = tournament->options;
    Contest *contest = &tournament->contest;
    uint64_t rounds = USUAL_ROUNDS;
    uint64_t copies = 0;
    contest->ticks = USUAL_TICKS;
    if (!option_integer(options, OPT_REPLICATES, 1, MOST_RUNS, &rounds, error) ||
        !option_integer(options, OPT_COPIES, 1, MOST_COPIES, &copies, error) ||
        !option_ticks(options, OPT_TICKS, 0, &contest->ticks, error) ||
        !read_entrants(tournament, error) ||
        !launch_prepare(&tournament->launch, &tournament->for_world, error) ||
        !launch_jobs(&tournament->launch, jobs, error) ||
        !launch_recipe(&tournament->launch, LAB_SEED, &tournament->recipe, error) ||
        !idle_params_check(&tournament->launch, &tournament->recipe, error))
        return false;
    contest->copies = (uint32_t)copies;
    tournament->rounds = (uint32_t)rounds;
    tournament->ticks = memory_zeroed(tournament->rounds, sizeof(uint64_t));
    memset(tournament->ticks, 0xff, tournament->rounds * sizeof(uint64_t));
    tournament->members = memory_zeroed(tournament->rounds, contest->count * sizeof(uint32_t));
    return try_arena(tournament, error);
}

static uint64_t seed_of(const Tournament *tournament, uint32_t round) {
    return seed_for_run(tournament->recipe.seed, round + 1);
}

static uint32_t *members_of(const Tournament *tournament, uint32_t round) {
    return tournament->members + (size_t)round * tournament->contest.count;
}

static bool work(void *context, uint32_t round, Buffer *result, Error *error) {
    const Tournament *tournament = context;
    Recipe recipe = tournament->recipe;
    recipe.seed = seed_of(tournament, round);
    World *world = world_create(&recipe, tournament->launch.engine);
    Score score;
    const bool played = contest_play(&tournament->contest, world, &score, error);
    buffer_add(result, &score, sizeof score);
    world_destroy(world);
    return played;
}

static bool finished(void *context, uint32_t round, Reader result, Error *error) {
    (void)error;
    Tournament *tournament = context;
    Score score;
    memcpy(&score, result.bytes, sizeof score);
    tournament->ticks[round] = score.tick;
    memcpy(members_of(tournament, round), score.members,
           tournament->contest.count * sizeof(uint32_t));
    tournament->finished++;
    return true;
}

static void failed(void *context, uint32_t round, const char *cause) {
    Tournament *tournament = context;
    tournament->failed++;
    progress_clear(&tournament->progress);
    tell("round %u (seed %" PRIu64 ") failed: %s", round + 1, seed_of(tournament, round), cause);
}

static bool goes_on(void *context, double share) {
    Tournament *tournament = context;
    if (progress_due(&tournament->progress, clock_now()))
        progress_show(
            &tournament->progress, share,
            label_format("%u of %u rounds", tournament->finished, tournament->rounds).text);
    return interruption == 0;
}

/* NaN if nobody was left. */
static double share_of(const Tournament *tournament, uint32_t round, uint32_t entrant) {
    const uint32_t *members = members_of(tournament, round);
    double total = 0;
    for (uint32_t other = 0; other < tournament->contest.count; other++)
        total += members[other];
    return total > 0 ? members[entrant] / total : NAN;
}

static bool has_won(const Tournament *tournament, uint32_t round, uint32_t entrant) {
    const uint32_t *members = members_of(tournament, round);
    bool ahead = true;
    for (uint32_t other = 0; other < tournament->contest.count; other++)
        ahead &= other == entrant || members[entrant] > members[other];
    return ahead;
}

static void write_rounds(const Tournament *tournament, FILE *stream) {
    Buffer name = {0};
    fputs("round,seed,ticks,entrant,members,share\n", stream);
    for (uint32_t round = 0; round < tournament->rounds; round++) {
        for (uint32_t entrant = 0;
             tournament->ticks[round] != NEVER && entrant < tournament->contest.count; entrant++) {
            const double share = share_of(tournament, round, entrant);
            buffer_truncate(&name, 0);
            csv_add_text(&name, entrant_name(tournament, entrant));
            fprintf(stream, "%u,%" PRIu64 ",%" PRIu64 ",%s,%u,%s\n", round + 1,
                    seed_of(tournament, round), tournament->ticks[round], buffer_text(&name),
                    members_of(tournament, round)[entrant],
                    isnan(share) ? "" : stat_text(share).text);
        }
    }
    buffer_free(&name);
}

static void report(const Tournament *tournament, FILE *stream) {
    const uint32_t count = tournament->contest.count;
    Table *table = option_given(tournament->options, OPT_JSON) ? table_create() : NULL;
    Bar bars[MAX_ENTRANTS] = {0};
    Readings shares = {0};
    for (uint32_t entrant = 0; entrant < count; entrant++) {
        Bar *bar = &bars[entrant];
        shares = (Readings){0};
        for (uint32_t round = 0; round < tournament->rounds; round++) {
            readings_add(&shares, share_of(tournament, round, entrant));
            bar->count += has_won(tournament, round, entrant);
        }
        bar->estimate = estimate_share(shares);
        text_format(bar->name, sizeof bar->name, "%s", entrant_name(tournament, entrant));
        if (table == NULL)
            continue;
        table_row(table);
        table_text(table, "entrant", entrant_name(tournament, entrant));
        table_number(table, "rounds", (double)shares.count);
        table_number(table, "wins", (double)bar->count);
        add_estimate(table, "share", bar->estimate);
    }
    if (shares.count < tournament->finished)
        tell("everyone died in %u rounds, which are left out",
             tournament->finished - (uint32_t)shares.count);
    if (table != NULL) {
        table_print(table, true, stream);
        return;
    }
    fprintf(stream, "Share of the living after %s ticks, over %s fresh worlds\n\n",
            label_count(tournament->contest.ticks).text, label_count(shares.count).text);
    plot_intervals("entrant", "wins", bars, count, console_of(stream));
}

static bool hold(Tournament *tournament, uint32_t jobs, Error *error) {
    const char *path = tournament->options->value[OPT_OUTPUT];
    Output rows = {0};
    if (path != NULL && !output_open(&rows, path, error))
        return false;
    tournament->progress = progress_start();
    catch_interruptions();
    bool held = pool_run(
        &(Pool){jobs, tournament->rounds, tournament, work, finished, failed, goes_on}, error);
    progress_clear(&tournament->progress);
    FILE *stream = rows.stream == stdout ? stderr : stdout;
    /* No rounds at all are no successor to an old file. */
    if (rows.stream != NULL && tournament->finished > 0) {
        write_rounds(tournament, rows.stream);
        held = (output_finish(&rows, error) || interruption == SIGPIPE) && held;
    }
    output_abandon(&rows);
    if (held && interruption == 0)
        report(tournament, stream);
    return held && (tournament->failed == 0 || error_fail(error, "%u of %u rounds failed",
                                                          tournament->failed, tournament->rounds));
}

bool cli_tournament(const Options *options, Error *error) {
    static Tournament tournament;
    tournament.options = options;
    uint32_t jobs = 0;
    const bool done = prepare(&tournament, &jobs, error) && hold(&tournament, jobs, error);
    for (uint32_t entrant = 0; entrant < tournament.contest.count; entrant++)
        specimens_free(&tournament.contest.entrants[entrant]);
    free(tournament.ticks);
    free(tournament.members);
    if (done)
        pass_on_interruption();
    return done;
}
