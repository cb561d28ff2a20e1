/* Every stock preset of every world, slow and fast, against WCAG's general flash threshold. */
#include "support/flashing.h"
#include "support/support.h"

#include "termarium/store/settings/presets.h"

static void try_preset(const WorldKind *kind, const char *preset) {
    static const uint32_t speeds[] = {1, 16};
    /* At its own size it would take minutes, and a terminal shows only a part of it. */
    const Label settings =
        label_format("preset=%s%s", preset, name_equal(preset, "vast") ? " size=1600x1000" : "");
    for (uint32_t speed = 0; speed < COUNT_OF(speeds); speed++) {
        const FlashTrial trial = {
            kind->name, settings.text, speeds[speed], {COLOURS_TRUE, GLYPHS_OCTANTS}, false};
        const Flashing flashing = flashing_measure(&trial, 160, 48, 4);
        print_message("%-8s %-14s %2u×  unguarded %3.0f%%  shown %3.0f%%  %4.1f pictures/s\n",
                      kind->name, preset, trial.speed, 100 * flashing.unguarded_share,
                      100 * flashing.share, flashing.pictures_a_second);
        assert_between(flashing.share, 0, 0.25);
        assert_between(flashing.pictures_a_second, 4, FLASH_FPS);
    }
}

TEST(no_preset_flashes) {
    for (uint32_t index = 0; index < catalogue.count; index++) {
        NameList presets = preset_names(catalogue.kinds[index]);
        for (uint32_t preset = 0; preset < presets.count; preset++)
            try_preset(catalogue.kinds[index], presets.items[preset]);
        name_list_free(&presets);
    }
}
