#include "support/support.h"

#include "termarium/term/input.h"

#include <string.h>

static char heard[4096];

static void note(void *context, const Input *input) {
    static const char *const kinds[] = {"",           "pasted:", "press",  "drag",    "wheel-up",
                                        "wheel-down", "status",  "device", "string:", "mode:"};
    (void)context;
    text_append(heard, sizeof heard, "%s%s ", kinds[input->type], input->name.text);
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
        {"\033[?2026;2$yq", "mode:2026;2 q "},
        {"\033]11;rgb:cc/cc/cc\007q", "q "},
        {"\033[12;1R\033[I\033[O\033[[Aq", "q "},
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

TEST(after_any_noise_the_keyboard_still_works) {
    static const char alphabet[] = "\033\033\033[[[;;;0129<?OP]\\~mMRc\xe2\xa0\x80\xff\x9b";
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
