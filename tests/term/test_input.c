#include "support/support.h"

#include "termarium/term/input.h"

#include <string.h>

static char heard[4096];

static void note(void *context, const Input *input) {
    static const char *const kinds[] = {"",           "pasted:", "press",  "drag",      "wheel-up",
                                        "wheel-down", "status",  "device", "graphics:", "registers",
                                        "cell",       "string:", "mode:",  "position:"};
    (void)context;
    text_append(heard, sizeof heard, "%s%s%s ", input->escaped ? "Esc " : "", kinds[input->type],
                input->name.text);
}

/* Feeds the bytes in two parts, `delay` seconds apart. */
static const char *decode_split(const char *bytes, size_t split, double delay) {
    Decoder *decoder = decoder_create(note, NULL);
    heard[0] = '\0';
    decoder_feed(decoder, (const uint8_t *)bytes, split, 0);
    decoder_feed(decoder, NULL, 0, delay);
    decoder_feed(decoder, (const uint8_t *)bytes + split, strlen(bytes) - split, delay);
    decoder_feed(decoder, NULL, 0, delay + 1);
    decoder_destroy(decoder);
    return heard;
}

TEST(keys_and_replies_are_named_wherever_the_bytes_split) {
    static const char *const cases[][2] = {
        {"aN é\r\t", "a N Space é Enter Tab "},
        {"\033[A\033OB\033[1;2C\033[Z", "Up Down Shift-Right Shift-Tab "},
        {"\177\b\003\014\032", "Backspace Backspace Ctrl-c Ctrl-l Ctrl-z "},
        {"\033[1~\033[F\033[5~\033[3~", "Home End PageUp Delete "},
        {"\033", "Esc "},
        {"\033:", "Esc : "},
        {"\033\033[0n", "Esc status "},
        {"\033[-0C\033[1\303\033O1\377q", "q "},
        {"\033[;u\033[27;;~q", "q "},
        {"\033[12\003", "Ctrl-c "},
        {"\033[?62;4cq", "device q "},
        {"\033P1$r0m\033\\q", "string:1$r0m q "},
        {"\033_Gi=31;OK\033\\\033[?1;0;256S\033[6;17;8tq", "graphics:Gi=31;OK registers cell q "},
        {"\033[?2026;2$yq", "mode:2026;2 q "},
        {"\033]11;rgb:cc/cc/cc\007q", "q "},
        {"\033[12;1R\033[I\033[O\033[[Aq", "position:12;1 F1 q "},
        {"\033[[B\033[[C\033[[D\033[[E\033[[Fq", "F2 F3 F4 F5 q "},
        {"\033[1;2R\033[13;2~\033O2R\033[28~", "Shift-F3 Shift-F3 Shift-F3 Shift-F3 "},
        {"\033[a\033Od", "Shift-Up Ctrl-Left "},
        {"\033Op\033Oq\033Or\033Os\033Ot\033Ou\033Ov\033Ow\033Ox\033Oy\033Ok\033Om\033Oj\033Oo\033O"
         "n\033Ol\033OX\033OM",
         "0 1 2 3 4 5 6 7 8 9 + - * / . , = Enter "},
        {"\033[113u\033[27u\033[13u\033[9;2u\033[127u", "q Esc Enter Shift-Tab Backspace "},
        {"\033[99;5u\033[27;5;99~\033[99;133u\033[120;3u", "Ctrl-c Ctrl-c Ctrl-c Alt-x "},
        {"\033[110;2u\033[59:58;2u\033[32;2u\033[1081u", "N : Space й "},
        {"\033[57400u\033[57413u\033[57419u", "1 + Up "},
        {"\033[113;1:3u\033[57441;2u\033[113;9u\033[?1u\033[55296u\033[99999999999un", "n "},
        {"\033é\033\030\033\\", "Esc é Esc Ctrl-x Esc \\ "},
        {"\033O\033[0n\033P", "Esc O status Esc P "},
        {"\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20Aq", "q "},
        {"\033[<0;5;6M\033[<32;6;6M\033[<0;6;6m\033[<64;1;1M", "press drag wheel-up "},
        {"\033[200~cc\rq\033[A\033[201~n", "pasted:c pasted:c pasted:q n "}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        for (size_t split = 0; split <= strlen(cases[index][0]); split++)
            assert_string_equal(decode_split(cases[index][0], split, 0.01), cases[index][1]);
    }
}

TEST(a_sequence_delayed_half_way_types_nothing) {
    assert_string_equal(decode_split("\033[?62;4c", 4, 1), "device ");
    assert_string_equal(decode_split("\033[?62;4c", 1, 1), "Esc device ");
    assert_string_equal(decode_split("\033[0n", 2, 1), "status ");
}

/* Each byte by itself, `gap` seconds after the last. */
static const char *decode_slowly(const char *bytes, double gap, double round_trip) {
    Decoder *decoder = decoder_create(note, NULL);
    decoder_allow_for(decoder, round_trip);
    heard[0] = '\0';
    for (size_t at = 0; bytes[at] != '\0'; at++) {
        decoder_feed(decoder, (const uint8_t *)bytes + at, 1, (double)at * gap);
        decoder_feed(decoder, NULL, 0, (double)(at + 1) * gap);
    }
    decoder_destroy(decoder);
    return heard;
}

TEST(an_arrow_on_a_slow_link_stays_an_arrow_and_escape_stays_quick) {
    assert_string_equal(decode_slowly("\033[A\033OB\033[1;2C", 0.06, 0), "Up Down Shift-Right ");
    assert_string_equal(decode_slowly("\033", 0.101, 0), "Esc ");
    assert_string_equal(decode_slowly("\033[A", 0.2, 0), "Esc Up ");
    assert_string_equal(decode_slowly("\033[A", 0.2, 0.15), "Up ");
    assert_string_equal(decode_slowly("\033", 0.301, 5), "Esc ");
}

TEST(a_letter_typed_after_escape_is_not_taken_for_a_sequence) {
    assert_string_equal(decode_slowly("\033Pq", 0.06, 0), "Esc P q ");
    assert_string_equal(decode_slowly("\033Oq\033]q", 0.3, 0), "Esc O q Esc ] q ");
}

TEST(names_that_no_key_has_are_refused) {
    static const char *const names[] = {"",     "F0",      "F25",  "F-3", "Undo",
                                        "NONE", "Shift-1", "Alt-", "xy",  "\001"};
    for (uint32_t index = 0; index < COUNT_OF(names); index++)
        assert_false(key_name_normalise(names[index], &(Label){{0}}));
}

TEST(after_any_noise_the_keyboard_still_works) {
    static const char alphabet[] = "\033\033\033[[[;;;0129:u<?OP]\\~mMRc\xe2\xa0\x80\xff\x9b";
    Rng rng = {3};
    for (uint32_t trial = 0; trial < 300; trial++) {
        Decoder *decoder = decoder_create(note, NULL);
        for (uint32_t count = 0; count < 400; count++)
            decoder_feed(decoder, (const uint8_t *)&alphabet[rng_below(&rng, sizeof alphabet)], 1,
                         0);
        heard[0] = '\0';
        decoder_feed(decoder, (const uint8_t *)"q", 1, 10);
        assert_true(text_ends_with(heard, "q "));
        decoder_destroy(decoder);
    }
}
