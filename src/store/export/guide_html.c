#include "guide_page.h"

#include "termarium/world/genetics/portrait.h"
#include "termarium/world/guide/axis.h"

#include <inttypes.h>

#define PORTRAIT_OPENING "<svg class=\"portrait\" viewBox=\"0 0 300 200\" aria-hidden=\"true\">"

void page_text(const Page *page, const char *before, const char *text, const char *after) {
    fputs(before, page->stream);
    text_print_xml(page->stream, text);
    fputs(after, page->stream);
}

double page_percent(const Page *page, uint64_t tick) {
    return fmin(100 * (double)tick / fmax((double)page->world->tick, 1), 100);
}

void page_axis(const Page *page, uint32_t most_gaps) {
    /* A label any nearer the end would overhang it. */
    enum { LAST_PERCENT = 85 };
    const TickSpan span = {0, (double)page->world->tick};
    const uint64_t step = axis_step(span, most_gaps);
    PAGE_PRINT(page, "<div class=\"axis\">");
    for (uint64_t tick = 0; page_percent(page, tick) < LAST_PERCENT; tick += step)
        PAGE_PRINT(page, "<span style=\"left:%.2f%%\">%s</span>", page_percent(page, tick),
                   axis_label(tick, step, span).text);
    PAGE_PRINT(page, "</div>\n");
}

void page_portrait(Page *page, const float *genes, uint64_t species) {
    Figure figure = {0};
    const Placement placement =
        portrait_frame(page->world, page->theme, genes, (Bounds){{16, 14}, {284, 186}}, &figure);
    PAGE_PRINT(page, PORTRAIT_OPENING "<g");
    if (species != NOBODY)
        PAGE_PRINT(page, " id=\"portrait-%" PRIu64 "\"", species);
    PAGE_PRINT(page, ">\n");
    figure_write_svg(&figure, placement, page->figures++, page->stream);
    PAGE_PRINT(page, "</g></svg>");
    figure_free(&figure);
}

static bool has_card(const Page *page, const Species *species) {
    for (uint32_t place = 0; place < page->index.count; place++) {
        if (page->index.species[place] == species)
            return true;
    }
    return false;
}

void page_thumbnail(const Page *page, const Species *species) {
    if (page->world->kind->portraits != NULL && has_card(page, species) &&
        profile_form(page->world, species->id, FORM_LATEST) != NULL)
        PAGE_PRINT(page, PORTRAIT_OPENING "<use href=\"#portrait-%" PRIu64 "\"/></svg>",
                   species->id);
}

void page_species_name(const Page *page, const Species *species) {
    const bool linked = has_card(page, species);
    if (linked)
        PAGE_PRINT(page, "<a href=\"#species-%" PRIu64 "\">", species->id);
    page_text(page, "<bdi>", species_told_name(species).text, linked ? "</bdi></a>" : "</bdi>");
}
