/* Text is shown whole, or else cut between characters. */
#include "support/support.h"

TEST(text_is_cut_between_characters) {
    static const char *const fits[] = {"",     "a",    "a",    "aé",   "aé",   "aé",
                                       "aé古", "aé古", "aé古", "aé古", "aé古🐟"};
    for (uint32_t room = 0; room < COUNT_OF(fits); room++) {
        char text[16];
        text_format(text, room + 1, "%s", "aé古🐟!");
        assert_string_equal(text, fits[room]);
    }
}

TEST(help_and_the_manual_keep_the_ends_of_their_lines) {
    for (const Subcommand *command = subcommands; command < subcommands + subcommand_count;
         command++)
        assert_contains(shell("$TERMARIUM %s --help", command->name)->out, command->help + 1);
    const char *manual = shell("$TERMARIUM manual | sed 's/\\\\-/-/g'")->out;
    for (const Subcommand *command = subcommands; command < subcommands + subcommand_count;
         command++)
        assert_contains(manual, command->operands);
    for (uint32_t index = 0; index < catalogue.count; index++)
        assert_contains(manual, catalogue.kinds[index]->summary + 1);
}

TEST(an_error_echoes_whole_characters) {
    static const char *const options[] = {"--seed", "--size", "--set", "--until", "--preset"};
    Sentence word = {"a"};
    for (uint32_t letter = 0; letter < 30; letter++)
        text_append(word.text, sizeof word.text, "古");
    for (uint32_t index = 0; index < COUNT_OF(options); index++) {
        const char *said = shell("$TERMARIUM run --ticks 1 %s %s", options[index], word.text)->err;
        assert_contains(said, "古'");
        assert_lacks(said, "古?");
    }
}
