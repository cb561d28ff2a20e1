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
