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
    LifeNotices *told = &ui->life_notices;
    if (told->epoch != ui->epoch)
        *told = (LifeNotices){.epoch = ui->epoch};
    /* An answer to the user, such as how to undo a cataclysm, is left for as long as it lasts. */
    const bool busy = ui->notice.text[0] != '\0' && ui->notice.until != told->shown_until;
    if (busy || (ui->now < told->quiet_until && !ui->pace.paused))
        return;
    if (told->fates != world->given_names.told) {
        told->fates = world->given_names.told;
        ui_notify(ui, ROLE_ACCENT, "%s", world->given_names.news.text);
    } else if (told->passings != world->family.passings) {
        if (world->family.last.death.cause != DEATH_REMOVED)
            tell_passing(ui, world->family.passings - told->passings);
        told->passings = world->family.passings;
    } else {
        return;
    }
    told->shown_until = ui->notice.until;
    told->quiet_until = ui->now + SECONDS_BETWEEN_TELLINGS;
}

Introduction lives_introduce(const Ui *ui) {
    const World *world = ui->world;
    const Family *family = &world->family;
    const Individual one = selection_individual(ui);
    Sentence told = sentence_format("%s", world_name_at(world, ui->selection.index).text);
    if (one.parent != NOBODY)
        text_append(told.text, sizeof told.text, ", child of %s",
                    world_name_of(world, one.parent).text);
    else if (one.generation == 0)
        text_append(told.text, sizeof told.text, ", a founder");
    if (family->lives == 1)
        return (Introduction){told, notable_reason(world, ui->selection.claim, &one)};
    return (Introduction){told, label_format("life %s, followed since gen %s",
                                             label_count(family->lives).text,
                                             label_count(family->first_generation).text)};
}

static void add_caption(const Ui *ui, Captions *captions, const Individual *one, Role role,
                        Label text) {
    const Lens lens = camera_lens(&ui->camera);
    const Sightings seen = lens_sight(&lens, one->place, 0);
    /* Clear of the body, and of the ring round the selection. */
    const float body = one->radius * lens.scale;
    const float clearance = one->id == ui->selection.id ? selection_ring_radius(ui) : 1.5f * body;
    if (seen.count > 0)
        captions_add(captions, (Caption){seen.at[0], clearance, ui->theme.colours[role], text});
}

static void mark_the_dead(const Ui *ui, Captions *captions) {
    const World *world = ui->world;
    const Passing *passing = selection_mourning(ui);
    if (passing != NULL)
        add_caption(ui, captions, &passing->death.victim, ROLE_TEXT,
                    label_format("† %s", passing->name.text));
    for (const Death *death = world->deaths.recent; death < world->deaths.recent + RECENT_DEATHS;
         death++) {
        if (death->killer.id == ui->selection.id && ui->selection.id != NOBODY &&
            world->tick < death->tick + MOURNING_TICKS)
            add_caption(ui, captions, &death->victim, ROLE_WARNING,
                        label_format("† %s", world_name_of(world, death->victim.id).text));
    }
}

void lives_caption(const Ui *ui, Captions *captions) {
    const World *world = ui->world;
    const Passing *passing = selection_mourning(ui);
    /* A world with names of its own shows them itself. */
    if (world->kind->names != NULL)
        return;
    mark_the_dead(ui, captions);
    if (ui->selection.id == NOBODY)
        return;
    const Individual selected = selection_individual(ui);
    add_caption(ui, captions, &selected, ROLE_MARKER, world_name_of(world, selected.id));
    /* Looking through everyone is worth it only to someone who is following. */
    for (uint32_t index = ui->selection.following ? world_creatures(world) : 0; index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        if (passing != NULL && one.id == passing->death.killer.id && one.id != selected.id)
            add_caption(ui, captions, &one, ROLE_WARNING, world_name_of(world, one.id));
        else if (one.parent == selected.id || one.id == selected.parent)
            add_caption(ui, captions, &one, ROLE_MUTED,
                        label_format(one.parent == selected.id ? "child" : "parent"));
    }
}
