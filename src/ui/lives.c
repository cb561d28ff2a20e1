/* What the viewer says of the lives that are being followed, and of named lines. */
#include "lives.h"

#include "selection.h"

/* In a fast world deaths come quicker than they can be read, so several are told as one. */
#define SECONDS_BETWEEN_TELLINGS 4.0

static void tell_passing(Ui *ui, uint64_t untold) {
    static const char *const heirs[] = {
        [KIN_CHILD] = "On to its child, ",     [KIN_GRANDCHILD] = "On to its grandchild, ",
        [KIN_SIBLING] = "On to its sibling, ", [KIN_PARENT] = "Back to its parent, ",
        [KIN_RELATIVE] = "On to a relative, ", [KIN_SPECIES] = "On to another of its kind, ",
        [KIN_KILLER] = "On to its killer, ",   [KIN_STRANGER] = "On to "};
    const World *world = ui->world;
    const Passing *passing = &world->family.last;
    const Label skipped = label_format("%s lives later: ", label_count(untold).text);
    Sentence told = sentence_format("%s%s", untold > 1 ? skipped.text : "",
                                    passing_describe(world, passing).text);
    if (ui->selection.id != NOBODY && ui->selection.id == ui->selection.heir)
        text_append(told.text, sizeof told.text, ". %s%s", heirs[passing->heir],
                    world_name_at(world, ui->selection.index).text);
    ui_notify(ui, ROLE_TEXT, "%s", told.text);
}

void lives_tell(Ui *ui) {
    const World *world = ui->world;
    Tidings *told = &ui->tidings;
    if (told->epoch != ui->epoch)
        *told = (Tidings){.epoch = ui->epoch};
    /* A warning, such as that everything has died, matters more. */
    const bool warned = ui->notice.text[0] != '\0' && ui->notice.role == ROLE_WARNING &&
                        ui->notice.until == INFINITY;
    if (ui->now < told->quiet_until && !ui->pace.paused)
        return;
    if (told->fates != world->given_names.told) {
        told->fates = world->given_names.told;
        if (!warned)
            ui_notify(ui, ROLE_ACCENT, "%s", world->given_names.news.text);
    } else if (told->passings != world->family.passings) {
        if (!warned && world->family.last.death.cause != DEATH_REMOVED)
            tell_passing(ui, world->family.passings - told->passings);
        told->passings = world->family.passings;
    } else {
        return;
    }
    told->quiet_until = ui->now + SECONDS_BETWEEN_TELLINGS;
}

Sentence lives_introduce(const Ui *ui) {
    const World *world = ui->world;
    const Family *family = &world->family;
    const Individual one = selection_individual(ui);
    Sentence told = sentence_format("%s", world_name_at(world, ui->selection.index).text);
    if (one.parent != NOBODY)
        text_append(told.text, sizeof told.text, ", child of %s",
                    world_name_of(world, one.parent).text);
    else if (one.generation == 0)
        text_append(told.text, sizeof told.text, ", a founder");
    const Label note = family->id == one.id && family->lives > 1
                           ? label_format("life %s of this family", label_count(family->lives).text)
                           : notable_reason(world, ui->selection.claim, &one);
    if (note.text[0] != '\0')
        text_append(told.text, sizeof told.text, " · %s", note.text);
    return told;
}
