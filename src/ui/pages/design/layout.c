/* The design page: a list to change at the left, and at the right the animal and what it comes to.
 */
#include "layout.h"

#include "ui/widgets/cards.h"

/* In seconds. In a paused world it swims only so long after a key, and then costs nothing. */
#define SWIMS_FOR 60.0
#define STROKES_A_SECOND 1.2

enum {
    LIST_WIDTH = 28,
    VALUE_COLUMN = 9,
    HEADING_WIDTH = 10,
    LEAST_SIDE_WIDTH = 24,
    LEAST_PICTURE_ROWS = 4,
    /* A larger one would fill a slow link as it swims. */
    MOST_PICTURE_ROWS = 28,
    USUAL_LINES = APPRAISAL_LINES + 1,
    /* On a tall screen, the trial stays close to the figures. */
    MOST_BODY_ROWS = MOST_PICTURE_ROWS + USUAL_LINES + 1,
    SPECKS = 14
};

bool workbench_swims(const Workbench *bench, const Ui *ui) {
    return !ui_shows(ui, DISPLAY_REDUCED_MOTION) &&
           (!ui->pace.paused || ui->now < bench->touched + SWIMS_FOR);
}

/* The chosen one is between arrows, to show that they change it. */
static void draw_value(Pane row, const char *name, const char *value, Rgb colour, bool turns) {
    pane_text(row, 0, 0, ROLE_MUTED, "%s", name);
    pane_text(row, VALUE_COLUMN, 0, ROLE_ACCENT, "%s", turns ? "◂" : "");
    const int32_t end = pane_write(row, VALUE_COLUMN + 2, 0, colour, value);
    pane_text(row, end + 1, 0, ROLE_ACCENT, "%s", turns ? "▸" : "");
}

static void draw_dial(const Ui *ui, Pane row, const Dial *dial, bool chosen) {
    const PortraitAbility *portraits = ui->world->kind->portraits;
    if (dial->shape == DIAL_HABIT) {
        const bool on = dial->amount != 0;
        pane_text(row, pane_text(row, 1, 0, on ? ROLE_POSITIVE : ROLE_MUTED, on ? "[x] " : "[ ] "),
                  0, on || chosen ? ROLE_TEXT : ROLE_MUTED, "%s", dial->name.text);
    } else if (dial->shape == DIAL_HUE) {
        draw_value(row, dial->name.text, label_format("● %.0f°", dial->amount).text,
                   portraits->colour(ui->world, row.theme, ROLE_GRAZER, dial->amount), chosen);
    } else {
        draw_value(row, dial->name.text, dial->value.text, pane_colour(row, ROLE_TEXT), chosen);
    }
    if (dial->shape == DIAL_PART)
        pane_text_right(row, row.width - 1, 0, ROLE_TEXT, label_format("%.1f", dial->amount).text);
}

/* With room to spare, the parts and the brain each have a gap before them. */
static int32_t line_of(const Workbench *bench, int32_t row, bool spaced) {
    const Dial *dial = workbench_dial(bench, row);
    const int32_t gaps =
        row >= workbench_brain_row(bench) ? 2 : dial != NULL && dial->shape == DIAL_PART;
    return row + spaced * gaps;
}

static void draw_list(Workbench *bench, const Ui *ui, Pane pane) {
    const int32_t rows = workbench_rows(bench);
    const bool spaced = line_of(bench, rows - 1, true) < pane.height;
    const Pane list = widget_scrolled(pane, &bench->scroll, line_of(bench, bench->now.row, spaced),
                                      line_of(bench, rows - 1, spaced) + 1);
    for (int32_t index = 0; index < rows; index++) {
        const bool chosen = index == bench->now.row;
        const Pane row = widget_list_row(list, line_of(bench, index, spaced), chosen);
        const Dial *dial = workbench_dial(bench, index);
        const Rgb colour = pane_colour(row, ROLE_TEXT);
        if (dial != NULL)
            draw_dial(ui, row, dial, chosen);
        else if (index == NAME_ROW)
            draw_value(row, "Name", bench->now.name.text, colour, false);
        else
            draw_value(row, "Brain", bench->now.brain.text, colour, chosen);
    }
}

/* They drift past at its speed. */
static void paint_specks(Pane pane, Canvas *canvas, double travelled, Figure *figure) {
    Rng rng = {1};
    figure_restart(figure, 1);
    for (uint32_t speck = 0; speck < SPECKS; speck++) {
        const double along = rng_unit(&rng) - travelled * rng_between(&rng, 0.5f, 1);
        const Point place = {floorf((float)(along - floor(along)) * (float)canvas->width) + 0.5f,
                             floorf(rng_unit(&rng) * (float)canvas->height) + 0.5f};
        figure_ellipse(figure, paint_flat(pane_colour(pane, ROLE_MUTED), 0.8f), place,
                       (Point){0.6f, 0.6f});
    }
    figure_paint(figure, (Placement){.right = {1, 0}, .down = {0, 1}}, canvas);
}

