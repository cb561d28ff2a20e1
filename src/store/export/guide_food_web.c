/* The exported guide's food web. */
#include "guide_page.h"

#include "termarium/world/guide/food_web.h"

enum { RIBBONS_WIDTH = 600, NODE_HEIGHT = 72 };

static void write_side(const Page *page, const FoodWeb *web, WebSide side) {
    PAGE_PRINT(page, "<div class=\"side\">");
    for (uint32_t node = 0; node < web->counts[side]; node++) {
        const Species *species = web->nodes[side][node].species;
        PAGE_PRINT(page, "<div class=\"who\">");
        if (species != NULL) {
            page_thumbnail(page, species);
            PAGE_PRINT(page, "<p>");
            page_species_name(page, species);
        } else {
            PAGE_PRINT(page, "<p>%s", web->nodes[side][node].way->food);
        }
        PAGE_PRINT(page, "<small>%s</small></p></div>\n", food_web_caption(web, side, node).text);
    }
    PAGE_PRINT(page, "</div>\n");
}

static void write_ribbons(Page *page, const FoodWeb *web, WebSide side, uint32_t height) {
    Figure figure = {0};
    food_web_ribbons(page->world, web, side, page->theme, NOBODY,
                     (Point){RIBBONS_WIDTH, (float)height}, &figure);
    PAGE_PRINT(page,
               "<svg viewBox=\"0 0 %d %u\" preserveAspectRatio=\"none\" aria-hidden=\"true\">\n",
               RIBBONS_WIDTH, height);
    figure_write_svg(&figure, (Placement){.right = {1, 0}, .down = {0, 1}}, page->figures++,
                     page->stream);
    PAGE_PRINT(page, "</svg>\n");
    figure_free(&figure);
}

void page_write_food_web(Page *page) {
    const FoodWeb web = food_web(page->world, WEB_MOST_EACH_SIDE);
    const bool foods = web.counts[WEB_FOODS] > 0;
    if (!food_web_has_kills(&web) && !foods) {
        PAGE_PRINT(page, "<p class=\"lead\">No kills have been seen lately.</p>\n");
        return;
    }
    const uint32_t height = NODE_HEIGHT * max_u32(web.counts[WEB_EATERS], web.counts[WEB_EATEN]);
    PAGE_PRINT(page,
               "<p class=\"lead\">The eaters are at the left. A ribbon is as thick as its share of "
               "the last few minutes' kills%s.</p>\n<div class=\"web%s\" style=\"height:%upx\">\n",
               foods ? " and present rides, or as the number who live on a food" : "",
               foods ? " fed" : "", height);
    write_side(page, &web, WEB_EATERS);
    for (WebSide side = WEB_EATEN; side < (foods ? WEB_SIDES : WEB_FOODS); side++) {
        write_ribbons(page, &web, side - 1, height);
        write_side(page, &web, side);
    }
    PAGE_PRINT(page, "</div>\n");
}
