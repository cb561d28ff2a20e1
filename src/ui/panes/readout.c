#include "panes.h"

#include "ui/subjects/selection.h"

/* Seconds. Figures that change faster are no easier to read. */
#define COUNTING_INTERVAL 0.9

void readout_take(Ui *ui) {
    Readout *readout = &ui->readout;
    selection_inspect(ui);
    if (!ui->stale.panes && ui->now < readout->due)
        return;
    readout->due = ui->now + COUNTING_INTERVAL;
    if (session_is_forked(ui->session)) {
        const ForkState fork = session_fork_state(ui->session);
        differences_take(&readout->differences, &fork);
        readout->stats = readout->differences.stats[fork.faced];
    } else {
        readout->stats = world_measure(ui->world);
    }
    if (ui->world->kind->species != NULL) {
        census_take(&readout->census, ui->world, ui->now);
        if (ui->world->kind->portraits != NULL)
            featured_look(&readout->featured, &readout->census, ui->world, &ui->camera);
        clades_keep_up(&readout->clades, ui->world);
    }
}
