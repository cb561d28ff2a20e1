#pragma once

/* Recording the screen as a cast, which may start and stop at any time. */

#include "ui/ui.h"

static inline bool recording_is_on(const Ui *ui) {
    return ui->recording.cast.stream != NULL;
}

/* Takes over an output that is in place. It begins with the screen's next clearing. */
void recording_start(Ui *ui, const Output *output);
/* Stops, with a notice, if the frame cannot be written. */
void recording_add_frame(Ui *ui, const Buffer *bytes, double now);
/* Hands the output, if there is one, to the caller to finish. */
Output recording_stop(Ui *ui);
