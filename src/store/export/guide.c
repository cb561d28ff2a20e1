/* The frame of the exported guide: its head, its picture and the order of its sections. */
#include "termarium/store/export/guide.h"

#include "guide_page.h"

#include "termarium/base/ticks.h"
#include "termarium/store/export/exports.h"
#include "termarium/store/export/pictures.h"

#include <inttypes.h>

enum { PICTURE_SIDE = 1100 };

typedef struct {
    const char *anchor, *tab, *title;
    void (*write)(Page *page);
    bool offered;
} Section;

static void write_picture(const Page *page) {
    Buffer png = {0};
    Buffer text = {0};
    export_postcard(page->world, page->theme, PICTURE_SIDE, &png);
    buffer_add_base64(&text, png.bytes, png.length);
    PAGE_PRINT(page, "<img alt=\"The %s after %s\" src=\"data:image/png;base64,%s\">\n",
               page->world->kind->name, label_time(page->world->tick).text, buffer_text(&text));
    buffer_free(&png);
    buffer_free(&text);
}

static void write_figures(const Page *page) {
    const World *world = page->world;
    const char *title = world->kind->stats[0].vital;
    uint32_t living = 0;
    uint32_t generation = 0;
    for (uint32_t row = 0; row < world->lineage.count; row++)
        living += species_alive(&world->lineage.species[row]);
    for (uint32_t index = 0; index < world_creatures(world); index++)
        generation = max_u32(generation, world->kind->individual(world, index).generation);
    const struct {
        const char *name;
        uint32_t count;
    } figures[] = {{title != NULL ? title : "Alive", world->kind->population(world)},
                   {"Species", living},
                   {"Generations", generation}};
    PAGE_PRINT(page, "<dl class=\"figures\"><div><dt>Age</dt><dd>%s</dd></div>",
               label_time(world->tick).text);
    for (uint32_t row = 0; row < COUNT_OF(figures); row++) {
        if (row == 0 || figures[row].count > 0)
            PAGE_PRINT(page, "<div><dt>%s</dt><dd>%s</dd></div>", figures[row].name,
                       label_count(figures[row].count).text);
    }
    PAGE_PRINT(page, "</dl>\n");
}

static void write_head(const Page *page, const char *title) {
    PAGE_PRINT(page, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "img-src data:; style-src 'unsafe-inline'\">\n");
    page_text(page, "<title>", title, ": a field guide</title>\n");
    page_write_style(page);
    PAGE_PRINT(page, "</head>\n<body>\n<header>\n<p class=\"kicker\">A field guide to the %s</p>\n",
               page->world->kind->name);
    page_text(page, "<h1>", title, "</h1>\n");
    page_text(page, "<p class=\"lead\">", text_capitalised(page->world->kind->summary).text,
              ".</p>\n");
    write_figures(page);
}

static void write_foot(const Page *page) {
    const World *world = page->world;
    PAGE_PRINT(page, "</main>\n<footer>Grown with termarium from seed %" PRIu64, world->seed);
    if (world->preset.text[0] != '\0')
        page_text(page, " and the preset <bdi>", world->preset.text, "</bdi>");
    PAGE_PRINT(page,
               ", to tick %s. Times are as watched at normal speed.</footer>\n</body>\n</html>\n",
               label_count(world->tick).text);
}

void export_guide(const World *world, const Theme *theme, const char *title, FILE *stream) {
    const WorldKind *kind = world->kind;
    Page page = {world, theme, stream, .index = guide_index(world)};
    const bool has_species = page.index.count > 0;
    const Section sections[] = {
        {"story", "Story", "The story", page_write_story, true},
        {"tree", "Tree", "The tree of life", page_write_tree, has_species},
        {"web", "Food web", "Who eats whom", page_write_food_web, page.index.living > 0},
        {"species", "Species", "The species", page_write_cards, has_species},
        {"residents", "Residents", "Who lives here", page_write_residents,
         kind->names != NULL && kind->portraits != NULL && world_creatures(world) > 0},
        {"charts", "Figures", "In figures", page_write_charts, world->history.count > 1}};
    write_head(&page, title);
    write_picture(&page);
    PAGE_PRINT(&page, "</header>\n<nav>");
    for (const Section *section = sections; section < sections + COUNT_OF(sections); section++) {
        if (section->offered)
            PAGE_PRINT(&page, "<a href=\"#%s\">%s</a>", section->anchor, section->tab);
    }
    PAGE_PRINT(&page, "</nav>\n<main>\n");
    for (const Section *section = sections; section < sections + COUNT_OF(sections); section++) {
        if (!section->offered)
            continue;
        PAGE_PRINT(&page, "<section id=\"%s\">\n<h2>%s</h2>\n", section->anchor, section->title);
        section->write(&page);
        PAGE_PRINT(&page, "</section>\n");
    }
    write_foot(&page);
}
