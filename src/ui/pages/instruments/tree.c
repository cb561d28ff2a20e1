/* The tree of life: a line for each living species and its ancestry, or for every species. */
#include "instruments.h"

#include "ui/pages/species_picker.h"
#include "ui/widgets/species_card.h"

#include "termarium/world/guide/limbs.h"

enum {
    LABEL_WIDTH = 20,
    FOLDED_WIDTH = 12,
    ROOMY_FROM = 100,
    PICTURED_PITCH = 3,
    WIDEST_PITCH = 6
};

typedef struct {
    int32_t scroll;
    bool unfolded;
} Tree;

typedef struct {
    const World *world;
    Limbs limbs;
    Pane pane;
    TickSpan span;
    int32_t pitch;  /* rows for each line; with more than one, names stand above the ancestors */
    int32_t margin; /* columns at the left, for portraits */
} Plot;

static int32_t column_of(const Plot *plot, uint64_t tick) {
    const double share = ((double)tick - plot->span.from) / (plot->span.to - plot->span.from);
    return (int32_t)floor(clamp_d(share * (plot->pane.width - 1), -1, plot->pane.width));
}

static int32_t row_of(const Plot *plot, int32_t line) {
    return line * plot->pitch + plot->pitch / 2;
}

static Rgb colour_of(const Plot *plot, const Species *species) {
    return rgb_mix(plot->pane.back, species_colour(plot->world, plot->pane.theme, species),
                   species_alive(species) ? 1 : 0.6f);
}

/* However brief a life, it has a column of its own. */
static int32_t end_of(const Plot *plot, const Limb *limb) {
    const int32_t start = column_of(plot, limb->species->branched);
    return max_i32(column_of(plot, limb->end), start + (start >= 0));
}

static void draw_stem(const Plot *plot, const Limb *limb) {
    const bool alive = species_alive(limb->species);
    const Rgb colour = colour_of(plot, limb->species);
    const int32_t y = row_of(plot, limb->line);
    const int32_t start = column_of(plot, limb->species->branched);
    const int32_t end = end_of(plot, limb);
    const Label name = species_name(limb->species);
    for (int32_t x = start + 1; x < end; x++)
        pane_glyph(plot->pane, x, y, colour, alive ? L'━' : L'─');
    if (!limb->last && text_width(name.text) + 3 < end - max_i32(start, 0))
        pane_write(plot->pane, max_i32(start, 0) + 2, y - (plot->pitch > 1), colour, name.text);
}

/* From the bottom up, so that the corner of one child is not lost under the next one's line. */
static void draw_joint(const Plot *plot, const Limb *limb) {
    const Rgb colour = colour_of(plot, limb->species);
    const int32_t x = column_of(plot, limb->species->branched);
    const int32_t y = row_of(plot, limb->line);
    const bool drops = limb->parent_line >= 0 && limb->parent_line != limb->line;
    const Species *parent = lineage_find(&plot->world->lineage, limb->species->parent);
    pane_glyph(plot->pane, x, y, colour, drops ? L'└' : L'○');
    for (int32_t above = y - 1; drops && above > row_of(plot, limb->parent_line); above--)
        pane_glyph(plot->pane, x, above, colour, L'│');
    if (drops)
        pane_glyph(plot->pane, x, row_of(plot, limb->parent_line), colour_of(plot, parent), L'┬');
}

static void draw_plot(const Plot *plot) {
    const Limbs *limbs = &plot->limbs;
    for (uint32_t limb = 0; limb < limbs->limb_count; limb++)
        draw_stem(plot, &limbs->limbs[limb]);
    for (const Twig *twig = limbs->twigs; twig < limbs->twigs + limbs->twig_count; twig++) {
        if (twig->line >= 0)
            pane_text(plot->pane, column_of(plot, twig->branched), row_of(plot, twig->line),
                      ROLE_MUTED, "×");
    }
    for (uint32_t limb = limbs->limb_count; limb-- > 0;)
        draw_joint(plot, &limbs->limbs[limb]);
    /* Last of all, or a twig that died lately would pass for the end of a living line. */
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++) {
        if (limb->last)
            pane_glyph(plot->pane, end_of(plot, limb), row_of(plot, limb->line),
                       colour_of(plot, limb->species), species_alive(limb->species) ? L'●' : L'×');
    }
}

