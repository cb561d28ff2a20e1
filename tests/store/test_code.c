/* A creature as one line: it comes back exactly, from any chat, or is refused with the cause. */
#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include "termarium/store/saves/code.h"
#include "termarium/world/genetics/packing.h"
#include "ui/viewer_state.h"

#include <ctype.h>
#include <string.h>

#define SMALL "size=400x300 founders=30 warm_up=0 "
#define SMALL_OPTIONS "--size 400x300 --set founders=30 --set warm_up=0"
/* As the first version wrote it. */
#define CRABBY                                                                                     \
    "tm1-garden-Crabby-00wmw36gG000wj0002fJCpDEYcPcQx2h0Ip8Fikeu001izK0pCp0TubZGYJzy0wcpIX"

static bool read_text(const char *text, Specimens *specimens, Error *error) {
    Buffer bytes = {0};
    buffer_add_text(&bytes, text);
    const bool read = code_read(&bytes, catalogue, specimens, error);
    buffer_free(&bytes);
    return read;
}

static const char *refusal_of(const char *text) {
    static Error error;
    Specimens specimens = {0};
    if (read_text(text, &specimens, &error))
        fail_msg("not refused: %s", text);
    specimens_free(&specimens);
    return error.message;
}

static void assert_comes_back(const World *world, const Specimen *sent, const char *text) {
    Specimens got = {0};
    Error error;
    if (!read_text(text, &got, &error))
        fail_msg("%s: %s", error.message, text);
    assert_int_equal(got.count, 1);
    assert_string_equal(got.items[0].name.text, sent->name.text);
    assert_int_equal(got.items[0].generation, sent->generation);
    assert_int_equal(got.items[0].designed, sent->designed);
    Genome fitted = genome_create(world);
    Misfit misfit = {0};
    char report[512] = "";
    genome_fit(world, &got.items[0].genome, &fitted, &misfit);
    misfit_report(&misfit, report, sizeof report);
    assert_string_equal(report, "");
    assert_memory_equal(fitted.values, sent->genome.values, fitted.count * sizeof(float));
    genome_free(&fitted);
    specimens_free(&got);
}

/* With what chats, mail and phones put round a line and into it. */
static Buffer as_in_a_chat(const char *code, Rng *rng) {
    static const char *const wraps[] = {"\n",     "\r\n",   "\n> ", " ",
                                        "\u200b", "\u00ad", "=\n",  "\\\n"};
    static const char *const quotes[] = {
        "\"", "`", "```\n", "“", "*", "<", "Ann, 10:02: try this "};
    Buffer text = {0};
    const char *quote = quotes[rng_below(rng, COUNT_OF(quotes))];
    buffer_add_text(&text, quote);
    for (; *code != '\0'; code++) {
        buffer_add(&text, code, 1);
        if (rng_chance(rng, 0.05f))
            buffer_add_text(&text, wraps[rng_below(rng, COUNT_OF(wraps))]);
    }
    buffer_add_text(&text, quote);
    return text;
}

static Label any_name(Rng *rng) {
    static const char *const parts[] = {"a",   "Z", "9",  " ",  "-",  "+",
                                        "%41", "é", "蟹", "\"", "$(", "tm1-"};
    Label name = {{0}};
    for (uint32_t count = 1 + rng_below(rng, 8); count > 0; count--)
        text_append(name.text, sizeof name.text, "%s", parts[rng_below(rng, COUNT_OF(parts))]);
    return name;
}

