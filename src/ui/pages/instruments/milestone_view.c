#include "milestone_view.h"

#include "ui/actions/actions.h"
#include "ui/widgets/likeness.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_FOR_TWO = 19 };

void milestone_draw_mark(Pane pane, const Milestone *milestone) {
    static const struct {
        wchar_t mark;
        Role role;
    } looks[MILESTONE_KIND_COUNT] = {[MILESTONE_BEGINNING] = {L'·', ROLE_MUTED},
                                     [MILESTONE_HUNTERS] = {L'!', ROLE_PREDATOR},
                                     [MILESTONE_WAY_OF_LIFE] = {L'+', ROLE_POSITIVE},
                                     [MILESTONE_BODY] = {L'+', ROLE_ACCENT},
                                     [MILESTONE_RECORD] = {L'↑', ROLE_WARNING},
                                     [MILESTONE_INVASION] = {L'→', ROLE_WARNING},
                                     [MILESTONE_MASS_EXTINCTION] = {L'↓', ROLE_NEGATIVE},
                                     [MILESTONE_RECOVERY] = {L'↑', ROLE_POSITIVE},
                                     [MILESTONE_DYNASTY] = {L'●', ROLE_ACCENT},
                                     [MILESTONE_FALL] = {L'×', ROLE_NEGATIVE},
                                     [MILESTONE_TREND] = {L'~', ROLE_ACCENT},
                                     [MILESTONE_NAMED_LINE] = {L'*', ROLE_WARNING},
                                     [MILESTONE_NETWORK] = {L'●', ROLE_POSITIVE},
                                     [MILESTONE_BEHAVIOUR] = {L'!', ROLE_ACCENT},
                                     [MILESTONE_RADIATION] = {L'+', ROLE_WARNING},
                                     [MILESTONE_SPECIES] = {L'+', ROLE_POSITIVE},
                                     [MILESTONE_DIET] = {L'→', ROLE_POSITIVE},
                                     [MILESTONE_HABITAT] = {L'●', ROLE_WARNING},
                                     [MILESTONE_CYCLE] = {L'~', ROLE_PREDATOR},
                                     [MILESTONE_DEED] = {L'*', ROLE_WARNING},
                                     [MILESTONE_LIFE] = {L'+', ROLE_ACCENT}};
    pane_glyph(pane, 0, 0, pane_colour(pane, looks[milestone->kind].role),
               looks[milestone->kind].mark);
}

static void draw_picture(const Ui *ui, Pane pane, const Milestone *milestone, int32_t picture) {
    float *genes = milestone_genes(ui->world, milestone, (uint32_t)picture);
    likeness_draw(ui->world, pane, genes, CARD_PLAIN);
    free(genes);
}

void milestone_draw_pictures(const Ui *ui, Pane pane, const Milestone *milestone) {
    if (milestone->pictures == 0)
        return;
    if (milestone->pictures == 1 || pane.width < LEAST_FOR_TWO) {
        draw_picture(ui, pane, milestone, (int32_t)milestone->pictures - 1);
        return;
    }
    const bool stacked = pane.width < 3 * pane.height;
    const int32_t width = stacked ? pane.width : (pane.width - 1) / 2;
    const int32_t height = stacked ? (pane.height - 1) / 2 : pane.height;
    for (int32_t after = 0; after < 2; after++)
        draw_picture(ui,
                     pane_part(pane, after * (pane.width - width), after * (pane.height - height),
                               width, height),
                     milestone, after);
    pane_glyph(pane, stacked ? width / 2 : width, stacked ? height : height / 2,
               pane_colour(pane, ROLE_ACCENT), stacked ? L'↓' : L'→');
}

int32_t milestone_draw_text(Pane pane, const Milestone *milestone, Role role) {
    const char *colon = strstr(milestone->text, ": ");
    const int32_t rows = widget_paragraph(pane, role, sentence_format("%s.", milestone->text).text);
    if (colon != NULL)
        widget_paragraph(
            pane_bold(pane), ROLE_TEXT,
            sentence_format("%.*s:", (int)(colon - milestone->text), milestone->text).text);
    return rows;
}

void milestone_visit(Ui *ui, const Milestone *milestone) {
    const Label tick = label_format("%" PRIu64, milestone->from);
    ui_perform(ui, do_rewind, tick.text);
    /* If that moment is out of reach, the reader keeps their place. */
    if (session_replaying(ui->session))
        ui->page = NULL;
}