static void draw_label(const Plot *plot, Pane list, const Limb *limb, bool chosen) {
    const int32_t y = row_of(plot, limb->line);
    const uint32_t folded = limbs_folded_into(&plot->limbs, limb->line);
    const float *form = profile_form(plot->world, limb->species->id, FORM_LATEST);
    const Pane names = pane_part(list, plot->margin, 0, LABEL_WIDTH - 1, list.height);
    if (plot->margin > 0 && form != NULL)
        form_draw(plot->world, form,
                  pane_part(list, 0, limb->line * plot->pitch, plot->margin, plot->pitch),
                  CARD_ASIDE);
    species_draw_label(widget_list_row(names, y, chosen), limb->species);
    if (folded > 0 && list.width >= ROOMY_FROM)
        pane_text_right(list, list.width, y, ROLE_MUTED, label_format("%u extinct", folded).text);
}

static void draw_labels(const Plot *plot, Pane list, int32_t chosen) {
    const Limbs *limbs = &plot->limbs;
    const uint32_t lost = limbs_folded_into(limbs, -1);
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++) {
        if (limb->last)
            draw_label(plot, list, limb, limb->line == chosen);
    }
    if (lost > 0)
        pane_text(list, plot->margin + 1, list.height - 1, ROLE_MUTED,
                  "and %u extinct, of lines that died out", lost);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Tree *tree = state;
    Plot plot = {ui->world, limbs_lay_out(ui->world, !tree->unfolded),
                 .span = instruments_span(ui)};
    const Limbs *limbs = &plot.limbs;
    const int32_t foot = limbs_folded_into(limbs, -1) > 0;
    const bool roomy = pane.width >= ROOMY_FROM;
    const bool pictured = roomy && ui->world->kind->portraits != NULL;
    int32_t chosen = -1;
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++)
        chosen = limb->species->id == ui->selection.species ? limb->line : chosen;
    plot.pitch = clamp_i32((pane.height - 2 - foot) / max_i32(limbs->lines, 1), 1,
                           pictured ? WIDEST_PITCH : 2);
    plot.margin = plot.pitch >= PICTURED_PITCH ? 3 * plot.pitch : 0;
    const Pane list =
        widget_scrolled(pane_part(pane, 0, 0, pane.width, pane.height - 2), &tree->scroll,
                        chosen < 0 ? -1 : row_of(&plot, chosen), limbs->lines * plot.pitch + foot);
    const int32_t left = plot.margin + LABEL_WIDTH;
    const int32_t width = list.width - left - (roomy && limbs->twig_count > 0 ? FOLDED_WIDTH : 0);
    plot.pane = pane_part(list, left, 0, width, list.height);
    draw_plot(&plot);
    draw_labels(&plot, list, chosen);
    if (limbs->lines == 0)
        pane_text(pane, 1, 1, ROLE_MUTED, "No species has reached %d members yet.",
                  ESTABLISHED_MEMBERS);
    instruments_draw_axis(pane_part(pane, left, pane.height - 2, width, 1), plot.span);
    species_describe(ui, pane_row(pane, pane.height - 1));
    limbs_free(&plot.limbs);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Tree *tree = state;
    if (!key_is(input, "x"))
        return instruments_key(ui, input) || species_picker_key(ui, input, !tree->unfolded);
    tree->unfolded = !tree->unfolded;
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    (void)ui;
    return ((const Tree *)state)->unfolded ? "↑↓=species|x=fold the extinct|G=its card|Enter=find "
                                             "one|+ -=zoom|←→=time|Tab=next page|Esc=back"
                                           : "↑↓=species|x=show the extinct|G=its card|Enter=find "
                                             "one|+ -=zoom|←→=time|Tab=next page|Esc=back";
}

const Panel tree_page = {
    .tab = "Tree", .changing_hints = hints, .state_size = sizeof(Tree), .draw = draw, .key = key};
