/* A run is the same on other processors and with another C library, and saves move between them. */
#include "support/support.h"

#include <stdlib.h>

static const struct {
    const char *name, *emulator;
} targets[] = {{"aarch64", "qemu-aarch64"}, {"armhf", "qemu-arm"}, {"musl", ""}};

static Label core(uint32_t target, const char *arguments) {
    const Outcome *outcome = shell("%s \"$(dirname $TERMARIUM)\"/cross/%s/core %s",
                                   targets[target].emulator, targets[target].name, arguments);
    assert_string_equal(outcome->err, "");
    assert_int_equal(outcome->status, 0);
    return label_format("%s", outcome->out);
}

static Label here(const char *arguments) {
    const Outcome *outcome = shell("$TERMARIUM run --json --force %s", arguments);
    assert_int_equal(outcome->status, 0);
    return json_value(outcome->out, "hash");
}

static void check(const char *world, const char *preset, uint32_t ticks) {
    const Label first = here(
        path_format("%s --preset %s --seed 2718 --ticks %u --save ours.save", world, preset, ticks)
            .text);
    const Label second = here(label_format("--load ours.save --ticks %u", ticks).text);
    assert_string_not_equal(first.text, second.text);
    for (uint32_t target = 0; target < COUNT_OF(targets); target++) {
        const FilePath founding = path_format("found %s %s %u theirs.save", world, preset, ticks);
        assert_string_equal(core(target, founding.text).text, first.text);
        assert_string_equal(here(label_format("--load theirs.save --ticks %u", ticks).text).text,
                            second.text);
        assert_string_equal(
            core(target, label_format("resume ours.save - %u later.save", ticks).text).text,
            second.text);
    }
}

TEST(the_garden_is_portable) {
    check("garden", "default", 1200);
    check("garden", "sex", 600);
}

TEST(the_soup_is_portable) {
    check("soup", "default", 100);
}

TEST(the_slime_is_portable) {
    check("slime", "default", 600);
    check("slime", "tokyo", 200);
}

TEST(the_aquarium_is_portable) {
    check("aquarium", "wild", 20000);
}
