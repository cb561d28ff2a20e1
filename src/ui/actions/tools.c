/* Using a world's own tools from a key or the ':' line. */
#include "actions.h"
#include "ui/widgets/cards.h"

#include "termarium/world/command.h"

#include <ctype.h>
#include <inttypes.h>

static uint32_t index_of(const Viewer *viewer, const Tool *tool) {
    return (uint32_t)(tool - viewer->world->kind->tools);
}

/* Asking again for the tool in hand goes on to its next choice. */
static bool take_in_hand(Viewer *viewer, const Tool *tool, const char *argument, Error *error) {
    const Crosshair before = viewer->crosshair;
    uint32_t choice = 0;
    if (tool->choices.count > 0 && *argument != '\0') {
        if (!names_require(tool->choices, "kind", argument, &choice, error))
            return false;
    } else if (before.shown && before.tool == (int32_t)index_of(viewer, tool) &&
               names_find(tool->choices, before.text.text, &choice)) {
        choice = choice + 1 < tool->choices.count ? choice + 1 : 0;
    }
    crosshair_show(viewer, (int32_t)index_of(viewer, tool));
    viewer->crosshair.text =
        label_format("%s", tool->choices.count > 0 ? names_at(tool->choices, choice) : argument);
    return true;
}

bool tool_apply(Viewer *viewer, const Command *command, Error *error) {
    const Tool *tool = &viewer->world->kind->tools[command->index];
    const Chronicle *chronicle = &viewer->world->chronicle;
    const uint64_t noted = chronicle->totals[EVENT_INTERVENTION];
    const char *undo = tool->destructive ? "; u undoes it" : "";
    if (!session_use_tool(viewer->session, command, error))
        return false;
    const bool names_someone = tool->placed ? tool->destructive : tool->subjects > 0 || tool->picks;
    if (names_someone && chronicle->totals[EVENT_INTERVENTION] > noted)
        viewer_notify(viewer, ROLE_TEXT, "%s%s", chronicle->events[chronicle->count - 1].text,
                      undo);
    else if (!tool->placed)
        viewer_notify(viewer, ROLE_TEXT, "%s: done%s", tool->help, undo);
    return true;
}

static bool apply(Viewer *viewer, const Tool *tool, const char *text, Error *error) {
    Command command;
    return command_read_tool(viewer->world, tool->name, text, &command, error) &&
           tool_apply(viewer, &command, error);
}

static bool apply_to_selection(Viewer *viewer, const Tool *tool, const char *argument,
                               Error *error) {
    if (viewer->selected == NOBODY)
        return error_usage(error, "Select a creature first: n picks one");
    /* What is outside the brackets is still wanted. */
    if (*argument == '\0' && !text_ends_with(tool->argument, "]")) {
        prompt_open(&viewer->prompt, label_format("%s ", tool->name).text);
        return true;
    }
    PromptLine text;
    text_format(text.text, sizeof text.text, "#%" PRIu64 " %s", viewer->selected, argument);
    if (!apply(viewer, tool, text.text, error))
        return false;
    selection_set(viewer, viewer->selected);
    return true;
}

bool tool_run(Viewer *viewer, const Tool *tool, const char *argument, Error *error) {
    const bool worded = tool->argument != NULL && !isdigit((unsigned char)*argument);
    if (tool->placed && (*argument == '\0' || worded))
        return take_in_hand(viewer, tool, argument, error);
    if (tool->picks && *argument == '\0') {
        picker_open(viewer, index_of(viewer, tool));
        return true;
    }
    if (tool->subjects > 0 && !(argument[0] == '#' && isdigit((unsigned char)argument[1])))
        return apply_to_selection(viewer, tool, argument, error);
    return apply(viewer, tool, argument, error);
}
