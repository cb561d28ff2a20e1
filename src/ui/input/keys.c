/* From an input to the prompt, a panel or a bound action. */
#include "ui/actions/actions.h"

#include <string.h>

bool viewer_insists(Viewer *viewer, const char *what) {
    const Label threat = label_format("%s", what);
    if (strcmp(viewer->last_threat.text, threat.text) == 0)
        return true;
    viewer->threat = threat;
    return false;
}

void viewer_perform(Viewer *viewer, ActionRun *run, const char *argument) {
    const Camera camera = viewer->camera;
    const uint64_t selected = viewer->selected;
    const bool touring = viewer->tour.running;
    Error error;
    const bool done = run(viewer, argument, &error);
    session_seal(viewer->session);
    /* Whoever takes the camera or the selection ends the tour. */
    if (touring && (viewer->selected != selected || !camera_same_view(&viewer->camera, &camera)))
        viewer->tour.running = false;
    viewer_follow_session(viewer);
    if (viewer->page != NULL && viewer->page->load != NULL)
        viewer->page->load(viewer);
    selection_update(viewer);
    if (!done)
        viewer_notify(viewer, ROLE_WARNING, "%s", error.message);
    viewer_touch(viewer);
}

static bool press_bound_key(Viewer *viewer, const char *key, Error *error) {
    const char *line = bindings_find(&viewer->bindings, key);
    if (line == NULL)
        return true;
    const char *warning = action_warning(viewer, line);
    /* Once it has warned that the world is unsaved, that warning is the one to answer. */
    if (warning != NULL && strcmp(viewer->last_threat.text, "leave") != 0 &&
        !viewer_insists(viewer, key))
        return error_fail(error, "%s? Press %s again", warning, key);
    return action_run(viewer, label_format("%s", line).text, error);
}

static void press_key(Viewer *viewer, const Input *key) {
    const Panel *panel = panels_active(viewer);
    const bool typing = viewer->prompt.open;
    const PromptResult typed = typing ? prompt_key(viewer, key) : PROMPT_IGNORED;
    if (typed == PROMPT_EDITED)
        return;
    viewer->last_threat = viewer->threat;
    viewer->threat = (Label){{0}};
    viewer->notice.text[0] = '\0';
    absence_end(viewer);
    if (session_replaying(viewer->session)) {
        session_cancel_replay(viewer->session);
        viewer_notify(viewer, ROLE_TEXT, "The replay is cancelled, and nothing has changed");
        if (key_is(key, "Esc"))
            return;
    }
    if (typed == PROMPT_ENTERED)
        viewer_perform(viewer, action_run, viewer->prompt.line.text);
    else if (panel == NULL || !panel->key(viewer, key))
        viewer_perform(viewer, press_bound_key, key->name.text);
    /* Opening the command line is the first step of asking again, not something else. */
    if (!typing && viewer->prompt.open)
        viewer->threat = viewer->last_threat;
}

void viewer_input(Viewer *viewer, const Input *input) {
    viewer_touch(viewer);
    if (input->type == INPUT_PASTED && viewer->prompt.open)
        prompt_insert(&viewer->prompt, input->text);
    else if (input->type >= INPUT_PRESS && input->type <= INPUT_WHEEL_DOWN &&
             viewer_shows(viewer, DISPLAY_MOUSE))
        mouse_input(viewer, input);
    else if (input->type == INPUT_KEY)
        press_key(viewer, input);
}
