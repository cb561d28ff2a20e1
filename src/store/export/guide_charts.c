/* The exported guide's charts. They stretch to any width, so their words stand outside the SVG. */
#include "guide_page.h"

#include "termarium/base/ticks.h"
#include "termarium/world/guide/changes.h"
#include "termarium/world/instruments/clades.h"

#include <stdlib.h>
#include <string.h>

enum { SLICES = 160, MOST_CHARTS = 8 };

static void open_plot(const Page *page, uint32_t width) {
    PAGE_PRINT(page,
               "<svg class=\"plot\" viewBox=\"0 0 %u 100\" preserveAspectRatio=\"none\" "
               "aria-hidden=\"true\">",
               width);
}

/* The area under heights from 0 to 1. Gaps are bridged. */
static void write_area(const Page *page, const float *heights, Rgb colour) {
    PAGE_PRINT(page, "<polygon fill=\"#%06x\" points=\"%d,100 0,100", colour, SLICES - 1);
    for (uint32_t slice = 0; slice < SLICES; slice++) {
        if (!isnan(heights[slice]))
            PAGE_PRINT(page, " %u,%.1f", slice, 100 * (1 - heights[slice]));
    }
    PAGE_PRINT(page, "\"/>\n");
}

/* Its founder's name, and that of its largest living species if that is another. */
static void write_clade_name(const Page *page, const Clades *clades, const uint32_t *band_of,
                             uint32_t band) {
    const Lineage *lineage = &page->world->lineage;
    const Species *founder = lineage_find(lineage, clades->all[band].founder);
    const Species *heir = founder;
    for (uint32_t row = 0; row < lineage->count; row++) {
        if (band_of[row] == band && lineage->species[row].members > heir->members)
            heir = &lineage->species[row];
    }
    page_species_name(page, founder);
    if (heir != founder) {
        PAGE_PRINT(page, " → ");
        page_species_name(page, heir);
    }
}

static void write_clades(const Page *page) {
    const World *world = page->world;
    const double step = (double)world->abundance.ticks[world->abundance.count - 1] / SLICES;
    Clades clades = {0};
    clades_review(&clades, world, (TickSpan){0, (double)world->tick});
    uint32_t *band_of = clades_of_species(&clades, &world->lineage);
    float tops[MOST_CLADES + 1][SLICES] = {{0}};
    for (uint32_t slice = 0; slice < SLICES; slice++) {
        float weights[MOST_CLADES + 1] = {0};
        clades_weigh(world, band_of, (TickSpan){step * slice, step * (slice + 1)}, weights);
        for (uint32_t band = 1; band <= clades.count; band++)
            weights[band] += weights[band - 1];
        for (uint32_t band = 0; band <= clades.count; band++)
            tops[band][slice] = weights[band] / max_f(weights[clades.count], 1e-9f);
    }
    Rgb colours[MOST_CLADES + 1];
    clade_colours(world, page->theme, &clades, page->theme->colours[ROLE_PANEL], 0.9f, colours);
    colours[clades.count] = page->theme->colours[ROLE_RULE];
    PAGE_PRINT(page,
               "<figure class=\"clades\"><figcaption>The great families<small>Each one's share "
               "of the population. Grey is everyone else.</small></figcaption>\n");
    open_plot(page, SLICES - 1);
    for (uint32_t band = clades.count + 1; band-- > 0;)
        write_area(page, tops[band], colours[band]);
    PAGE_PRINT(page, "</svg>\n");
    page_axis(page, 6);
    PAGE_PRINT(page, "<p class=\"key\">");
    for (uint32_t band = 0; band < clades.count; band++) {
        PAGE_PRINT(page, "<span style=\"--own:#%06x\">", colours[band]);
        write_clade_name(page, &clades, band_of, band);
        PAGE_PRINT(page, "</span>");
    }
    PAGE_PRINT(page, "</p></figure>\n");
    free(band_of);
}

/* A running total only ever rises, and a constant says nothing. */
static bool ever_falls(const History *history, uint32_t stat) {
    for (uint32_t sample = 1; sample < history->count; sample++) {
        if (history_value(history, sample, stat) < history_value(history, sample - 1, stat))
            return true;
    }
    return false;
}

