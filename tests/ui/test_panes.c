/* The panes beside the world, at each size and in each world. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/actions/settings.h"
#include "ui/viewer_state.h"

#include <string.h>

static const struct {
    int32_t columns, rows;
} sizes[] = {{160, 12}, {50, 40}, {80, 24}, {100, 30}, {160, 48}, {240, 67}};

static World *grown(const char *kind, uint64_t seed) {
    World *world = make_world(
        kind, seed, strcmp(kind, "garden") == 0 ? "size=800x500 founders=300 warm_up=500" : "");
    step_world(world, 200);
    return world;
}

static uint32_t living_species(const Stage *stage) {
    const Lineage *lineage = &stage->viewer->ui.world->lineage;
    uint32_t count = 0;
    for (const Species *one = lineage->species; one < lineage->species + lineage->count; one++)
        count += one->members > 0;
    assert_int_equal(count, lineage_count_living(stage->viewer->ui.world));
    return count;
}

static bool has_sparkline(const Stage *stage) {
    const Theme *theme = &stage->viewer->ui.theme;
    const Rgb colour = rgb_mix(theme->colours[ROLE_PANEL], theme->colours[ROLE_ACCENT], 0.6f);
    for (size_t cell = 0; cell < screen_area(stage->frame); cell++) {
        const Cell *shown = &stage->frame->cells[cell];
        if (shown->flags & CELL_TEXT && (shown->fore == colour || shown->back == colour))
            return true;
    }
    return false;
}

static void assert_counts(Stage *stage, const char *text) {
    const World *world = stage_world(stage);
    const Label species = label_count(living_species(stage));
    assert_contains(text,
                    label_format(" %s ", label_figure(stat_of(world, "population")).text).text);
    assert_true(has_sparkline(stage));
    if (world->kind->species != NULL &&
        !strstr(text, label_format("Species %s ", species.text).text))
        assert_contains(text, label_format(" %s species", species.text).text);
}

static void try_size(Stage *stage, int32_t columns, int32_t rows) {
    const Ui *ui = &stage->viewer->ui;
    const World *world = stage_world(stage);
    stage_resize(stage, columns, rows);
    const char *text = stage_type(stage, "");
    assert_counts(stage, text);
    if (world->kind->legend != NULL)
        assert_contains(text, world->kind->legend(world).entries[0].meaning);
    const float scale = camera_scale(&ui->camera);
    if (!world_walled(world)) {
        assert_between(ui->camera.canvas.x / scale / world_span(world).x, 0,
                       rows == 12 ? 1.001 : 1.1);
        assert_between(ui->camera.canvas.y / scale / world_span(world).y, 0, 1.1);
    }
    assert_contains(stage_type(stage, "\t"), "Controls ━");
    stage_type(stage, "\033");
    if (world->kind->genomes == NULL)
        return;
    text = stage_type(stage, "n");
    assert_contains(text, ui->readout.title.text);
    assert_contains(text, "Controls ─");
    assert_contains(text, ui->readout.inspection.facts[0].name);
    assert_counts(stage, text);
    stage_type(stage, "\033");
}

TEST(every_size_shows_the_counts_the_legend_and_the_inspector) {
    for (uint32_t kind = 0; kind < catalogue.count; kind++) {
        Stage *stage = stage_open(grown(catalogue.kinds[kind]->name, 1), 80, 24);
        for (uint32_t size = 0; size < COUNT_OF(sizes); size++)
            try_size(stage, sizes[size].columns, sizes[size].rows);
        stage_close(stage);
    }
}

TEST(the_world_has_most_of_an_ordinary_screen_whatever_is_open) {
    for (uint32_t kind = 0; kind < catalogue.count; kind++) {
        Stage *stage = stage_open(make_world(catalogue.kinds[kind]->name, 1, ""), 80, 24);
        for (uint32_t size = 2; size < COUNT_OF(sizes); size++) {
            stage_resize(stage, sizes[size].columns, sizes[size].rows);
            for (const char *keys = "n\t\033"; *keys != '\0'; keys++) {
                stage_type(stage, label_format("%c", *keys).text);
                const Rect world = stage->viewer->ui.layout.world;
                assert_true(100 * world.width * world.height >=
                            60 * sizes[size].columns * sizes[size].rows);
            }
        }
        stage_close(stage);
    }
}

TEST(help_begins_with_the_legend_in_ascii_too) {
    for (uint32_t kind = 0; kind < catalogue.count; kind++) {
        Stage *stage = stage_open(make_world(catalogue.kinds[kind]->name, 1, ""), 100, 30);
        const World *world = stage_world(stage);
        const Legend legend =
            world->kind->legend != NULL ? world->kind->legend(world) : (Legend){0};
        viewer_set_look(stage->viewer, (Look){COLOURS_NONE, GLYPHS_ASCII});
        const char *text = stage_type(stage, "?");
        for (uint32_t entry = 0; entry < legend.count; entry++) {
            assert_contains(text, legend.entries[entry].meaning);
            assert_lacks(text, label_format("? %s", legend.entries[entry].meaning).text);
        }
        stage_close(stage);
    }
}

TEST(species_are_listed_with_their_numbers_and_before_any_slider) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *world = grown("garden", seed);
        step_world(world, 11800);
        Stage *stage = stage_open(world, 80, 24);
        const char *text = stage_type(stage, "");
        const Species *largest = world->lineage.species;
        for (uint32_t row = 0; row < world->lineage.count; row++) {
            if (world->lineage.species[row].members > largest->members)
                largest = &world->lineage.species[row];
        }
        const CensusEntry *first = &stage->viewer->ui.readout.census.largest[0];
        assert_int_equal(first->id, largest->id);
        assert_contains(strstr(text, species_name(largest).text),
                        label_format(" %u", largest->members).text);
        assert_lacks(text, "Bloom feed");
        stage_close(stage);
    }
}

TEST(deep_controls_are_folded_and_groups_stand_together) {
    Stage *stage = stage_open(make_garden(1, "size=400x300 warm_up=0"), 240, 100);
    const char *text = stage_type(stage, "\t");
    assert_true(strstr(text, "Grazing rate") < strstr(text, "Seasons"));
    assert_true(strstr(text, "Climate drift") < strstr(text, "Base metabolism"));
    assert_contains(text, "+ Extensions");
    assert_contains(text, "+ Constants");
    assert_lacks(text, "Water pace");
    assert_lacks(text, "Kin barrier");
    text = stage_type(stage, "\033[Fk\r");
    assert_contains(text, "Evolving lifespan");
    assert_lacks(text, "Kin barrier");
    assert_contains(stage_type(stage, "j\r"), "Kin barrier");
    assert_string_equal(buffer_text(&stage_world(stage)->log), "0 set sex on\n");
    text = stage_type(stage, "kh");
    assert_lacks(text, "Kin barrier");
    assert_contains(strstr(text, "+ Extensions"), "1 changed");

    /* With both open, every setting that the world reads has a row. */
    stage_type(stage, "l\033[Fl");
    const Settings settings = ui_settings(&stage->viewer->ui);
    NameList names = settings_names(&settings);
    const uint32_t choices = names.count + 2;
    name_list_free(&names);
    assert_contains(stage_type(stage, "\033[F"), label_format("%u/%u", choices, choices).text);
    stage_close(stage);
}

