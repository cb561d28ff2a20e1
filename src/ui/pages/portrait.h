#pragma once

#include "ui/panel.h"

extern const Panel portrait_page;

/* Parents and grandparents. Returns the rows used. */
int32_t pedigree_draw(Pane pane, const Pedigree *pedigree);