static void draw_animal(const Workbench *bench, const Ui *ui, Pane pane) {
    const World *world = ui->world;
    const double time = workbench_swims(bench, ui) ? ui->now : 0;
    Canvas *canvas = card_canvas(world, pane, CARD_PLAIN);
    const Point middle = {(float)canvas->width / 2, (float)canvas->height / 2};
    const float share = lerp(0.72f, 0.96f, sqrtf(bench->appraisal.bulk));
    const Bounds frame = {{middle.x * (1 - share), middle.y * (1 - share)},
                          {middle.x * (1 + share), middle.y * (1 + share)}};
    Figure figure = {0};
    paint_specks(pane, canvas, 0.3 * time * bench->appraisal.pace, &figure);
    /* It is placed as it lies at rest, so that its strokes do not shake the frame. */
    const Placement placement = portrait_frame(world, pane.theme, bench->now.genes, frame, &figure);
    figure_restart(&figure, placement.right.x);
    world->kind->design->build(world, pane.theme, bench->now.genes,
                               (float)fmod(time * STROKES_A_SECOND, 600), &figure);
    figure_paint(&figure, placement, canvas);
    figure_free(&figure);
    pane_show_canvas(pane);
}

/* Returns the rows that it takes. */
static int32_t draw_appraisal(const Appraisal *appraisal, Pane pane) {
    int32_t y = 0;
    for (uint32_t line = 0; line < APPRAISAL_LINES; line++) {
        pane_text(pane, 0, y, ROLE_ACCENT, "%s", appraisal->lines[line].heading);
        y += widget_paragraph(
            pane_part(pane, HEADING_WIDTH, y, pane.width - HEADING_WIDTH, pane.height - y),
            ROLE_TEXT, appraisal->lines[line].text.text);
    }
    return y;
}

static void draw_side(const Workbench *bench, const Ui *ui, Pane pane) {
    const int32_t needed =
        draw_appraisal(&bench->appraisal, pane_measuring(pane.sheet, pane.theme, pane.width));
    const int32_t spare = pane.height - max_i32(needed, USUAL_LINES);
    const int32_t picture = spare >= LEAST_PICTURE_ROWS ? min_i32(spare, MOST_PICTURE_ROWS) : 0;
    if (picture > 0)
        draw_animal(bench, ui, pane_part(pane, 0, 0, pane.width, picture));
    if (needed <= pane.height)
        draw_appraisal(&bench->appraisal, pane_part(pane, 0, picture, pane.width, needed));
}

static Sentence row_help(const Workbench *bench) {
    const Dial *dial = workbench_dial(bench, bench->now.row);
    if (dial != NULL)
        return sentence_format("%s", dial->help);
    if (bench->now.row == NAME_ROW)
        return sentence_format("The story will follow its line under this name.");
    if (bench->now.donor_name.text[0] != '\0')
        return sentence_format("The brain of %s, with the habits marked and maybe others.",
                               bench->now.donor_name.text);
    return sentence_format("Take the brain of a living creature, or switch habits on below.");
}

static const char *row_keys(const Workbench *bench) {
    const Dial *dial = workbench_dial(bench, bench->now.row);
    if (bench->now.row == NAME_ROW)
        return "↑↓=choose|Enter=name it|a=add a segment|b=start from blank";
    if (dial != NULL && dial->shape == DIAL_PART)
        return "↑↓=choose|←→=organ|+ -=resize|a=add a segment|d=remove it";
    if (dial != NULL && dial->shape == DIAL_HABIT)
        return "↑↓=choose|Enter=switch on or off|a=add a segment|b=start from blank";
    return "↑↓=choose|←→=change|a=add a segment|b=start from blank";
}

/* Returns the rows that it takes. */
static int32_t draw_report(const Workbench *bench, Pane pane) {
    static const Role roles[] = {ROLE_TEXT, ROLE_WARNING, ROLE_TEXT, ROLE_POSITIVE};
    const TryoutReport *report = &bench->report;
    if (report->text.text[0] == '\0')
        return 0;
    widget_heading(
        pane, "Trial in a copy of this world",
        bench->tryout != NULL
            ? (report->fared == FARED_UNKNOWN ? "running" : "now running a copy without it")
        : bench->changed_since_report ? "t tries it as it is now"
                                      : NULL,
        false);
    return 1 + widget_paragraph(pane_part(pane, 0, 1, pane.width, pane.height - 1),
                                roles[report->fared], report->text.text);
}

void workbench_draw(Workbench *bench, const Ui *ui, Pane pane) {
    const Pane probe = pane_measuring(pane.sheet, pane.theme, pane.width);
    const Sentence help = row_help(bench);
    const int32_t report = min_i32(draw_report(bench, probe), pane.height - 2);
    const int32_t helping = widget_paragraph(probe, ROLE_MUTED, help.text) + 1;
    const int32_t foot = report + (2 * (report + helping) <= pane.height ? helping : 0);
    const Pane body =
        pane_part(pane, 0, 1, pane.width, min_i32(pane.height - 1 - foot, MOST_BODY_ROWS));
    const int32_t side = pane.width - LIST_WIDTH - 2;
    widget_heading(pane, "Design", portrait_describe(ui->world, bench->now.genes).text, true);
    draw_list(bench, ui, pane_part(body, 0, 0, LIST_WIDTH, body.height));
    if (side >= LEAST_SIDE_WIDTH)
        draw_side(bench, ui, pane_part(body, LIST_WIDTH + 2, 0, side, body.height));
    draw_report(bench, pane_part(pane, 0, 1 + body.height, pane.width, report));
    if (foot == report)
        return;
    widget_paragraph(pane_part(pane, 0, pane.height - helping, pane.width, helping - 1), ROLE_MUTED,
                     help.text);
    widget_hints(pane_row(pane, pane.height - 1), row_keys(bench));
}