TEST(the_footer_offers_undoing_a_stroke) {
    Stage *stage = stage_open(make_garden(1, "size=400x300 warm_up=0"), 160, 48);
    assert_contains(stage_type(stage, "B"), "u undo");
    stage_close(stage);
}

/* Bytes a second for all but the picture. */
static double pane_bytes(Stage *stage) {
    enum { SECONDS = 5 };
    const Rect picture = stage->viewer->ui.layout.world;
    Encoder encoder = {0};
    Screen panes = {0};
    Buffer bytes = {0};
    for (uint32_t frame = 0; frame <= 32 * SECONDS; frame++) {
        stage_play(stage, 1);
        screen_resize(&panes, stage->frame->columns, stage->frame->rows);
        for (int32_t y = 0; y < panes.rows; y++) {
            for (int32_t x = 0; x < panes.columns; x++)
                *screen_cell(&panes, x, y) = rect_holds(picture, x, y)
                                                 ? (Cell){.glyph = ' '}
                                                 : *screen_cell(stage->frame, x, y);
        }
        encoder_encode(&encoder, &panes, stage->options, &bytes);
        if (frame == 0)
            buffer_truncate(&bytes, 0);
    }
    const double rate = (double)bytes.length / SECONDS;
    buffer_free(&bytes);
    screen_free(&panes);
    encoder_free(&encoder);
    return rate;
}

TEST(idle_panes_send_little) {
    for (uint64_t seed = 1; seed <= how_many(1, 2); seed++) {
        World *world = make_garden(seed, "");
        step_world(world, 12000);
        Stage *stage = stage_open(world, 80, 24);
        assert_between(pane_bytes(stage), 1, 1500);
        stage_resize(stage, 160, 48);
        assert_between(pane_bytes(stage), 1, 3000);
        stage_close(stage);
    }
}

TEST(a_trait_is_shown_only_while_a_rule_reads_it) {
    for (uint32_t lives = 0; lives < 2; lives++) {
        World *world = make_garden(1, lives ? "size=400x300 warm_up=0 evolving_lifespan=on"
                                            : "size=400x300 warm_up=0");
        Stage *stage = stage_open(world, 160, 48);
        const char *text = stage_type(stage, ":traits\r");
        assert_contains(text, "Jaws");
        assert_lacks(text, "Palate");
        assert_int_equal(strstr(text, "Lifespan") != NULL, lives);
        stage_close(stage);
    }
}

TEST(a_new_garden_explains_its_plants_and_its_founders_in_a_small_pane) {
    Stage *stage = stage_open(make_garden(1, "warm_up=0"), 80, 24);
    const char *text = stage_type(stage, "");
    assert_contains(text, "+ plants");
    assert_contains(text, "Species 800 ");
    stage_close(stage);
}
