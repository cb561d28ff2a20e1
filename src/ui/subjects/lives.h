#pragma once

#include "ui/ui.h"

/* Tells the latest death in the followed family, or a named line's fate, when there is time to. */
void lives_tell(Ui *ui);
/* Names the selection in the picture, with its young and its latest meal; and for a moment the one
 * that it took over from, with the killer. */
void lives_caption(const Ui *ui, Captions *captions);

typedef struct {
    Sentence descent; /* such as "Pipo, child of Marus" */
    Label note;       /* why it was picked, or how long its family has been followed; or empty */
} Introduction;

/* Of the selection, in a world with no names of its own. */
Introduction lives_introduce(const Ui *ui);
