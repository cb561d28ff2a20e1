#include "actions.h"

#include "settings.h"
#include "ui/pages/code.h"
#include "ui/subjects/crosshair.h"
#include "ui/subjects/selection.h"

#include "termarium/store/saves/code.h"
#include "termarium/store/saves/zoo.h"
#include "termarium/world/command.h"
#include "termarium/world/genetics/release.h"

#include <inttypes.h>

static void cherish(Ui *ui) {
    const BreedingAbility *breeding = ui->world->kind->breeding;
    const Label who = label_format("#%" PRIu64, ui->selection.id);
    if (breeding != NULL)
        session_apply(
            ui->session,
            &(Command){.type = COMMAND_TOOL, .index = breeding->keep_tool, .text = who.text},
            &(Error){0});
}

static bool selection_specimen(const Ui *ui, Specimen *specimen, Error *error) {
    if (ui->selection.id == NOBODY)
        return error_usage(error, "Select a creature first: n picks one");
    *specimen = specimen_of(ui->world, ui->selection.index);
    specimen->name = world_name_at(ui->world, ui->selection.index);
    if (!kept_name_check("creature", specimen->name.text, error))
        specimen->name = label_format("%s-%" PRIu64, specimen->world.text, specimen->id);
    return true;
}

bool do_keep(Ui *ui, const char *argument, Error *error) {
    Specimen specimen;
    if (!selection_specimen(ui, &specimen, error))
        return false;
    if (*argument != '\0')
        specimen.name = label_format("%s", argument);
    const bool kept = zoo_keep(&specimen, error);
    if (kept) {
        cherish(ui);
        ui_notify(ui, ROLE_TEXT, "Kept in the zoo as '%s'; Y lists it", specimen.name.text);
    }
    genome_free(&specimen.genome);
    return kept;
}

bool ui_fetch_creature(const Ui *ui, const char *name, Specimens *specimens, Error *error) {
    Specimen selected = {0};
    if (*name != '\0')
        return creatures_fetch(name, session_catalogue(ui->session), specimens, error);
    return selection_specimen(ui, &selected, error) && specimens_add(specimens, selected) != NULL;
}

bool do_share(Ui *ui, const char *argument, Error *error) {
    Specimens specimens = {0};
    const bool shown = ui_fetch_creature(ui, argument, &specimens, error) &&
                       code_page_open(ui, &specimens.items[0], error);
    specimens_free(&specimens);
    return shown;
}

/* On a page the highlighted species comes first, and in the world the selection's. */
bool do_name(Ui *ui, const char *argument, Error *error) {
    const Selection *selection = &ui->selection;
    const bool highlighted =
        selection->id == NOBODY || (ui->page != NULL && selection->species != NOBODY);
    const Species *species = lineage_find(
        &ui->world->lineage, highlighted ? selection->species : selection_individual(ui).species);
    if (species == NULL)
        return error_usage(error, "Select a creature first, or a species in the tree: n picks one");
    if (*argument == '\0') {
        prompt_open(&ui->prompt, "name ");
        return true;
    }
    const Label was = species_name(species);
    if (!session_name_species(ui->session, species->id, argument, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "%s is now called %s%s", was.text, argument,
              species_alive(species) ? "; you will be told what becomes of its line" : "");
    return true;
}

bool do_import(Ui *ui, const char *argument, Error *error) {
    Label added = {"0"};
    const FilePath path = path_typed(argument);
    if (!zoo_import(code_is_typed(argument) ? argument : path.text, session_catalogue(ui->session),
                    &added, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "Added %s to the zoo", added.text);
    return true;
}

bool do_release(Ui *ui, const char *argument, Error *error) {
    const Release release = {.placed = ui->crosshair.shown || ui->camera.zoom > 1,
                             .place = crosshair_target(ui)};
    Sentence report;
    Specimens specimens = {0};
    const bool released = ui_fetch_creature(ui, argument, &specimens, error) &&
                          session_release(ui->session, &specimens, release, &report, error);
    specimens_free(&specimens);
    if (!released)
        return false;
    ui->page = NULL;
    ui_notify(ui, ROLE_TEXT, "%s", report.text);
    return true;
}

bool do_found(Ui *ui, const char *argument, Error *error) {
    Recipe recipe = settings_recipe(ui);
    recipe.seed = seed_fresh();
    World *world = world_create(&recipe, ui->world->engine);
    Sentence report;
    if (!world_release_named(world, argument, (Release){.founding = true}, &report, error)) {
        world_destroy(world);
        return false;
    }
    if (!ui_start(ui, world, "founding a world", error))
        return false;
    session_add_news(ui->session, ". %s", report.text);
    return true;
}
