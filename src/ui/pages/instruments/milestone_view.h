#pragma once

/* What the story and the summary both show of a milestone. */

#include "ui/panel.h"

#include "termarium/world/instruments/story.h"

/* One cell that shows its kind. */
void milestone_draw_mark(Pane pane, const Milestone *milestone);
/* Side by side, or one over the other in a tall pane. */
void milestone_draw_pictures(const Ui *ui, Pane pane, const Milestone *milestone);
/* With its headline in bold. Returns the rows that it needs. */
int32_t milestone_draw_text(Pane pane, const Milestone *milestone, Role role);
/* Goes back to just before it. */
void milestone_visit(Ui *ui, const Milestone *milestone);
