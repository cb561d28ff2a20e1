/* Ticks read as time. */
#include "support/support.h"

#include "termarium/base/ticks.h"

TEST(ticks_read_as_time) {
    static const struct {
        uint64_t ticks;
        const char *text;
    } cases[] = {{0, "0 s"},           {3599, "59 s"},          {3600, "1 min"},
                 {9000, "2 min 30 s"}, {45000, "12 min"},       {215999, "59 min"},
                 {216000, "1 h"},      {720000, "3 h 20 min"},  {5183999, "23 h 59 min"},
                 {5184000, "1 day"},   {11232000, "2 days 4 h"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++)
        assert_string_equal(label_time(cases[index].ticks).text, cases[index].text);
    assert_string_equal(label_time_and_tick(720000).text, "3 h 20 min (tick 720,000)");
}

TEST(a_time_reads_back_as_it_is_shown) {
    Rng rng = {1};
    for (uint32_t round = 0; round < 500; round++) {
        const uint64_t ticks = rng_below(&rng, 2u << (round % 30));
        const Label shown = label_time(ticks);
        Label joined = {{0}};
        for (const char *at = shown.text; *at != '\0';)
            text_append(joined.text, sizeof joined.text, "%s", text_next_word(&at).text);
        uint64_t read = 0;
        assert_true(ticks_take(&(const char *){joined.text}, "", &read, &(Error){0}));
        assert_true(read <= ticks);
        assert_string_equal(label_time(read).text, shown.text);
    }
    static const char *const refused[] = {"1h30", "10m1h", "1k5s", "1h2k", "1h1h", "h", "1.5"};
    for (uint32_t index = 0; index < COUNT_OF(refused); index++)
        assert_false(ticks_take(&(const char *){refused[index]}, "", &(uint64_t){0}, &(Error){0}));
}
