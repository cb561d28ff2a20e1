/* No pane or page shows part of a sentence, a name or a figure. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/viewer_state.h"

#include <string.h>

static uint32_t cuts;

static void press(Stage *stage, const char *keys) {
    static Sentence last;
    const char *text = stage_type(stage, keys);
    const char *cut = sheet_cut_text(stage->viewer->sheet);
    assert_lacks(text, "Nothing has happened");
    assert_lacks(text, "Species 0 ");
    if (*cut != '\0' && strcmp(cut, last.text) != 0)
        print_message("%s at %dx%d, after '%s', cuts: %s\n", stage_world(stage)->kind->name,
                      stage->frame->columns, stage->frame->rows, keys, cut);
    last = sentence_format("%s", cut);
    cuts += *cut != '\0';
}

static void read_controls(Stage *stage) {
    press(stage, "\t\033[Fk\rj\033[F\r\033[H");
    for (uint32_t row = 0; row < 110; row++)
        press(stage, "j");
    press(stage, "\033");
}

static void look_round(Stage *stage) {
    static const char *const pages[] = {
        "help",   "worlds", "story", "events", "summary",  "guide", "foodweb", "tree",    "muller",
        "traits", "charts", "runs",  "zoo",    "timeline", "brain", "weights", "portrait"};
    press(stage, "\033");
    for (uint32_t pick = 0; pick < how_many(3, 40); pick++)
        press(stage, "n");
    for (uint32_t page = 0; page < COUNT_OF(pages); page++) {
        press(stage, label_format(":%s\r", pages[page]).text);
        for (uint32_t row = 0; row < how_many(1, MAX_STATS); row++)
            press(stage, "j");
        press(stage, "\033");
    }
    press(stage, "??");
    press(stage, "\033[F");
    press(stage, "\033");
}

TEST(no_text_is_cut_in_a_new_world_or_a_grown_one) {
    static const int32_t sizes[][2] = {{80, 24}, {100, 30}, {160, 48}};
    for (uint32_t kind = 0; kind < catalogue.count; kind++) {
        const char *name = catalogue.kinds[kind]->name;
        const bool garden = strcmp(name, "garden") == 0;
        Stage *stage = stage_open(
            make_world(name, 1, strcmp(name, "soup") == 0 ? "organisms=2000" : ""), 80, 24);
        for (uint32_t grown = 0; grown < 2; grown++) {
            step_world(stage_world(stage),
                       grown * (garden ? how_many(20000, 400000) : how_many(1000, 30000)));
            for (uint32_t size = 0; size < COUNT_OF(sizes); size++) {
                stage_resize(stage, sizes[size][0], sizes[size][1]);
                look_round(stage);
                if (grown == 0 && size < how_many(1, 3))
                    read_controls(stage);
            }
        }
        stage_close(stage);
    }
    assert_int_equal(cuts, 0);
}
