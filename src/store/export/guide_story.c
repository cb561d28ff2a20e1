/* The exported guide's eras and milestones. */
#include "guide_page.h"

#include "termarium/base/ticks.h"
#include "termarium/world/instruments/story.h"

#include <stdlib.h>

/* Portraits are most of the page's size, so only the greatest milestones have them. */
enum { MOST_HIGHLIGHTS = 14, LEAST_NAMED_PERCENT = 12 };

typedef struct {
    const Milestone *items[MOST_HIGHLIGHTS];
    uint32_t count;
} Highlights;

static Rgb era_colour(const Page *page, uint32_t era) {
    return theme_hue(page->theme, wrap_f(170 + 67 * (float)era, 360));
}

static void write_milestone(Page *page, const Milestone *milestone, const Highlights *highlights) {
    bool great = false;
    for (uint32_t place = 0; place < highlights->count; place++)
        great |= highlights->items[place] == milestone;
    PAGE_PRINT(page, "<li%s><span class=\"when\" title=\"tick %s\">%s</span>",
               great ? " class=\"great\"" : "", label_count(milestone->tick).text,
               label_time(milestone->tick).text);
    page_text(page, "<p>", milestone->text, ".</p><div class=\"pictures\">");
    const bool pictured = great && page->world->kind->portraits != NULL;
    for (uint32_t picture = 0; pictured && picture < milestone->pictures; picture++) {
        float *genes = milestone_genes(page->world, milestone, picture);
        PAGE_PRINT(page, "%s", picture > 0 ? "→" : "");
        page_portrait(page, genes, NOBODY);
        free(genes);
    }
    PAGE_PRINT(page, "</div></li>\n");
}

static void write_era_bar(const Page *page, const Eras *eras) {
    PAGE_PRINT(page, "<div class=\"eras\">");
    for (uint32_t index = 0; index < eras->count; index++) {
        const Era *era = &eras->items[index];
        const double width = page_percent(page, era->to) - page_percent(page, era->from);
        PAGE_PRINT(page, "<a href=\"#era-%u\" style=\"width:%.2f%%;--own:#%06x\"", index + 1, width,
                   era_colour(page, index));
        page_text(page, " title=\"", era->name.text, "\">");
        page_text(page, "<span>", width >= LEAST_NAMED_PERCENT ? era->name.text : "",
                  "</span></a>");
    }
    PAGE_PRINT(page, "</div>\n");
    page_axis(page, 6);
}

void page_write_story(Page *page) {
    const Eras eras = story_eras(page->world);
    const Milestones milestones = story_milestones(page->world);
    Highlights highlights;
    highlights.count = story_highlights(page->world, 0, highlights.items, MOST_HIGHLIGHTS);
    if (eras.count > 1)
        write_era_bar(page, &eras);
    for (uint32_t index = 0, next = 0; index < eras.count; index++) {
        const Era *era = &eras.items[index];
        PAGE_PRINT(page, "<div class=\"era\" id=\"era-%u\" style=\"--own:#%06x\">", index + 1,
                   era_colour(page, index));
        page_text(page, "<h3><bdi>", text_capitalised(era->name.text).text, "</bdi>");
        PAGE_PRINT(page, " <small>%s to %s</small></h3>\n<ol>\n",
                   era->from == 0 ? "the start" : label_time(era->from).text,
                   label_time(era->to).text);
        for (; next < milestones.count &&
               (milestones.items[next].tick < era->to || index + 1 == eras.count);
             next++)
            write_milestone(page, &milestones.items[next], &highlights);
        PAGE_PRINT(page, "</ol></div>\n");
    }
}