TEST(any_creature_comes_back_bit_for_bit_through_a_chat) {
    static const char *const worlds[][2] = {
        {"garden", SMALL "mutation_rate=0.5"},
        {"garden", SMALL "preset=meadow"},
        {"garden", SMALL
         "mutation_rate=0.5 pain_sense=on poison=0.5 lanterns=on second_nutrient=on neighbours=3"},
        {"soup", "size=320x320 organisms=30"},
        {"aquarium", "size=300x300 fish=3"}};
    Rng rng = {1};
    for (uint32_t row = 0; row < COUNT_OF(worlds); row++) {
        World *world = make_world(worlds[row][0], row, worlds[row][1]);
        step_world(world, how_many(400, 4000));
        for (uint32_t trial = 0; trial < how_many(12, 200); trial++) {
            Specimen sent = specimen_of(world, rng_below(&rng, world_creatures(world)));
            sent.name = any_name(&rng);
            sent.designed = rng_chance(&rng, 0.5f);
            Buffer code = {0};
            assert_true(code_write(&sent, catalogue, &code, &(Error){0}));
            assert_int_equal(
                strspn(buffer_text(&code), sentence_format("%s-+%%", packing_digits).text),
                code.length);
            Buffer chat = as_in_a_chat(buffer_text(&code), &rng);
            assert_comes_back(world, &sent, buffer_text(&chat));
            buffer_free(&chat);
            buffer_free(&code);
            genome_free(&sent.genome);
        }
        world_destroy(world);
    }
}

TEST(no_number_is_rounded) {
    Rng rng = {2};
    Label names[] = {{"turn.bias"}, {"unheard.of"}};
    for (uint32_t trial = 0; trial < 5000; trial++) {
        const uint32_t pattern = (uint32_t)rng_next(&rng);
        float values[] = {
            (float)((int32_t)rng_below(&rng, 41) - 20) * (trial % 2 ? 1 : 1 / 4096.0f), 0};
        memcpy(&values[1], &pattern, sizeof pattern);
        Buffer digits = {0};
        Specimen got = {0};
        const Vocabulary *vocabulary = catalogue.kinds[0]->genomes->vocabulary;
        assert_true(specimen_pack(&(Specimen){.genome = {2, names, values, 0}}, vocabulary, &digits,
                                  &(Error){0}));
        assert_int_equal(specimen_unpack(buffer_text(&digits), digits.length, vocabulary, &got),
                         fabsf(values[1]) < 1e30f);
        if (got.genome.count > 0) {
            assert_memory_equal(got.genome.values, values, sizeof values);
            assert_string_equal(got.genome.names[1].text, names[1].text);
        }
        genome_free(&got.genome);
        buffer_free(&digits);
    }
}

TEST(every_slip_is_refused_with_its_cause) {
    const char *code = CRABBY;
    const int length = (int)strlen(code);
    for (int at = 0; at < length; at++) {
        refusal_of(
            sentence_format("%.*s%c%s", at, code, code[at] == 'x' ? 'y' : 'x', code + at + 1).text);
        refusal_of(sentence_format("%.*s%s", at, code, code + at + 1).text);
        refusal_of(sentence_format("%.*s", at, code).text);
    }
    assert_contains(refusal_of(sentence_format("%.*s", length - 12, code).text),
                    "12 characters short");
    assert_contains(refusal_of(sentence_format("%.40sx%s", code, code + 40).text),
                    "checksum fails");
    assert_contains(refusal_of(code + 5), "from its beginning");
    assert_contains(refusal_of(sentence_format("tm2%s", code + 3).text), "version 2");
    Sentence lowered = sentence_format("%s", code);
    for (char *at = lowered.text; *at != '\0'; at++)
        *at = (char)tolower(*at);
    assert_contains(refusal_of(lowered.text), "capitals");
}

TEST(a_name_stays_text) {
    World *world = make_garden(1, SMALL);
    Specimen sent = specimen_of(world, 0);
    sent.name = label_format("../\033]0;x\007");
    Buffer code = {0};
    assert_true(code_write(&sent, catalogue, &code, &(Error){0}));
    assert_contains(
        shell("$TERMARIUM run " SMALL_OPTIONS " --ticks 0 --release %s", buffer_text(&code))->err,
        "from ../?]0;x?.");
    assert_contains(shell("$TERMARIUM zoo import %s", buffer_text(&code))->err,
                    "added 'imported-1'");
    buffer_free(&code);
    genome_free(&sent.genome);
    world_destroy(world);
}

