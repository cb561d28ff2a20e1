/* Actions that keep a world, or leave it for another. */
#include "actions.h"
#include "settings.h"

#include "termarium/run/sizing.h"
#include "termarium/store/import/load.h"

#include <string.h>

bool viewer_may_leave(Viewer *viewer, Error *error) {
    if (session_flush(viewer->session, error) || session_has_copy(viewer->session) ||
        viewer_insists(viewer, "leave"))
        return true;
    viewer->pace.paused = true;
    text_append(error->message, sizeof error->message,
                ". ':save FILE' keeps it elsewhere; doing this again gives it up");
    return error_locate(error, "This world is NOT saved");
}

bool viewer_start(Viewer *viewer, World *world, const char *what, Error *error) {
    if (!viewer_may_leave(viewer, error)) {
        world_destroy(world);
        return false;
    }
    Session *session = viewer->session;
    session_mark(session, what);
    const Label old = session->autosave.run.name;
    const bool kept = session->autosave.has_saved;
    session_start(session, world, NULL);
    if (kept)
        text_append(session->news, sizeof session->news, "; '%s' is kept, and u goes back to it",
                    old.text);
    viewer->pace.paused = false;
    return true;
}

bool do_world(Viewer *viewer, const char *argument, Error *error) {
    const WorldKind *kind =
        catalogue_require(viewer->session->catalogue, text_next_word(&argument).text, error);
    if (kind == NULL)
        return false;
    Recipe recipe = config_recipe(viewer->config, kind, seed_fresh());
    if ((*argument != '\0' && !preset_apply(argument, &recipe, NULL, error)) ||
        !recipe_check_memory(&recipe, error))
        return false;
    if (*argument == '\0')
        recipe_size_to_machine(&recipe, viewer->world->engine);
    return viewer_start(viewer, world_create(&recipe, viewer->world->engine), "the change of world",
                        error);
}

bool do_reset(Viewer *viewer, const char *argument, Error *error) {
    Recipe recipe = settings_recipe(viewer);
    recipe.seed = seed_fresh();
    return (*argument == '\0' || seed_parse(argument, &recipe.seed, error)) &&
           viewer_start(viewer, world_create(&recipe, viewer->world->engine), "the reset", error);
}

bool do_load(Viewer *viewer, const char *argument, Error *error) {
    Session *session = viewer->session;
    Remarks remarks;
    World *world = world_load(path_typed(argument).text, session->catalogue, viewer->world->engine,
                              &remarks, error);
    if (world == NULL || !viewer_start(viewer, world, "loading a file", error))
        return false;
    text_append(session->news, sizeof session->news, ".%s", remarks.text);
    return true;
}

bool do_save(Viewer *viewer, const char *argument, Error *error) {
    const FilePath path = path_typed(argument);
    if (*argument == '\0') {
        if (!session_flush(viewer->session, error))
            return false;
        viewer_notify(viewer, ROLE_TEXT, "Saved the run '%s'", session_run_name(viewer->session));
        return true;
    }
    if (!session_save_copy(viewer->session, path.text, error))
        return false;

    viewer_notify(viewer, ROLE_TEXT, "Saved to %s", path.text);
    return true;
}

bool do_open(Viewer *viewer, const char *argument, Error *error) {
    return run_require(argument, error) && viewer_may_leave(viewer, error) &&
           session_open(viewer->session, argument, error);
}

bool do_rename(Viewer *viewer, const char *argument, Error *error) {
    const Label chosen = listing_choice(viewer);
    const Label current = viewer->session->autosave.run.name;
    const bool renamed =
        viewer->page == &zoo_page
            ? zoo_rename(chosen.text, argument, error)
            : session_rename(viewer->session,
                             viewer->page == &runs_page ? chosen.text : current.text, argument,
                             error);
    if (renamed)
        viewer_notify(viewer, ROLE_TEXT, "Renamed to '%s'", argument);
    return renamed;
}

bool do_rewind(Viewer *viewer, const char *argument, Error *error) {
    Label digits = {{0}};
    for (const char *at = argument; *at != '\0'; at++)
        text_append(digits.text, sizeof digits.text, "%.*s", *at != ',', at);
    Moment target = {0, 0};
    if (!text_to_u64(digits.text, &target.tick))
        return error_usage(error, "rewind takes a tick, not '%.60s'", argument);
    return session_rewind(viewer->session, target, error);
}

bool do_undo(Viewer *viewer, const char *argument, Error *error) {
    (void)argument;
    const char *outdated = session_undo_outdated(viewer->session);
    if (outdated != NULL && !viewer_insists(viewer, "undo"))
        return error_fail(
            error, "Undo %s? What you have done since stays behind in this run. Undo again to go",
            outdated);
    return session_undo(viewer->session, error);
}

bool do_quit(Viewer *viewer, const char *argument, Error *error) {
    (void)argument;
    viewer->wants_quit = viewer_may_leave(viewer, error);
    return viewer->wants_quit;
}
