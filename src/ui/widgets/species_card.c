#include "species_card.h"

#include "likeness.h"

#include "termarium/world/guide/changes.h"

#include <stdlib.h>

enum {
    HEADING_WIDTH = 17,
    HEADINGS_BESIDE_FROM = 70,
    MAP_FROM = 100,
    MAP_WIDTH = 2 * RANGE_COLUMNS,
    CAPTION_ROWS = 2,
    LEAST_PICTURE_ROWS = 4,
    ARROW_WIDTH = 3,
    WIDEST_PICTURE = 64,
    GALLERY_BESIDE_BELOW = 14
};

void form_draw(const World *world, const float *traits, Pane pane, CardLook look) {
    float *genes = form_genes(world, traits);
    likeness_draw(world, pane, genes, look);
    free(genes);
}

/* In place of a portrait. */
static void draw_trait_bars(const World *world, const Pose *pose, Pane pane, Rgb colour) {
    const Traits traits = world_traits(world);
    const int32_t names = min_i32(12, pane.width / 2);
    for (uint32_t index = 0; index < traits.count; index++) {
        const Trait *trait = &traits.rows[index];
        const Pane row = pane_row(pane, (int32_t)index);
        const float value = pose->traits[index];
        const int32_t end =
            pane_text_right(row, row.width, 0, ROLE_TEXT, trait_figure(trait, value).text);
        pane_text(pane_part(row, 0, 0, names - 1, 1), 0, 0, ROLE_MUTED, "%s",
                  trait_phrase(world, index).text);
        widget_gauge(pane_part(row, names, 0, end - names - 1, 1),
                     (value - trait->low) / (trait->high - trait->low), colour);
    }
}

static int32_t pose_width(const SpeciesCard *card, int32_t width) {
    const int32_t count = max_i32((int32_t)card->pose_count, 1);
    return min_i32((width + ARROW_WIDTH) / count - ARROW_WIDTH, WIDEST_PICTURE);
}

static void draw_gallery(const World *world, const SpeciesCard *card, Pane pane) {
    const int32_t width = pose_width(card, pane.width);
    const int32_t rows = pane.height - CAPTION_ROWS;
    for (int32_t index = 0; index < (int32_t)card->pose_count; index++) {
        const Pose *pose = &card->poses[index];
        const Pane frame = pane_part(pane, index * (width + ARROW_WIDTH), 0, width, pane.height);
        const Pane picture = pane_part(frame, 0, 0, width, rows);
        const bool itself = index + 1 == (int32_t)card->pose_count;
        if (world->kind->portraits != NULL)
            form_draw(world, pose->traits, picture, CARD_PLAIN);
        else
            draw_trait_bars(world, pose, picture,
                            species_colour(world, pane.theme, &card->species));
        const int32_t x = pane_text(itself ? pane_bold(frame) : frame, 0, rows, ROLE_TEXT, "%s",
                                    pose->title.text);
        const bool fits = x + 1 + text_width(pose->when.text) <= width;
        pane_text(frame, fits ? x + 1 : 0, rows + !fits, ROLE_MUTED, "%s", pose->when.text);
        if (fits)
            widget_phrases(pane_row(frame, rows + 1), ROLE_MUTED, pose->words);
        if (!itself)
            pane_text(pane, index * (width + ARROW_WIDTH) + width + 1, rows / 2, ROLE_MUTED, "→");
    }
}

static void draw_map(const World *world, const SpeciesCard *card, Pane pane) {
    const Rgb water = pane_colour(pane, ROLE_RAISED);
    const Rgb colour = species_colour(world, pane.theme, &card->species);
    for (int32_t cell = 0; cell < RANGE_CELLS; cell++) {
        const Pane spot = pane_part(pane, cell % RANGE_COLUMNS * 2, cell / RANGE_COLUMNS, 2, 1);
        const float density = sqrtf(card->range[cell]);
        if (pane_is_colourless(pane))
            pane_text(spot, 0, 0, ROLE_TEXT, "%s",
                      density > 0.6f   ? "##"
                      : density > 0.2f ? "++"
                                       : "· ");
        else
            pane_filled(spot, rgb_mix(water, colour, density));
    }
    pane_text(pane, 0, RANGE_ROWS, ROLE_MUTED, "Where it was seen");
}

