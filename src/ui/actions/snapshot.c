/* Saving a picture of what is being watched. */
#include "actions.h"
#include "ui/widgets/cards.h"

#include "termarium/store/export/exports.h"
#include "termarium/store/export/portraits.h"

#include <inttypes.h>

static FilePath unused_path(const Viewer *viewer, bool portrait) {
    const World *world = viewer->world;
    const Label stem =
        label_format("%s-%" PRIu64 "-%s%" PRIu64, world->kind->name, world->seed,
                     portrait ? "portrait-" : "", portrait ? viewer->selected : world->tick);
    FilePath path = path_format("%s.png", stem.text);
    for (uint32_t number = 2; file_exists(path.text); number++)
        path = path_format("%s.%u.png", stem.text, number);
    return path;
}

static bool write_portrait(const Viewer *viewer, PortraitFormat format, FILE *stream,
                           Error *error) {
    Specimen specimen = specimen_of(viewer->world, viewer->selected_index);
    const bool written = portraits_write(viewer->world, &specimen, 1, format, stream, error);
    genome_free(&specimen.genome);
    return written;
}

bool do_snapshot(Viewer *viewer, const char *argument, Error *error) {
    const bool as_svg = text_ends_with(argument, ".svg");
    const bool portrait = viewer->world->kind->portraits != NULL && viewer->selected != NOBODY &&
                          (viewer->page == &portrait_page || as_svg);
    const FilePath path = *argument != '\0' ? path_typed(argument) : unused_path(viewer, portrait);
    if (!text_ends_with(path.text, ".png") && !(as_svg && portrait))
        return error_usage(error, "A picture's name ends in .png, or .svg for a portrait");
    if (file_exists(path.text) && !viewer_insists(viewer, argument))
        return error_fail(error, "%s exists; do this again to replace it", path.text);
    Output output;
    if (!output_open(&output, path.text, error))
        return false;
    const bool written =
        portrait
            ? write_portrait(viewer, as_svg ? PORTRAIT_SVG : PORTRAIT_PNG, output.stream, error)
            : export_png(viewer->world, &viewer->theme, &viewer->wakes, output.stream, error);
    const bool saved = written && output_finish(&output, error);
    output_abandon(&output);
    if (!saved)
        return false;
    viewer_notify(viewer, ROLE_TEXT, "Saved a picture as %s", path.text);
    return true;
}
