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
