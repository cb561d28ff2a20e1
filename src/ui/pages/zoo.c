/* The kept creatures, and a portrait of the chosen one. */
#include "pages.h"

#include "listing.h"
#include "ui/actions/actions.h"
#include "ui/pages/design/page.h"
#include "ui/widgets/cards.h"

#include "termarium/store/saves/zoo.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Listing listing;
    Genome chosen; /* fitted to this world; empty if there is no portrait of it */
} Zoo;

static void read_chosen(Zoo *zoo, const World *world) {
    Specimens specimens = {0};
    genome_free(&zoo->chosen);
    if (world->kind->portraits != NULL && zoo->listing.count > 0 &&
        zoo_fetch(listing_choice(&zoo->listing).text, &specimens, &(Error){0}) &&
        name_equal(specimens.items[0].world.text, world->kind->name))
        zoo->chosen = genome_fitted(world, &specimens.items[0].genome);
    specimens_free(&specimens);
}

static void load(void *state, Ui *ui) {
    Zoo *zoo = state;
    NameList names = zoo_names();
    ListingRow *rows = listing_reserve(&zoo->listing, names.count);
    /* Those that this world can take come first. */
    for (uint32_t index = 0, natives = 0; index < names.count; index++) {
        const ZooInfo info = zoo_describe(names.items[index]);
        const uint32_t place =
            name_equal(info.world.text, ui->world->kind->name) ? natives++ : index;
        memmove(rows + place + 1, rows + place, (index - place) * sizeof *rows);
        rows[place] = (ListingRow){{info.name, info.world, label_brief((double)info.generation),
                                    label_brief((double)info.tick), label_time(info.tick),
                                    label_format("%u genes", info.genes), listing_age(info.kept)}};
    }
    name_list_free(&names);
    read_chosen(zoo, ui->world);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Zoo *zoo = state;
    const int32_t rows = zoo->chosen.count > 0 ? pane.height / 2 : 0;
    card_portrait(ui->world, pane_part(pane, 0, pane.height - rows, min_i32(pane.width, 100), rows),
                  zoo->chosen.values, CARD_PLAIN);
    listing_draw(&zoo->listing, pane_part(pane, 0, 0, pane.width, pane.height - rows), "Zoo",
                 "Empty. Select a creature and type ':keep NAME', or ':import FILE'.");
}

static bool discard(Ui *ui, const char *name, Error *error) {
    if (!listing_may_remove(ui, name, error) ||
        !session_remove(ui->session, zoo_path(name).text, name, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "Removed '%s'; u brings it back", name);
    return true;
}

static bool key(void *state, Ui *ui, const Input *input) {
    Zoo *zoo = state;
    const int32_t row = zoo->listing.cursor.row;
    if (key_is(input, "F") && zoo->listing.count > 0)
        ui_perform(ui, do_found, listing_choice(&zoo->listing).text);
    else if (key_is(input, "c") && zoo->listing.count > 0)
        ui_perform(ui, do_share, listing_choice(&zoo->listing).text);
    else if (key_is(input, "D") && zoo->listing.count > 0 && ui->world->kind->design != NULL)
        ui_perform(ui, do_design, listing_choice(&zoo->listing).text);
    else if (!listing_key(&zoo->listing, ui, input, do_release, discard))
        return false;
    if (zoo->listing.cursor.row != row)
        read_chosen(zoo, ui->world);
    return true;
}

static bool rename_chosen(const void *state, Ui *ui, const char *name, Error *error) {
    const Zoo *zoo = state;
    (void)ui;
    return zoo_rename(listing_choice(&zoo->listing).text, name, error);
}

static void release(void *state) {
    Zoo *zoo = state;
    free(zoo->listing.rows);
    genome_free(&zoo->chosen);
}

static const char *hints(const void *state, const Ui *ui) {
    (void)state;
    return ui->world->kind->design != NULL
               ? "Enter=release|c=code|D=design|F=found a world|r=rename|d=remove|Esc=back"
               : "↑↓=choose|Enter=release|c=code|F=found a world|r=rename|d=remove|Esc=back";
}

const Panel zoo_page = {.changing_hints = hints,
                        .state_size = sizeof(Zoo),
                        .release = release,
                        .load = load,
                        .draw = draw,
                        .key = key,
                        .rename = rename_chosen};