/* Returns the rows that they take. */
static int32_t draw_notes(const SpeciesCard *card, Pane pane, bool spaced) {
    const int32_t indent = pane.width >= HEADINGS_BESIDE_FROM ? HEADING_WIDTH : 0;
    int32_t y = 0;
    for (const Note *note = card->notes; note < card->notes + card->note_count; note++) {
        const Pane text = pane_part(pane, indent, y, pane.width - indent, pane.height - y);
        const Sentence words =
            indent > 0 ? note->text : sentence_format("%s: %s", note->heading, note->text.text);
        const int32_t rows = widget_paragraph(text, ROLE_TEXT, words.text);
        pane_text(pane, 0, y, ROLE_ACCENT, indent > 0 ? "%s" : "%s:", note->heading);
        y += rows + spaced;
    }
    if (card->pose_count == 0)
        y = widget_paragraph(pane, ROLE_MUTED, "Nothing more was recorded of it.");
    return y;
}

static int32_t rows_of_notes(const SpeciesCard *card, Pane pane, int32_t width, bool spaced) {
    return draw_notes(card, pane_measuring(pane.sheet, pane.theme, width), spaced);
}

/* In a low pane the portraits stand beside the words. Both return the rows that they need. */
static int32_t draw_wide(const World *world, const SpeciesCard *card, Pane pane, int32_t *scroll) {
    const int32_t left =
        min_i32((int32_t)card->pose_count * (3 * pane.height + ARROW_WIDTH), pane.width / 2);
    const Pane right = pane_part(pane, left, 0, pane.width - left, pane.height);
    draw_gallery(world, card, pane_part(pane, 0, 0, left - ARROW_WIDTH, pane.height));
    return draw_notes(
        card, widget_scrolled(right, scroll, -1, rows_of_notes(card, pane, right.width, false)),
        false);
}

static int32_t draw_tall(const World *world, const SpeciesCard *card, Pane pane, int32_t *scroll) {
    const bool mapped =
        card->pose_count > 0 && pane.width >= MAP_FROM && pane.height > 2 * RANGE_ROWS;
    const int32_t width = pane.width - (mapped ? MAP_WIDTH + 2 : 0);
    const bool pictured = world->kind->portraits != NULL;
    const int32_t least = pictured ? LEAST_PICTURE_ROWS : (int32_t)world_traits(world).count;
    const int32_t most = pictured ? max_i32(pose_width(card, pane.width) * 3 / 8, least) : least;
    const bool spaced =
        rows_of_notes(card, pane, width, true) + most + CAPTION_ROWS + 2 <= pane.height;
    const int32_t notes =
        max_i32(rows_of_notes(card, pane, width, spaced), mapped ? RANGE_ROWS + 1 : 0);
    const int32_t gallery =
        card->pose_count == 0
            ? 0
            : clamp_i32(pane.height - notes - CAPTION_ROWS - 2 * spaced, least, most) +
                  CAPTION_ROWS;
    const int32_t below = gallery + 2 * spaced;
    const Pane whole = widget_scrolled(pane, scroll, -1, below + notes);
    draw_gallery(world, card, pane_part(whole, 0, spaced, pane.width, gallery));
    draw_notes(card, pane_part(whole, 0, below, width, notes), spaced);
    if (mapped)
        draw_map(world, card, pane_part(whole, width + 2, below, MAP_WIDTH, notes));
    return below + notes;
}

void species_card_draw(const World *world, const SpeciesCard *card, Pane pane, int32_t *scroll) {
    const int32_t top = 1 + widget_paragraph(pane_part(pane, 0, 1, pane.width, pane.height - 1),
                                             ROLE_MUTED, card->life.text);
    const Pane body = pane_part(pane, 0, top, pane.width, pane.height - top);
    const bool wide = body.height < GALLERY_BESIDE_BELOW && body.width >= MAP_FROM;
    const int32_t rows = (wide ? draw_wide : draw_tall)(world, card, body, scroll);
    const bool more = *scroll + body.height < rows;
    widget_heading(pane, card->name.text,
                   label_format("%s%s", card->role, more ? "  → more" : "").text, true);
}
