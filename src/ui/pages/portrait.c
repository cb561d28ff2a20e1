/* The selected creature, large, with its pedigree and where each gene came from. */
#include "portrait.h"

#include "ui/widgets/likeness.h"

#include "termarium/world/genetics/live_traits.h"

#include <string.h>

enum { GENES_WIDTH = 30, FOOT_ROWS = 4, TWO_COLUMNS_FROM = 150 };

typedef struct {
    int32_t scroll;
    bool bare; /* the genes are hidden */
} Portrait;

static const struct {
    wchar_t mark;
    Role role;
    const char *meaning;
} origins[ORIGIN_COUNT] = {[ORIGIN_WILD] = {L' ', ROLE_MUTED, NULL},
                           [ORIGIN_FIRST_PARENT] = {L'1', ROLE_ACCENT, NULL},
                           [ORIGIN_SECOND_PARENT] = {L'2', ROLE_NEGATIVE, NULL},
                           [ORIGIN_BLENDED] = {L'~', ROLE_TEXT, "a blend"},
                           [ORIGIN_MUTATED] = {L'*', ROLE_WARNING, "mutated"}};

static int32_t draw_mark(Pane pane, int32_t x, int32_t y, Origin origin) {
    return 1 +
           pane_glyph(pane, x, y, pane_colour(pane, origins[origin].role), origins[origin].mark);
}

int32_t pedigree_draw(Pane pane, const Pedigree *pedigree) {
    int32_t y = 0;
    for (uint32_t parent = 0; parent < 2; parent++) {
        const Label *elders = &pedigree->forebears[2 + 2 * parent];
        if (pedigree->forebears[parent].text[0] == '\0')
            continue;
        int32_t x = draw_mark(pane, 0, y, ORIGIN_FIRST_PARENT + parent);
        x = pane_text(pane, x, y, ROLE_TEXT, "%s", pedigree->forebears[parent].text);
        if (elders[0].text[0] != '\0')
            pane_text(pane, x, y, ROLE_MUTED, ", of %s%s%s", elders[0].text,
                      elders[1].text[0] != '\0' ? " and " : "", elders[1].text);
        y++;
    }
    if (y == 0)
        pane_text(pane, 0, y++, ROLE_MUTED,
                  pedigree->generation == 0 ? "Caught in the wild" : "Its parents are unknown");
    return y;
}

typedef struct {
    Specimen specimen;
    const Pedigree *pedigree; /* NULL unless it is bred by hand */
} Subject;

static Label gene_value(const Trait *trait, float value) {
    if (trait->choices != NULL)
        return label_format("%s", trait->choices[(uint32_t)value]);
    const float range = trait->high - trait->low;
    return label_format("%.*f", trait_is_whole(trait) || range > 20 ? 0 : range > 2 ? 1 : 2, value);
}

static void draw_gene(Pane row, const Trait *trait, float value, Origin origin) {
    const int32_t x = draw_mark(row, 0, 0, origin);
    widget_figure(pane_part(row, x, 0, row.width - x, 1), trait_label(trait).text,
                  gene_value(trait, value).text);
    if (trait->shape == TRAIT_HUE)
        pane_glyph(row, row.width - 5, 0,
                   theme_recolour(row.theme, rgb_from_hsl(value, 0.85f, 0.6f)), L'●');
}

static bool starts_group(Traits traits, uint32_t gene) {
    const char *group = traits.rows[gene].group;
    const char *before = gene > 0 ? traits.rows[gene - 1].group : NULL;
    return group != NULL && (before == NULL || strcmp(group, before) != 0);
}

static Pane gene_row(Pane pane, int32_t line, int32_t depth) {
    return pane_part(pane, line / depth * (GENES_WIDTH + 2), line % depth, GENES_WIDTH, 1);
}

/* Down each column of `depth` lines in turn. Returns how many lines there are. */
static int32_t draw_genes(Pane pane, const World *world, const Subject *subject, int32_t depth) {
    const LiveTraits live = live_traits_of(world, subject->specimen.genome.values);
    const Traits traits = live.all;
    int32_t line = 0;
    for (uint32_t index = 0; index < live.count; index++) {
        const uint32_t gene = live.genes[index];
        if (starts_group(traits, gene))
            widget_subheading(gene_row(pane, line++, depth), traits.rows[gene].group);
        draw_gene(gene_row(pane, line++, depth), &traits.rows[gene],
                  subject->specimen.genome.values[gene],
                  subject->pedigree != NULL ? (Origin)subject->pedigree->origins[gene]
                                            : ORIGIN_WILD);
    }
    return line;
}