static void write_stat(const Page *page, uint32_t stat, double now) {
    const World *world = page->world;
    float heights[SLICES];
    float low = fminf((float)now, 0);
    float high = fmaxf((float)now, 0);
    history_resample(&world->history, stat, (TickSpan){0, (double)world->tick}, heights, SLICES);
    for (uint32_t slice = 0; slice < SLICES; slice++) {
        low = fminf(low, heights[slice]);
        high = fmaxf(high, heights[slice]);
    }
    /* The record may end before the last slice does. */
    if (isnan(heights[SLICES - 1]))
        heights[SLICES - 1] = (float)now;
    for (uint32_t slice = 0; slice < SLICES; slice++)
        heights[slice] = (heights[slice] - low) / max_f(high - low, 1e-9f);
    page_text(page, "<figure><figcaption>", world->kind->stats[stat].help, "");
    PAGE_PRINT(page, "<small>%s now · scale %s–%s</small></figcaption>\n", label_figure(now).text,
               label_figure(low).text, label_figure(high).text);
    open_plot(page, SLICES - 1);
    write_area(page, heights, page->theme->colours[ROLE_ACCENT]);
    PAGE_PRINT(page, "</svg>\n");
    page_axis(page, 3);
    PAGE_PRINT(page, "</figure>\n");
}

/* The population and its ways of life come first, and then what the viewer keeps on show. */
static uint32_t rank_of(const World *world, uint32_t stat) {
    const Stat *row = &world->kind->stats[stat];
    for (uint32_t number = 1; world->kind->species != NULL && number < MAX_LIVELIHOODS; number++) {
        const Livelihood *way = world_livelihood(world, number);
        if (way != NULL && strcmp(row->name, label_format("%ss", way->word).text) == 0)
            return 0;
    }
    return stat == 0 ? 0 : row->vital != NULL ? 1 : 2;
}

static void write_stats(const Page *page) {
    const World *world = page->world;
    const Stats now = world_measure(world);
    PAGE_PRINT(page, "<div class=\"tiles stats\">\n");
    for (uint32_t round = 0, written = 0; round < 3; round++) {
        for (uint32_t stat = 0; stat < world->kind->stat_count && written < MOST_CHARTS; stat++) {
            if (rank_of(world, stat) == round && (stat == 0 || ever_falls(&world->history, stat))) {
                write_stat(page, stat, now.at[stat]);
                written++;
            }
        }
    }
    PAGE_PRINT(page, "</div>\n");
}

static void write_histogram(const Page *page, const TraitSpread *spread, const char *style) {
    float most = 1e-9f;
    for (uint32_t bin = 0; bin < SPREAD_BINS; bin++)
        most = max_f(most, spread->shares[bin]);
    PAGE_PRINT(page, "<path class=\"%s\" d=\"M0 100", style);
    for (uint32_t bin = 0; bin < SPREAD_BINS; bin++)
        PAGE_PRINT(page, "V%.0fh1", 100 - 97 * spread->shares[bin] / most);
    PAGE_PRINT(page, "V100\"/>");
}

static void write_traits(const Page *page) {
    const World *world = page->world;
    const Traits traits = world_traits(world);
    const TraitSpread *then = spreads_at(world, 0);
    TraitSpread now[MAX_TRAITS];
    spreads_measure(world, NOBODY, now);
    PAGE_PRINT(page,
               "<h3>Traits, then and now</h3>\n<p class=\"key\"><span class=\"then\">At %s</span>"
               "<span class=\"now\">Now</span></p>\n<div class=\"tiles\">\n",
               world->spreads.ticks[0] == 0 ? "the start"
                                            : label_time(world->spreads.ticks[0]).text);
    for (uint32_t index = 0; index < traits.count; index++) {
        const Trait *trait = &traits.rows[index];
        const Label verb = change_verb(trait, then[index].mean, now[index].mean);
        if (trait->is_marker || trait->is_blueprint || !spread_is_known(&then[index]) ||
            then[index].mean == now[index].mean)
            continue;
        PAGE_PRINT(page, "<figure><figcaption>%s %s<small>on average %s → %s</small></figcaption>",
                   text_capitalised(trait_phrase(world, index).text).text, verb.text,
                   trait_figure(trait, then[index].mean).text,
                   trait_figure(trait, now[index].mean).text);
        open_plot(page, SPREAD_BINS);
        write_histogram(page, &then[index], "then");
        write_histogram(page, &now[index], "now");
        PAGE_PRINT(page, "</svg><p class=\"ends\"><span>%s</span><span>%s</span></p></figure>\n",
                   trait_figure(trait, trait->low).text, trait_figure(trait, trait->high).text);
    }
    PAGE_PRINT(page, "</div>\n");
}

void page_write_charts(Page *page) {
    const World *world = page->world;
    if (world->kind->species != NULL && world->abundance.count > 1)
        write_clades(page);
    write_stats(page);
    if (world->spreads.count > 0 && world->spreads.ticks[0] < world->tick &&
        world_creatures(world) > 0)
        write_traits(page);
}
