/* Any stats over any part of the run: together, by species, or one against another. */
#include "instruments.h"

#include "ui/widgets/traces.h"

#include <string.h>

/* Its place among those that are kept, or their count. */
static uint32_t place_of(const Charting *charting, int32_t stat) {
    uint32_t place = 0;
    while (place < charting->kept_count && charting->kept[place] != stat)
        place++;
    return place;
}

/* Returns its width. */
static int32_t draw_list(Pane pane, int32_t *scroll, const Ui *ui) {
    const World *world = ui->world;
    const Charting *charting = &ui->charting;
    const int32_t count = (int32_t)world->kind->stat_count;
    const bool with_values = pane.width >= 100;
    Label titles[MAX_STATS];
    int32_t side = 0;
    for (int32_t stat = 0; stat < count; stat++) {
        titles[stat] = stat_title(world, (uint32_t)stat);
        side = max_i32(side, 1 + text_width(titles[stat].text) + 2 + 7 * with_values);
    }
    const Pane list =
        widget_scrolled(pane_part(pane, 0, 0, side, pane.height), scroll, charting->stat, count);
    for (int32_t stat = 0; stat < count; stat++) {
        const Pane row = widget_list_row(list, stat, stat == charting->stat);
        const bool kept = place_of(charting, stat) < charting->kept_count;
        pane_text(row, 0, 0, kept ? ROLE_ACCENT : ROLE_TEXT, "%s%s", titles[stat].text,
                  kept ? " *" : "");
        if (with_values)
            pane_text_right(row, row.width, 0, ROLE_MUTED,
                            label_brief(ui->readout.stats.at[stat]).text);
    }
    return side;
}

static Sentence caption_of(const Ui *ui) {
    const World *world = ui->world;
    const Charting *charting = &ui->charting;
    const uint32_t stat = (uint32_t)charting->stat;
    const char *help = world->kind->stats[stat].help;
    if (charting->manner == PLOT_AGAINST && charting->against == charting->stat)
        return sentence_format("%s runs across. Now choose a stat to plot against it.",
                               stat_title(world, stat).text);
    if (charting->manner == PLOT_AGAINST)
        return sentence_format("↑ %s. The path brightens up to the latest, ●.",
                               stat_title(world, stat).text);
    if (charting->manner == PLOT_BY_SPECIES && stat_goes_by_species(world, stat))
        return sentence_format("%s, by species", help);
    return sentence_format(
        "%s: %s%s", help, label_figure(ui->readout.stats.at[stat]).text,
        charting->manner == PLOT_BY_SPECIES ? ". This one is not kept by species." : "");
}

static void draw_plot(Pane pane, const Ui *ui) {
    const World *world = ui->world;
    const Charting *charting = &ui->charting;
    const uint32_t chosen = (uint32_t)charting->stat;
    const Pane plot = pane_part(pane, 0, 0, pane.width, pane.height - 1);
    Traces traces = {.span = instruments_span(ui), traces_slices(pane)};
    if (charting->manner == PLOT_AGAINST) {
        traces_add(&traces, world, chosen);
        traces_add(&traces, world, (uint32_t)charting->against);
        traces_draw_against(pane, &traces);
        traces_free(&traces);
        return;
    }
    if (charting->manner == PLOT_BY_SPECIES && stat_goes_by_species(world, chosen))
        traces_add_species(&traces, world, chosen);
    const bool together = charting->manner == PLOT_TOGETHER && charting->kept_count > 0;
    for (uint32_t place = 0; together && place < charting->kept_count; place++)
        traces_add(&traces, world, (uint32_t)charting->kept[place]);
    if (together && place_of(charting, charting->stat) == charting->kept_count)
        traces_add(&traces, world, chosen);
    if (traces.count > 0)
        traces_draw(plot, &traces);
    else
        chart_draw(plot, &world->history, chosen, traces.span, pane_colour(pane, ROLE_ACCENT));
    instruments_draw_axis(
        pane_part(pane, CHART_SCALE_WIDTH, pane.height - 1, pane.width - CHART_SCALE_WIDTH, 1),
        traces.span);
    traces_free(&traces);
}

static void draw(void *scroll, const Ui *ui, Pane pane) {
    const int32_t side = draw_list(pane, scroll, ui);
    const Pane right = pane_part(pane, side + 1, 0, pane.width - side - 1, pane.height);
    const int32_t top = widget_paragraph(
        pane_part(right, CHART_SCALE_WIDTH, 0, right.width - CHART_SCALE_WIDTH, right.height),
        ROLE_TEXT, caption_of(ui).text);
    draw_plot(pane_part(right, 0, top, right.width, right.height - top), ui);
}

static void keep_or_drop(Ui *ui) {
    _Static_assert((int)MOST_KEPT_STATS < (int)MOST_TRACES, "the chosen one needs a trace too");
    Charting *charting = &ui->charting;
    const uint32_t place = place_of(charting, charting->stat);
    charting->manner = PLOT_TOGETHER;
    if (place < charting->kept_count)
        memmove(charting->kept + place, charting->kept + place + 1,
                (--charting->kept_count - place) * sizeof *charting->kept);
    else if (charting->kept_count < MOST_KEPT_STATS)
        charting->kept[charting->kept_count++] = charting->stat;
    else
        ui_notify(ui, ROLE_WARNING, "No more can be kept; Enter on one with a * drops it");
}

static void flip(Charting *charting, PlotManner manner) {
    charting->manner = charting->manner == manner ? PLOT_TOGETHER : manner;
    charting->against = charting->stat;
}

static bool key(void *state, Ui *ui, const Input *input) {
    (void)state;
    Charting *charting = &ui->charting;
    if (key_is(input, "Enter"))
        keep_or_drop(ui);
    else if (key_is(input, "x"))
        flip(charting, PLOT_AGAINST);
    else if (key_is(input, "s"))
        flip(charting, PLOT_BY_SPECIES);
    else if (!instruments_key(ui, input) && !key_moves_row(input, &charting->stat))
        return false;
    charting->stat = min_i32(charting->stat, (int32_t)ui->world->kind->stat_count - 1);
    return true;
}

const Panel charts_page = {.tab = "Charts",
                           .hints = "↑↓=stat|Enter=keep|s=by species|x=against|+ "
                                    "-=zoom|←→=time|0=whole run|Tab=next page|Esc=back",
                           .state_size = sizeof(int32_t),
                           .draw = draw,
                           .key = key};