/* As many as the pane holds whole. */
static Sentence habits_within(const Inspection *inspection, Pane pane) {
    const Pane probe = pane_measuring(pane.sheet, pane.theme, pane.width);
    Sentence habits = {{0}};
    for (uint32_t habit = 0; habit < inspection->habit_count; habit++) {
        const Sentence longer = sentence_format("%s%s%s", habits.text, habit > 0 ? " · " : "",
                                                inspection->habits[habit]);
        if (widget_paragraph(probe, ROLE_MUTED, longer.text) > pane.height)
            break;
        habits = longer;
    }
    return habits;
}

static void draw_picture(const Ui *ui, Pane pane, const Subject *subject) {
    const float *genes = subject->specimen.genome.values;
    const Pedigree *pedigree = subject->pedigree;
    const Pane foot = pane_part(pane, 0, pane.height - FOOT_ROWS, pane.width, FOOT_ROWS);
    likeness_draw(ui->world, pane_part(pane, 0, 0, pane.width, pane.height - FOOT_ROWS), genes,
                  CARD_PLAIN);
    int32_t x = pane_text(foot, 0, 0, ROLE_ACCENT, "%s", portrait_describe(ui->world, genes).text);
    const Pane rest = pedigree == NULL ? pane_part(foot, 0, 1, foot.width, FOOT_ROWS - 1)
                                       : pane_part(foot, x + 2, 0, foot.width - x - 2, 1);
    widget_paragraph(rest, ROLE_MUTED, habits_within(&ui->readout.inspection, rest).text);
    if (pedigree == NULL)
        return;
    const int32_t y = 1 + pedigree_draw(pane_part(foot, 0, 1, foot.width, 2), pedigree);
    x = 0;
    for (Origin origin = ORIGIN_BLENDED; pedigree->generation > 0 && origin < ORIGIN_COUNT;
         origin++)
        x = pane_text(foot, draw_mark(foot, x, y, origin), y, ROLE_MUTED, "%s  ",
                      origins[origin].meaning);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Portrait *portrait = state;
    if (ui->selection.id == NOBODY) {
        widget_heading(pane, "Portrait", NULL, true);
        widget_hints(pane_row(pane, 2), "n=selects someone");
        return;
    }
    const World *world = ui->world;
    const BreedingAbility *breeding = world->kind->breeding;
    Subject subject = {specimen_of(world, ui->selection.index),
                       breeding != NULL ? breeding->pedigree(world, ui->selection.index) : NULL};
    const Pane body = pane_part(pane, 0, 1, pane.width, pane.height - 1);
    const int32_t columns =
        portrait->bare || pane.width < 2 * GENES_WIDTH ? 0 : 1 + (pane.width >= TWO_COLUMNS_FROM);
    const int32_t width = body.width - columns * (GENES_WIDTH + 2);
    widget_heading(pane, subject.specimen.name.text, ui->readout.title.text, true);
    draw_picture(ui, pane_part(body, 0, 0, width, body.height), &subject);
    if (columns > 0) {
        const int32_t lines =
            draw_genes(pane_measuring(pane.sheet, pane.theme, 0), world, &subject, 1);
        const int32_t depth = max_i32((lines + columns - 1) / columns, 1);
        draw_genes(
            widget_scrolled(pane_part(body, width + 2, 0, body.width - width - 2, body.height),
                            &portrait->scroll, -1, depth),
            world, &subject, depth);
    }
    genome_free(&subject.specimen.genome);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Portrait *portrait = state;
    (void)ui;
    if (!key_is(input, "Enter"))
        return key_moves_row(input, &portrait->scroll);
    portrait->bare = !portrait->bare;
    return true;
}

static void reopen(void *state) {
    Portrait *portrait = state;
    portrait->scroll = 0;
}

static const char *hints(const void *state, const Ui *ui) {
    (void)state;
    return ui->world->kind->names != NULL
               ? "n N=next, previous|↑↓=genes|Enter=hide or show "
                 "them|r=name|y=keep|S=picture|Esc=back"
               : "n N=next, previous|↑↓=genes|Enter=hide or show them|y=keep|S=picture|Esc=back";
}

const Panel portrait_page = {.changing_hints = hints,
                             .state_size = sizeof(Portrait),
                             .reopen = reopen,
                             .draw = draw,
                             .key = key};
