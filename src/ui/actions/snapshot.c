/* Saving a picture of what is being watched. */
#include "snapshot.h"

#include "ui/pages/portrait.h"

#include "termarium/store/export/pictures.h"
#include "termarium/store/export/portraits.h"
#include "termarium/store/output_check.h"

#include <inttypes.h>

static FilePath unused_path(const Ui *ui, bool portrait) {
    const World *world = ui->world;
    const Label stem =
        label_format("%s-%" PRIu64 "-%s%" PRIu64, world->kind->name, world->seed,
                     portrait ? "portrait-" : "", portrait ? ui->selection.id : world->tick);
    FilePath path = path_format("%s.png", stem.text);
    for (uint32_t number = 2; file_exists(path.text); number++)
        path = path_format("%s.%u.png", stem.text, number);
    return path;
}

static bool write_portrait(const Ui *ui, PortraitFormat format, FILE *stream, Error *error) {
    Specimen specimen = specimen_of(ui->world, ui->selection.index);
    const bool written =
        portraits_write(ui->world, &ui->theme, &specimen, 1, format, stream, error);
    genome_free(&specimen.genome);
    return written;
}

bool do_snapshot(Ui *ui, const char *argument, Error *error) {
    const bool as_svg = text_ends_with(argument, ".svg");
    const bool portrait = ui->world->kind->portraits != NULL && ui->selection.id != NOBODY &&
                          (ui->page == &portrait_page || as_svg);
    const FilePath path = *argument != '\0' ? path_typed(argument) : unused_path(ui, portrait);
    if (!text_ends_with(path.text, ".png") && !(as_svg && portrait))
        return error_usage(error, "A picture's name ends in .png, or .svg for a portrait");
    if (file_exists(path.text) && !ui_insists(ui, argument))
        return error_fail(error, "%s exists; do this again to replace it", path.text);
    const Shot shot = shot_of_view(ui->world, &ui->theme, &ui->camera);
    Output output;
    if (!output_open(&output, path.text, error))
        return false;
    const bool written =
        portrait ? write_portrait(ui, as_svg ? PORTRAIT_SVG : PORTRAIT_PNG, output.stream, error)
                 : export_png(ui->world, &shot, &ui->wakes, output.stream, error);
    const bool saved = written && output_finish(&output, error);
    output_abandon(&output);
    if (!saved)
        return false;
    ui_notify(ui, ROLE_TEXT, "Saved a picture as %s", path.text);
    return true;
}