TEST(every_command_that_takes_a_name_takes_a_code_or_a_file_of_them) {
    assert_contains(shell("$TERMARIUM zoo import " CRABBY)->err, "added 'Crabby'");
    assert_contains(
        shell("$TERMARIUM zoo export Crabby | tr -d ' \t\n'")->out,
        "\"symmetry\":6,\"segments\":[{\"organ\":\"claw\",\"radius\":7.5},{\"organ\":\"fin\"");
    assert_string_equal(shell("$TERMARIUM zoo export Crabby --format code")->out, CRABBY "\n");
    assert_contains(shell("$TERMARIUM zoo export Crabby --format code -o a.png")->err, "a.png");
    shell("$TERMARIUM zoo export Crabby --format code -o a.txt; cat a.txt a.txt | fold -w 30 "
          ">two.txt");
    assert_contains(shell("$TERMARIUM zoo import two.txt")->err, "added 2");
    const Label by_name =
        json_value(shell("$TERMARIUM run " SMALL_OPTIONS
                         " --seed 1 --ticks 40 --json --found Crabby --release Crabby")
                       ->out,
                   "hash");
    assert_int_equal(strlen(by_name.text), 16);
    assert_contains(shell("$TERMARIUM run " SMALL_OPTIONS
                          " --seed 1 --ticks 40 --json --found " CRABBY " --release a.txt")
                        ->out,
                    by_name.text);
    const char *report = shell("$TERMARIUM tournament " CRABBY " a.txt " SMALL_OPTIONS
                               " --ticks 8 --replicates 1 --json")
                             ->out;
    assert_string_equal(json_value(report, "entrant").text, "Crabby");
    assert_contains(shell("$TERMARIUM run soup --ticks 0 --release " CRABBY)->err,
                    "from the world 'garden'");
}

TEST(the_viewer_shows_a_code_whole_and_takes_one_that_is_pasted) {
    Stage *stage = stage_open(make_garden(1, SMALL), 80, 24);
    assert_contains(stage_type(stage, " :share\r"), "Select a creature first");
    assert_contains(stage_type(stage, "n:share\r"), "tm1-garden-");
    assert_string_equal(sheet_cut_text(stage->viewer->sheet), "");
    const char *code = buffer_text(&stage->viewer->ui.clipboard);
    assert_contains(
        stage_type(
            stage,
            sentence_format(":release \033[200~> %.50s\r> %s\r\033[201~\r", code, code + 50).text),
        "Released 10");
    stage_close(stage);
}

/* Waits until the terminal has been sent this code for its clipboard. */
static void await_copy(Pty *pty, const char *code) {
    Buffer encoded = {0};
    buffer_add_base64(&encoded, (const uint8_t *)code, strlen(code));
    const char *sent = NULL;
    for (double deadline = 0; sent == NULL || strstr(sent, buffer_text(&encoded)) == NULL;
         patience(&deadline, "OSC 52")) {
        pty_pump(pty);
        sent = strstr(buffer_text(&pty->down.bytes), "\033]52;");
    }
    buffer_free(&encoded);
}

TEST(a_code_reaches_the_clipboard_directly_and_through_tmux_as_it_comes) {
    static const char *const shells[] = {"sh -c", "tmux -u -S socket -f /dev/null new-session"};
    shell("$TERMARIUM zoo import " CRABBY);
    for (uint32_t row = 0; row < COUNT_OF(shells); row++) {
        Pty *pty =
            pty_start((PtyOptions){0},
                      sentence_format(
                          "exec %s 'exec $TERMARIUM --seed 5 --time-limit 100s " SMALL_OPTIONS "'",
                          shells[row])
                          .text);
        pty_await(pty, "seed 5");
        pty_type(pty, ":share Crabby\r");
        await_copy(pty, CRABBY);
        pty_type(pty, "q");
        pty_await_exit(pty);
        pty_close(pty);
    }
}
