/* Saving what is being watched: a picture, a clip or a recording. */
#include "actions.h"

#include "ui/pages/portrait.h"
#include "ui/terminal/recording.h"

#include "termarium/run/clip.h"
#include "termarium/store/export/portraits.h"
#include "termarium/store/output_check.h"

#include <inttypes.h>

/* A picture with more would hold up the world and the keys noticeably. */
#define MOST_PIXELS_AT_ONCE 3e6f

/* What was typed, or else an unused name in the current folder. */
static FilePath path_for(const Ui *ui, const char *typed, Label subject, const char *ending) {
    if (*typed != '\0')
        return path_typed(typed);
    const FilePath stem =
        path_format("%s-%" PRIu64 "-%s", ui->world->kind->name, ui->world->seed, subject.text);
    FilePath path = path_format("%s%s", stem.text, ending);
    for (uint32_t number = 2; file_exists(path.text); number++)
        path = path_format("%s.%u%s", stem.text, number, ending);
    return path;
}

static Label this_tick(const Ui *ui) {
    return label_format("%" PRIu64, ui->world->tick);
}

static bool may_write(Ui *ui, const char *path, const char *typed, Error *error) {
    if (file_exists(path) && !ui_insists(ui, typed))
        return error_fail(error, "%s exists; do this again to replace it", path);
    return output_check(path, OVER_NOTHING_PRECIOUS, error);
}

static Shot shot_on_view(const Ui *ui) {
    Shot shot = shot_of_view(ui->world, &ui->theme, &ui->camera);
    shot.highlighted = ui->selection.species;
    return shot;
}

static bool write_portrait(const Ui *ui, PortraitFormat format, FILE *stream, Error *error) {
    Specimen specimen = specimen_of(ui->world, ui->selection.index);
    const bool written =
        portraits_write(ui->world, &ui->theme, &specimen, 1, 0, format, stream, error);
    genome_free(&specimen.genome);
    return written;
}

static bool write_view(void *context, World *world, FILE *stream, Error *error) {
    Ui *ui = context;
    const Shot shot = shot_on_view(ui);
    return export_png(world, &shot, &ui->wakes, stream, error);
}

static bool write_clip(void *context, World *present, FILE *stream, Error *error) {
    const Ui *ui = context;
    const Clip clip = {.shot = shot_on_view(ui),
                       .followed = ui->selection.following ? ui->selection.id : NOBODY,
                       .byte_limit = CLIP_BYTES};
    World *past = clip_past_of_run(session_run_name(ui->session), present, error);
    return past != NULL && clip_write(&clip, past, present, stream, error);
}

static bool start_export(Ui *ui, ExportTask task, const char *path, const char *notice,
                         Error *error) {
    if (!forked_export_start(&ui->exporting, task, ui->session, path, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "%s", notice);
    return true;
}

bool do_snapshot(Ui *ui, const char *argument, Error *error) {
    const bool as_svg = text_ends_with(argument, ".svg");
    const bool portrait = ui->world->kind->portraits != NULL && ui->selection.id != NOBODY &&
                          (ui->page == &portrait_page || as_svg);
    const Label subject =
        portrait ? label_format("portrait-%" PRIu64, ui->selection.id) : this_tick(ui);
    const FilePath path = path_for(ui, argument, subject, ".png");
    if (!text_ends_with(path.text, ".png") && !(as_svg && portrait))
        return error_usage(error, "A picture's name ends in .png, or .svg for a portrait");
    if (!may_write(ui, path.text, argument, error))
        return false;
    const Shot shot = shot_on_view(ui);
    if (!portrait && shot_pixel_count(ui->world, &shot) > MOST_PIXELS_AT_ONCE)
        return start_export(ui, (ExportTask){"picture", write_view, ui}, path.text,
                            "Making a large picture…", error);
    Output output;
    if (!output_start(&output, path.text, error))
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

bool do_clip(Ui *ui, const char *argument, Error *error) {
    const FilePath path = path_for(ui, argument, this_tick(ui), ".gif");
    if (!text_ends_with(path.text, ".gif"))
        return error_usage(error, "A clip's name ends in .gif");
    return may_write(ui, path.text, argument, error) &&
           start_export(ui, (ExportTask){"clip", write_clip, ui}, path.text,
                        "Making a clip of the last 10 s…", error);
}

void snapshot_tell_when_done(Ui *ui) {
    const char *path = ui->exporting.path.text;
    Error outcome;
    if (!forked_export_poll(&ui->exporting, &outcome))
        return;
    if (outcome.kind != ERROR_NONE)
        ui_notify(ui, ROLE_WARNING, "%s", outcome.message);
    else
        ui_notify(ui, ROLE_TEXT, "Saved a %s as %s (%.1f MB)", ui->exporting.noun, path,
                  (double)file_bytes(path) / 1e6);
}

static bool stop_recording(Ui *ui, const char *argument, Error *error) {
    if (*argument != '\0')
        return error_usage(error, "%s is being recorded; :record alone stops it",
                           ui->recording.output.path.text);
    Output output = recording_stop(ui);
    if (!output_finish(&output, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "Recorded. To see it: asciinema play %s",
              text_quoted(output.path.text).text);
    return true;
}

bool do_record(Ui *ui, const char *argument, Error *error) {
    if (recording_is_on(ui))
        return stop_recording(ui, argument, error);
    const FilePath path = path_for(ui, argument, this_tick(ui), ".cast");
    if (!text_ends_with(path.text, ".cast"))
        return error_usage(error, "A recording's name ends in .cast");
    Output output;
    if (!may_write(ui, path.text, argument, error) || !output_start(&output, path.text, error))
        return false;
    if (!output_publish(&output, error)) {
        output_abandon(&output);
        return false;
    }
    recording_start(ui, &output);
    ui->wants.redraw = true;
    const Label key = bindings_keys_for(&ui->bindings, "record");
    ui_notify(ui, ROLE_TEXT, "Recording to %s. %s stops", path.text,
              key.text[0] != '\0' ? key.text : ":record");
    return true;
}
