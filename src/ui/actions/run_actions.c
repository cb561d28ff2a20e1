/* Actions that keep a world, or leave it for another. */
#include "actions.h"

#include "settings.h"
#include "ui/panel.h"

#include "termarium/run/sizing.h"
#include "termarium/store/import/load.h"

#include <string.h>

/* Saves the world, or else warns once that leaving would lose it. */
static bool may_leave(Ui *ui, Error *error) {
    if (session_flush(ui->session, error) || session_has_copy(ui->session) ||
        ui_insists(ui, "leave"))
        return true;
    ui->pace.paused = true;
    text_append(error->message, sizeof error->message,
                ". ':save FILE' keeps it elsewhere; doing this again gives it up");
    return error_locate(error, "This world is NOT saved");
}

bool ui_start(Ui *ui, World *world, const char *what, Error *error) {
    return ui_start_named(ui, world, NULL, what, error);
}

bool ui_start_named(Ui *ui, World *world, const char *name, const char *what, Error *error) {
    if (!may_leave(ui, error)) {
        world_destroy(world);
        return false;
    }
    Session *session = ui->session;
    session_mark_leaving(session, what);
    const Label old = label_format("%s", session_run_name(session));
    const bool kept = session_state(session).has_saved;
    session_start(session, world, name);
    if (kept)
        session_add_news(session, "; '%s' is kept, and u goes back to it", old.text);
    ui->pace.paused = false;
    return true;
}

bool do_world(Ui *ui, const char *argument, Error *error) {
    const WorldKind *kind =
        catalogue_require(session_catalogue(ui->session), text_next_word(&argument).text, error);
    if (kind == NULL)
        return false;
    Recipe recipe = config_recipe(ui->config, kind, seed_fresh());
    if ((*argument != '\0' && !preset_apply(argument, &recipe, NULL, error)) ||
        !recipe_check_memory(&recipe, error))
        return false;
    if (*argument == '\0')
        recipe_size_to_machine(&recipe, ui->world->engine);
    return ui_start(ui, world_create(&recipe, ui->world->engine), "the change of world", error);
}

bool do_reset(Ui *ui, const char *argument, Error *error) {
    Recipe recipe = settings_recipe(ui);
    recipe.seed = seed_fresh();
    return (*argument == '\0' || seed_parse(argument, &recipe.seed, error)) &&
           ui_start(ui, world_create(&recipe, ui->world->engine), "the reset", error);
}

bool do_load(Ui *ui, const char *argument, Error *error) {
    Session *session = ui->session;
    Remarks remarks;
    World *world = world_load(path_typed(argument).text, session_catalogue(session),
                              ui->world->engine, &remarks, error);
    if (world == NULL || !ui_start(ui, world, "loading a file", error))
        return false;
    session_add_news(session, ".%s", remarks.text);
    return true;
}

bool do_save(Ui *ui, const char *argument, Error *error) {
    const FilePath path = path_typed(argument);
    if (*argument == '\0') {
        if (!session_flush(ui->session, error))
            return false;
        ui_notify(ui, ROLE_TEXT, "Saved the run '%s'", session_run_name(ui->session));
        return true;
    }
    if (!session_save_copy(ui->session, path.text, error))
        return false;

    ui_notify(ui, ROLE_TEXT, "Saved to %s", path.text);
    return true;
}

bool do_open(Ui *ui, const char *argument, Error *error) {
    if (!run_require(argument, error))
        return false;
    const bool watched = strcmp(argument, session_run_name(ui->session)) != 0 &&
                         run_holder(argument) == HOLDER_VIEWER;
    if (watched && !ui_insists(ui, label_format("take %s", argument).text))
        return error_fail(error, "'%s' is open in another terminal. Open it again to take it over",
                          argument);
    return may_leave(ui, error) &&
           (watched ? session_seize : session_open)(ui->session, argument, error);
}

bool do_rename(Ui *ui, const char *argument, Error *error) {
    const Panel *page = ui->page;
    const Label current = label_format("%s", session_run_name(ui->session));
    const bool renamed = page != NULL && page->rename != NULL
                             ? page->rename(panel_state(ui, page), ui, argument, error)
                             : session_rename(ui->session, current.text, argument, error);
    if (renamed)
        ui_notify(ui, ROLE_TEXT, "Renamed to '%s'", argument);
    return renamed;
}

bool do_undo(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    const char *outdated = session_undo_outdated(ui->session);
    if (outdated != NULL && !ui_insists(ui, "undo"))
        return error_fail(
            error, "Undo %s? What you have done since stays behind in this run. Undo again to go",
            outdated);
    return session_undo(ui->session, error);
}

bool do_detach(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    if (!session_state(ui->session).visiting && !session_is_forked(ui->session) &&
        session_is_lifeless(ui->session))
        return error_fail(error, "Everything has died, so there is nothing to go on with");
    if (!session_flush(ui->session, error))
        return error_locate(error, "It cannot go on in the background, since it is not saved");
    ui->wants.quit = ui->wants.detach = true;
    return true;
}

bool do_quit(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    ui->wants.quit = may_leave(ui, error);
    return ui->wants.quit;
}
