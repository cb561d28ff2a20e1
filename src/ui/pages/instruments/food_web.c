/* Who eats whom now: the eaters at the left, then their prey, then its food, and ribbons between.
 */
#include "food_web.h"

#include "ui/pages/species_picker.h"
#include "ui/widgets/species_card.h"

#include "termarium/world/guide/food_web.h"

enum { WORDS_WIDTH = 16, FOOD_WIDTH = 10, TALLEST_PICTURE = 6, PICTURES_FROM = 76 };

static void draw_node(const Ui *ui, const FoodWeb *web, WebSide side, uint32_t node, Pane slot) {
    const Species *species = web->nodes[side][node].species;
    if (species == NULL) {
        const int32_t y = (slot.height - 1) / 2;
        pane_text(slot, 0, y, ROLE_TEXT, "%s", web->nodes[side][node].way->food);
        pane_text(slot, 0, y + 1, ROLE_MUTED, "%s", food_web_caption(web, side, node).text);
        return;
    }
    const float *form = profile_form(ui->world, species->id, FORM_LATEST);
    const int32_t room = slot.width - WORDS_WIDTH - 1;
    const int32_t rows = min_i32(slot.height, TALLEST_PICTURE);
    const bool eater = side == WEB_EATERS;
    if (room > 0 && form != NULL)
        form_draw(
            ui->world, form,
            pane_part(slot, eater ? 0 : WORDS_WIDTH + 1, (slot.height - rows) / 2, room, rows),
            CARD_ASIDE);
    const Pane words = pane_part(slot, eater ? slot.width - WORDS_WIDTH : 0, (slot.height - 1) / 2,
                                 WORDS_WIDTH, slot.height / 2 + 1);
    species_draw_label(widget_list_row(words, 0, species->id == ui->selection.species), species);
    pane_text(words, 1, 1, ROLE_MUTED, "%s", food_web_caption(web, side, node).text);
}

static void draw_ribbons(const Ui *ui, const FoodWeb *web, WebSide side, Pane pane) {
    if (rect_empty(pane.clip))
        return;
    Canvas *canvas = pane_canvas(pane);
    Figure figure = {0};
    food_web_ribbons(ui->world, web, side, pane.theme, ui->selection.species,
                     (Point){(float)canvas->width, (float)canvas->height}, &figure);
    figure_paint(&figure, (Placement){.right = {1, 0}, .down = {0, 1}}, canvas);
    figure_free(&figure);
    pane_show_canvas(pane);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    uint32_t *most = state; /* on each side */
    const Pane body = pane_part(pane, 0, 1, pane.width, pane.height - 2);
    *most = (uint32_t)max_i32(body.height / 2, 1);
    const FoodWeb web = food_web(ui->world, *most);
    const int32_t slots =
        (int32_t)max_u32(max_u32(web.counts[WEB_EATERS], web.counts[WEB_EATEN]), 1);
    const bool pictured =
        ui->world->kind->portraits != NULL &&
        pane.width >= PICTURES_FROM + (web.counts[WEB_FOODS] > 0 ? 2 * FOOD_WIDTH : 0);
    const int32_t width =
        WORDS_WIDTH + (pictured ? 1 + 3 * min_i32(body.height / slots, TALLEST_PICTURE) : 0);
    const int32_t foods =
        web.counts[WEB_FOODS] > 0 ? FOOD_WIDTH + (body.width - 2 * width - FOOD_WIDTH) / 3 : 0;
    const int32_t starts[WEB_SIDES] = {0, body.width - foods - width, body.width - FOOD_WIDTH};
    const Pane middle = pane_part(body, width + 1, 0, starts[WEB_EATEN] - width - 2, body.height);
    draw_ribbons(ui, &web, WEB_EATERS, middle);
    draw_ribbons(ui, &web, WEB_EATEN,
                 pane_part(body, body.width - foods + 1, 0, max_i32(foods - FOOD_WIDTH - 2, 0),
                           body.height));
    for (WebSide side = 0; side < (foods > 0 ? WEB_SIDES : WEB_FOODS); side++) {
        static const char *const titles[WEB_SIDES] = {"Who eats", "Whom", "Fed on"};
        const int32_t x = starts[side];
        const int32_t count = (int32_t)web.counts[side];
        widget_subheading(pane_part(pane, x, 0, width, 1), titles[side]);
        for (int32_t node = 0; node < count; node++) {
            const int32_t top = node * body.height / count;
            draw_node(ui, &web, side, (uint32_t)node,
                      pane_part(body, x, top, width, (node + 1) * body.height / count - top));
        }
    }
    if (!food_web_has_kills(&web))
        widget_paragraph(pane_part(middle, 1, middle.height / 2, middle.width - 2, 3), ROLE_MUTED,
                         "No kills have been seen lately.");
    species_describe(ui, pane_row(pane, pane.height - 1));
}

static bool key(void *state, Ui *ui, const Input *input) {
    const FoodWeb web = food_web(ui->world, *(const uint32_t *)state);
    const Species *list[WEB_SIDES * WEB_MOST_EACH_SIDE];
    uint32_t count = 0;
    for (WebSide side = 0; side < WEB_FOODS; side++) {
        for (const WebNode *node = web.nodes[side]; node < web.nodes[side] + web.counts[side];
             node++) {
            uint32_t place = 0;
            while (place < count && list[place] != node->species)
                place++;
            list[place] = node->species;
            count += place == count;
        }
    }
    return species_list_key(ui, input, list, count);
}

const Panel food_web_page = {.tab = "Food web",
                             .hints = "↑↓=species|G=its card|Enter=find one|Tab=next page|Esc=back",
                             .state_size = sizeof(uint32_t),
                             .draw = draw,
                             .key = key};
