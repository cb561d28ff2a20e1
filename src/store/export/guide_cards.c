/* The exported guide's cards: of species, or of named individuals. */
#include "guide_page.h"

#include "termarium/world/genetics/genome.h"
#include "termarium/world/genetics/portrait.h"
#include "termarium/world/guide/changes.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_RESIDENTS = 36 };

/* In place of a portrait. */
static void write_trait_bars(const Page *page, const Pose *pose) {
    const Traits traits = world_traits(page->world);
    PAGE_PRINT(page, "<div class=\"bars\">");
    for (uint32_t index = 0; index < traits.count; index++) {
        const Trait *trait = &traits.rows[index];
        PAGE_PRINT(page, "<p style=\"--share:%.0f%%\">%s <b>%s</b></p>",
                   100 * (pose->traits[index] - trait->low) / (trait->high - trait->low),
                   trait_phrase(page->world, index).text,
                   trait_figure(trait, pose->traits[index]).text);
    }
    PAGE_PRINT(page, "</div>");
}

static void write_pose(Page *page, const Pose *pose, uint64_t species) {
    PAGE_PRINT(page, "<figure>");
    if (page->world->kind->portraits != NULL) {
        float *genes = form_genes(page->world, pose->traits);
        page_portrait(page, genes, species);
        free(genes);
    } else {
        write_trait_bars(page, pose);
    }
    page_text(page, "<figcaption><bdi>", pose->title.text, "</bdi> ");
    page_text(page, "<span>", pose->when.text, "</span>");
    page_text(page, "<small>", pose->words.text, "</small></figcaption></figure>\n");
}

static void write_range(const Page *page, const SpeciesCard *card) {
    PAGE_PRINT(page, "<figure class=\"range\"><svg viewBox=\"0 0 %d %d\" aria-hidden=\"true\">",
               RANGE_COLUMNS, RANGE_ROWS);
    for (uint32_t cell = 0; cell < RANGE_CELLS; cell++) {
        if (card->range[cell] > 0)
            PAGE_PRINT(page, "<circle cx=\"%u.5\" cy=\"%u.5\" r=\"%.2f\"/>", cell % RANGE_COLUMNS,
                       cell / RANGE_COLUMNS, 0.5 * sqrtf(card->range[cell]));
    }
    PAGE_PRINT(page, "</svg><figcaption><small>Where it was seen</small></figcaption></figure>\n");
}

static void write_card(Page *page, const SpeciesCard *card) {
    PAGE_PRINT(page, "<article id=\"species-%" PRIu64 "\" style=\"--own:#%06x\">\n",
               card->species.id, species_colour(page->world, page->theme, &card->species));
    page_text(page, "<h3><bdi>", card->name.text, "</bdi>");
    PAGE_PRINT(page, " <small>%s%s</small></h3>\n", species_alive(&card->species) ? "" : "extinct ",
               card->role);
    page_text(page, "<p class=\"life\">", card->life.text, "</p>\n<div class=\"poses\">\n");
    for (uint32_t pose = 0; pose < card->pose_count; pose++)
        write_pose(page, &card->poses[pose],
                   pose + 1 == card->pose_count ? card->species.id : NOBODY);
    PAGE_PRINT(page, "</div>\n<div class=\"notes\"><dl>\n");
    for (const Note *note = card->notes; note < card->notes + card->note_count; note++) {
        page_text(page, "<dt>", note->heading, "</dt>");
        page_text(page, "<dd>", note->text.text, "</dd>\n");
    }
    PAGE_PRINT(page, "</dl>\n");
    if (card->pose_count > 0)
        write_range(page, card);
    PAGE_PRINT(page, "</div></article>\n");
}

void page_write_cards(Page *page) {
    const GuideIndex *index = &page->index;
    SpeciesCard card;
    PAGE_PRINT(page,
               "<p class=\"lead\">Each is shown as the average of its members, after its "
               "ancestors.%s</p>\n",
               page->world->kind->portraits != NULL ? " Portraits are not to scale." : "");
    for (uint32_t place = 0; place < index->count; place++) {
        /* Browsers do not print what is folded away. */
        if (place == index->living && place > 0)
            PAGE_PRINT(page, "<details open><summary>%u notable extinct species</summary>\n",
                       index->count - place);
        species_card(page->world, index->species[place]->id, &card);
        write_card(page, &card);
    }
    if (index->count > index->living && index->living > 0)
        PAGE_PRINT(page, "</details>\n");
}

static void write_parentage(const Page *page, const Pedigree *pedigree) {
    if (pedigree->forebears[0].text[0] == '\0')
        return;
    PAGE_PRINT(page, "<small>Generation %u, of ", pedigree->generation);
    page_text(page, "<bdi>", pedigree->forebears[0].text, "</bdi>");
    if (pedigree->forebears[1].text[0] != '\0')
        page_text(page, " and <bdi>", pedigree->forebears[1].text, "</bdi>");
    PAGE_PRINT(page, "</small>");
}

void page_write_residents(Page *page) {
    const World *world = page->world;
    const uint32_t count = world_creatures(world);
    if (count > MOST_RESIDENTS)
        PAGE_PRINT(page, "<p class=\"lead\">%d of the %s.</p>\n", MOST_RESIDENTS,
                   label_count(count).text);
    PAGE_PRINT(page, "<div class=\"tiles\">\n");
    for (uint32_t index = 0; index < min_u32(count, MOST_RESIDENTS); index++) {
        float *genes = genes_of(world, index);
        PAGE_PRINT(page, "<figure>");
        page_portrait(page, genes, NOBODY);
        page_text(page, "<figcaption><bdi>", world->kind->names->of(world, index).text, "</bdi>");
        page_text(page, "<small>", portrait_describe(world, genes).text, "</small>");
        if (world->kind->breeding != NULL)
            write_parentage(page, world->kind->breeding->pedigree(world, index));
        PAGE_PRINT(page, "</figcaption></figure>\n");
        free(genes);
    }
    PAGE_PRINT(page, "</div>\n");
}
