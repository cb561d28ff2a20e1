#include "termarium/world/guide/colours.h"

#include "notes.h"

#include <stdlib.h>

Role form_wears(const World *world, const float *traits) {
    const PortraitAbility *portraits = world->kind->portraits;
    return portraits != NULL && portraits->role != NULL ? portraits->role(world, traits)
                                                        : ROLE_GRAZER;
}

Role species_wears(const World *world, const Species *species) {
    const float *form = profile_form(world, species->id, FORM_LATEST);
    if (world_splits_species(world) && species->diet > HUNTER_DIET)
        return ROLE_PREDATOR;
    return form != NULL ? form_wears(world, form) : ROLE_GRAZER;
}

Rgb worn_colour(const World *world, const Theme *theme, Role role, float hue) {
    const PortraitAbility *portraits = world->kind->portraits;
    if (portraits != NULL && portraits->colour != NULL)
        return portraits->colour(world, theme, role, hue);
    return role == ROLE_GRAZER ? theme_hue(theme, hue) : theme->colours[role];
}

Rgb species_colour(const World *world, const Theme *theme, const Species *species) {
    return worn_colour(world, theme, species_wears(world, species), species->hue);
}

void clade_colours(const World *world, const Theme *theme, const Clades *clades, Rgb back,
                   float opacity, Rgb colours[MOST_CLADES]) {
    const Lineage *lineage = &world->lineage;
    const Species *greatest[MOST_CLADES + 1] = {0};
    uint32_t *clade_of = clades_of_species(clades, lineage);
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species **holder = &greatest[clade_of[row]];
        if (*holder == NULL || lineage->species[row].sightings > (*holder)->sightings)
            *holder = &lineage->species[row];
    }
    free(clade_of);
    int32_t wearers[ROLE_COUNT] = {0};
    for (uint32_t row = 0; row < clades->count; row++) {
        const Role role = greatest[row] != NULL ? species_wears(world, greatest[row]) : ROLE_GRAZER;
        const int32_t shade =
            role == ROLE_GRAZER ? clades->all[row].shade : wearers[role]++ % CLADE_SHADES;
        colours[row] = rgb_mix(back, worn_colour(world, theme, role, clades->all[row].hue),
                               opacity * (1 - 0.25f * (float)shade));
    }
}
