#include "actions.h"
#include "settings.h"

#include "termarium/world/command.h"
#include "termarium/world/genetics/release.h"

#include <inttypes.h>

static void cherish(Viewer *viewer) {
    const BreedingAbility *breeding = viewer->world->kind->breeding;
    const Label who = label_format("#%" PRIu64, viewer->selected);
    if (breeding != NULL)
        session_apply(
            viewer->session,
            &(Command){.type = COMMAND_TOOL, .index = breeding->keep_tool, .text = who.text},
            &(Error){0});
}

bool do_keep(Viewer *viewer, const char *argument, Error *error) {
    if (viewer->selected == NOBODY)
        return error_usage(error, "Select a creature first: n picks one");
    Specimen specimen = specimen_of(viewer->world, viewer->selected_index);
    if (*argument != '\0')
        specimen.name = label_format("%s", argument);
    else if (!kept_name_check("creature", specimen.name.text, error))
        specimen.name = label_format("%s-%" PRIu64, specimen.world.text, specimen.id);
    const bool kept = zoo_keep(&specimen, error);
    if (kept) {
        cherish(viewer);
        viewer_notify(viewer, ROLE_TEXT, "Kept in the zoo as '%s'; Y lists it", specimen.name.text);
    }
    genome_free(&specimen.genome);
    return kept;
}

bool do_import(Viewer *viewer, const char *argument, Error *error) {
    uint32_t count = 0;
    if (!zoo_import(path_typed(argument).text, viewer->session->catalogue, &count, error))
        return false;
    viewer_notify(viewer, ROLE_TEXT, "Added %u to the zoo", count);
    return true;
}

bool do_release(Viewer *viewer, const char *argument, Error *error) {
    const Release release = {.placed = viewer->crosshair.shown || viewer->camera.zoom > 1,
                             .place = crosshair_target(viewer)};
    Sentence report;
    if (!session_release(viewer->session, argument, release, &report, error))
        return false;
    viewer->page = NULL;
    viewer_notify(viewer, ROLE_TEXT, "%s", report.text);
    return true;
}

bool do_found(Viewer *viewer, const char *argument, Error *error) {
    Recipe recipe = settings_recipe(viewer);
    recipe.seed = seed_fresh();
    World *world = world_create(&recipe, viewer->world->engine);
    Sentence report;
    if (!world_release_named(world, argument, (Release){.founding = true}, &report, error)) {
        world_destroy(world);
        return false;
    }
    if (!viewer_start(viewer, world, "founding a world", error))
        return false;
    text_append(viewer->session->news, sizeof viewer->session->news, ". %s", report.text);
    return true;
}
