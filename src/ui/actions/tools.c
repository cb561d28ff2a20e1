/* Using a world's own tools from a key or the ':' line. */
#include "tools.h"

#include "ui/catch_up.h"
#include "ui/pages/pages.h"
#include "ui/subjects/crosshair.h"
#include "ui/subjects/selection.h"

#include "termarium/world/command.h"
#include "termarium/world/removal.h"

#include <ctype.h>
#include <inttypes.h>

static uint32_t index_of(const Ui *ui, const Tool *tool) {
    return (uint32_t)(tool - ui->world->kind->tools);
}

/* Asking again for the tool in hand goes on to its next choice. */
static bool take_in_hand(Ui *ui, const Tool *tool, const char *argument, Error *error) {
    const Crosshair before = ui->crosshair;
    uint32_t choice = 0;
    if (tool->choices.count > 0 && *argument != '\0') {
        if (!names_require(tool->choices, "kind", argument, &choice, error))
            return false;
    } else if (before.shown && before.tool == (int32_t)index_of(ui, tool) &&
               names_find(tool->choices, before.text.text, &choice)) {
        choice = choice + 1 < tool->choices.count ? choice + 1 : 0;
    }
    crosshair_show(ui, (int32_t)index_of(ui, tool));
    ui->crosshair.text =
        label_format("%s", tool->choices.count > 0 ? names_at(tool->choices, choice) : argument);
    return true;
}

/* Uses one, and tells what came of it. */
static bool tool_apply(Ui *ui, const Command *command, Error *error) {
    const Tool *tool = &ui->world->kind->tools[command->index];
    const Chronicle *chronicle = &ui->world->chronicle;
    const uint64_t noted = chronicle->totals[EVENT_INTERVENTION];
    const char *undo = tool->destructive ? "; u undoes it" : "";
    if (!session_use_tool(ui->session, command, error))
        return false;
    const bool names_someone =
        tool->placed ? tool->destructive : tool->subjects > 0 || tool->picks || tool->culls;
    if (names_someone && chronicle->totals[EVENT_INTERVENTION] > noted)
        ui_notify(ui, ROLE_TEXT, "%s%s", chronicle->events[chronicle->count - 1].text, undo);
    else if (tool->culls)
        ui_notify(ui, ROLE_TEXT, "There were none to remove");
    else if (!tool->placed)
        ui_notify(ui, ROLE_TEXT, "%s: done%s", tool->help, undo);
    return true;
}

static bool apply(Ui *ui, const Tool *tool, const char *text, Error *error) {
    Command command;
    return command_read_tool(ui->world, tool->name, text, &command, error) &&
           tool_apply(ui, &command, error);
}

static bool apply_to_selection(Ui *ui, const Tool *tool, const char *argument, Error *error) {
    if (ui->selection.id == NOBODY)
        return error_usage(error, "Select a creature first: n picks one");
    /* What is outside the brackets is still wanted. */
    if (*argument == '\0' && !text_ends_with(tool->argument, "]")) {
        prompt_open(&ui->prompt, label_format("%s ", tool->name).text);
        return true;
    }
    PromptLine text;
    text_format(text.text, sizeof text.text, "#%" PRIu64 " %s", ui->selection.id, argument);
    if (!apply(ui, tool, text.text, error))
        return false;
    selection_set(ui, ui->selection.id);
    return true;
}

/* The one that is named, or with no name the selection's or the one highlighted; or NOBODY. */
static uint64_t species_meant(const Ui *ui, const char *name) {
    if (*name == '\0')
        return ui->selection.id != NOBODY ? selection_individual(ui).species
                                          : ui->selection.species;
    const Lineage *lineage = &ui->world->lineage;
    for (const Species *one = lineage->species; one < lineage->species + lineage->count; one++) {
        if (species_alive(one) && name_equal(species_name(one).text, name))
            return one->id;
    }
    return NOBODY;
}

static bool cull(Ui *ui, const Tool *tool, const char *argument, Error *error) {
    if (*argument == '#' || names_find(tool->choices, argument, &(uint32_t){0}))
        return apply(ui, tool, argument, error);
    Buffer members = {0};
    removal_list_members(ui->world, species_meant(ui, argument), &members);
    const bool done =
        members.length > 0
            ? apply(ui, tool, buffer_text(&members), error)
            : error_usage(error, "Select a creature (n picks one), or name a living species%s",
                          tool->choices.count > 0 ? " or a way of life, such as hunters" : "");
    buffer_free(&members);
    return done;
}

bool tool_run(Ui *ui, const Tool *tool, const char *argument, Error *error) {
    ui_face(ui, FORK_TWIN);
    if (tool->culls)
        return cull(ui, tool, argument, error);
    const bool worded = tool->argument != NULL && !isdigit((unsigned char)*argument);
    if (tool->placed && (*argument == '\0' || worded))
        return take_in_hand(ui, tool, argument, error);
    if (tool->picks && *argument == '\0') {
        picker_open(ui, index_of(ui, tool));
        return true;
    }
    if (tool->subjects > 0 && !(argument[0] == '#' && isdigit((unsigned char)argument[1])))
        return apply_to_selection(ui, tool, argument, error);
    return apply(ui, tool, argument, error);
}

bool crosshair_use(Ui *ui, Error *error) {
    const Crosshair *crosshair = &ui->crosshair;
    if (crosshair->shown && crosshair->tool != TOOL_SELECT) {
        ui_face(ui, FORK_TWIN);
        Command command = command_tool((uint32_t)crosshair->tool, crosshair_target(ui));
        command.text = crosshair->text.text;
        return tool_apply(ui, &command, error);
    }
    const uint64_t nearest = world_nearest(ui->world, crosshair_target(ui));
    if (nearest != NOBODY && nearest == ui->selection.id)
        selection_close_up(ui);
    else
        selection_set(ui, nearest);
    return true;
}
