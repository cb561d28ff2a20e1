/* The exported guide's food web. */
#include "guide_page.h"

#include "termarium/world/guide/food_web.h"

enum { RIBBONS_WIDTH = 600, NODE_HEIGHT = 72 };

static void write_side(const Page *page, const FoodWeb *web, WebSide side) {
    PAGE_PRINT(page, "<div class=\"side\">");
    for (uint32_t node = 0; node < web->counts[side]; node++) {
        const Species *species = web->nodes[side][node].species;
        PAGE_PRINT(page, "<div class=\"who\">");
        page_thumbnail(page, species);
        PAGE_PRINT(page, "<p>");
        page_species_name(page, species);
        PAGE_PRINT(page, "<small>%s</small></p></div>\n", food_web_caption(web, side, node).text);
    }
    PAGE_PRINT(page, "</div>\n");
}

void page_write_food_web(Page *page) {
    const FoodWeb web = food_web(page->world, WEB_MOST_EACH_SIDE);
    if (web.nodes[WEB_EATERS][0].share == 0) {
        PAGE_PRINT(page, "<p class=\"lead\">No kills have been seen lately.</p>\n");
        return;
    }
    const uint32_t height = NODE_HEIGHT * max_u32(web.counts[WEB_EATERS], web.counts[WEB_EATEN]);
    Figure figure = {0};
    food_web_ribbons(page->world, &web, page->theme, NOBODY, (Point){RIBBONS_WIDTH, (float)height},
                     &figure);
    PAGE_PRINT(page,
               "<p class=\"lead\">The eaters are at the left. A ribbon is as thick as its share of "
               "the last few minutes' kills.</p>\n<div class=\"web\" style=\"height:%upx\">\n",
               height);
    write_side(page, &web, WEB_EATERS);
    PAGE_PRINT(page,
               "<svg viewBox=\"0 0 %d %u\" preserveAspectRatio=\"none\" aria-hidden=\"true\">\n",
               RIBBONS_WIDTH, height);
    figure_write_svg(&figure, (Placement){.right = {1, 0}, .down = {0, 1}}, page->figures++,
                     page->stream);
    PAGE_PRINT(page, "</svg>\n");
    write_side(page, &web, WEB_EATEN);
    PAGE_PRINT(page, "</div>\n");
    figure_free(&figure);
}
