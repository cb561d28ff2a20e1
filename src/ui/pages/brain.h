#pragma once

#include "ui/panel.h"

extern const Panel brain_page;

typedef enum { BRAIN_CIRCUIT, BRAIN_WEIGHTS } BrainView;

/* Shows the page in that view, or closes it if it shows that already. */
void brain_page_toggle(Ui *ui, BrainView view);
