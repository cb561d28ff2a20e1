#include "recording.h"

#include "termarium/base/clock.h"

void recording_start(Ui *ui, const Output *output) {
    output_abandon(&ui->recording.output);
    ui->recording = (Recording){*output, {.stream = output->stream}};
}

void recording_add_frame(Ui *ui, const Buffer *bytes, double now) {
    cast_frame(&ui->recording.cast, bytes, now);
    if (recording_is_on(ui) && !output_flush(&ui->recording.output)) {
        ui_notify(ui, ROLE_WARNING, "The recording has stopped: it cannot be written");
        ui->recording.cast = (Cast){0};
    }
}

Output recording_stop(Ui *ui) {
    cast_end(&ui->recording.cast, clock_now());
    const Output output = ui->recording.output;
    ui->recording = (Recording){0};
    return output;
}
