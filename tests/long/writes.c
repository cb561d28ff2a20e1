#include "support/clocked.h"

#include <string.h>

/* As Linux counts them for this process, its threads included. */
static double bytes_written(const char *counter) {
    const char *line = strstr(buffer_text(read_whole("/proc/self/io")), counter) + strlen(counter);
    double bytes = 0;
    assert_true(text_to_double(label_format("%.*s", (int)strcspn(line, "\n"), line).text, &bytes));
    return bytes;
}

/* At no time would a crash cost more than the interval. */
static void watch(Clocked *run, uint32_t seconds) {
    for (; seconds > 0; seconds--) {
        clocked_pass(run, 1);
        SaveSummary saved;
        assert_true(save_peek(run_save_path("kept").text, &saved, &(Error){0}));
        assert_true(run->session->world->tick - saved.tick <= UINT64_C(30) * 60);
    }
}

TEST(a_watched_garden_writes_under_five_kilobytes_a_second_young_or_old) {
    enum { SECONDS = 1200, SECONDS_UNWATCHED = 2 * 3600 };
    for (uint64_t seed = 1001; seed <= 1002; seed++) {
        Clocked run = clocked_start(make_garden(seed, ""));
        for (uint32_t age = 0; age < 2; age++) {
            const Label since = label_time(run.session->world->tick);
            const double given = bytes_written("wchar: ");
            const double paged = bytes_written("\nwrite_bytes: ");
            watch(&run, SECONDS);
            const double given_rate = (bytes_written("wchar: ") - given) / SECONDS;
            const double paged_rate = (bytes_written("\nwrite_bytes: ") - paged) / SECONDS;
            const double whole = (double)file_bytes(run_save_path("kept").text);
            printf("measured: seed %u from %s writes %.2f KB/s, or %.2f in whole pages; a save is "
                   "%.0f KB\n",
                   (unsigned)seed, since.text, given_rate / 1000, paged_rate / 1000, whole / 1000);
            assert_between(fmax(given_rate, paged_rate), 500, 5000);
            /* The control: a whole save each time would miss the mark. */
            assert_true(whole / 30 > 5000);
            autosave_hurry(&run.session->autosave);
            clocked_pass(&run, 1);
            assert_survives_crash(&run);
            if (age == 0)
                step_world(run.session->world, SECONDS_UNWATCHED * 60);
        }
        session_destroy(run.session);
        shell("rm -r state");
    }
}
