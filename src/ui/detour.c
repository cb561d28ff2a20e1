#include "detour.h"

#include "opening.h"
#include "panel.h"
#include "ui/actions/actions.h"

void detour_follow(Ui *ui) {
    const DetourKind kind = session_state(ui->session).detour.kind;
    if (kind == ui->detour.kind)
        return;
    if (ui->detour.kind == DETOUR_NONE)
        ui->detour.own_pace = ui->pace;
    const Pace own = ui->detour.own_pace;
    /* Whatever paused a skip is worth a look. */
    const bool halted = ui->detour.kind == DETOUR_SKIP && ui->pace.paused;
    const double watchable = own.speed == SPEED_FLAT_OUT ? 1 : fmin(own.speed, 1);
    const double fast = ui->opening.running ? opening_speed(ui) : SPEED_FLAT_OUT;
    ui->pace = pace_start(kind == DETOUR_SKIP    ? fast
                          : kind == DETOUR_RERUN ? watchable
                                                 : own.speed,
                          ui->now);
    ui->pace.paused = kind == DETOUR_NONE && (own.paused || halted);
    ui->detour.kind = kind;
    if (kind != DETOUR_SKIP && ui->opening.running)
        opening_finish(ui);
    ui_touch(ui);
}

static Label time_skipped(const Ui *ui) {
    return label_time(ui->world->tick - session_state(ui->session).detour.from);
}

void detour_tell_of_skip(Ui *ui) {
    ui_notify(ui, ROLE_TEXT, "Skipped %s", time_skipped(ui).text);
    /* What has come of a fork is on show already. */
    if (session_is_forked(ui->session) || session_experiment(ui->session) != NULL)
        return;
    ui->page = NULL;
    ui->absence.missed =
        (Missed){session_state(ui->session).detour.from, "What you skipped", .owed = true};
}

bool detour_key(Ui *ui, const Input *key) {
    Session *session = ui->session;
    const DetourKind kind = session_state(session).detour.kind;
    bool used = key_is(key, "Esc");
    if (session_replaying(session)) {
        ui_notify(ui, ROLE_TEXT, "The replay is cancelled, and nothing has changed");
    } else if (kind == DETOUR_SKIP) {
        used |= ui->opening.running && key_is(key, "Enter");
        ui_notify(ui, ROLE_TEXT, "The skip is stopped after %s", time_skipped(ui).text);
    } else if (kind == DETOUR_RERUN && used && panels_active(ui) == NULL && !ui->crosshair.shown) {
        ui_perform(ui, do_present, "");
    } else {
        return false;
    }
    session_cancel(session);
    detour_follow(ui);
    return used;
}
