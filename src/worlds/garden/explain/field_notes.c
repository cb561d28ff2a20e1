/* What the field guide needs to know of a garden. */
#include "field_notes.h"

#include "worlds/garden/body/body.h"
#include "worlds/garden/state.h"

#include <string.h>

_Static_assert((int)HABITAT_COUNT <= (int)MAX_HABITATS, "a profile counts every habitat");

const char *const garden_habitat_phrases[MAX_HABITATS] = {
    [HABITAT_SPOTS] = "among the spots", [HABITAT_WORMS] = "among the worms",
    [HABITAT_CORAL] = "in the coral",    [HABITAT_OPEN] = "in open water",
    [HABITAT_ROCK] = "on the rocks",     [HABITAT_BARREN] = "in barren water"};

_Static_assert((int)WAY_COUNT < (int)MAX_LIVELIHOODS, "every way of life has a number");

const Livelihood garden_livelihoods[MAX_LIVELIHOODS] = {
    [1 + WAY_GRAZER] = {"grazer", "grazer", "blooms", .manner = "It grazes the blooms"},
    [1 + WAY_FILTER] = {"filter", "filter feeder", "plankton",
                        .manner = "It sieves plankton from the water as it swims"},
    [1 + WAY_PLANT] = {"plant", "plant", "light",
                       .manner = "It lives on light, and catches most by keeping still"},
    [1 + WAY_HUNTER] = {"hunter", "hunter", "prey", "It swallows smaller animals whole",
                        .verb = "swallows"},
    [1 + WAY_CRUSHER] = {"crusher", "crusher", "prey",
                         "It crushes plated animals and plants in its claws", .verb = "crushes"},
    [1 + WAY_PARASITE] = {"parasite", "parasite", "hosts", "It rides larger bodies and drains them",
                          "rides", .rides = true}};

uint32_t garden_livelihood(const World *world, uint32_t index) {
    return garden_switch(world, P_BODIES) ? 1 + creature_way(&garden_of(world)->creatures, index)
                                          : NO_LIVELIHOOD;
}

/* A body has a gape for only one weapon. */
uint32_t garden_kills_by(const World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    return !garden_switch(world, P_BODIES)       ? DEATH_EATEN
           : all->gape[WEAPON_SUCKER][index] > 0 ? DEATH_DRAINED
           : all->gape[WEAPON_CLAW][index] > 0   ? DEATH_CRUSHED
                                                 : DEATH_SWALLOWED;
}

uint32_t garden_habitat_at(const World *world, Point place) {
    return terrain_at(&garden_of(world)->terrain, garden_cell(world, place));
}

void garden_read_traits(const World *world, uint32_t index, float *traits) {
    creature_read_traits(&garden_of(world)->creatures, index, traits);
}

uint64_t garden_form(const World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    return all->plan != NULL ? body_form(all->plan[index]) : 0;
}

static Label replaced(Label words, const char *old, const char *new) {
    const char *found = strstr(words.text, old);
    return found == NULL ? words
                         : label_format("%.*s%s%s", (int)(found - words.text), words.text, new,
                                        found + strlen(old));
}

/* Its organs decide what its senses and its bite are, whatever it has eaten so far. */
Label garden_in_own_terms(const World *world, uint32_t index, Label words) {
    const Creatures *all = &garden_of(world)->creatures;
    if (all->pool_taste == NULL)
        return words;
    if (all->pool_taste[index] > 0.5f)
        words = replaced(words, "food", all->pool[index] == POOL_LIGHT ? "light" : "plankton");
    if (garden_kills_by(world, index) == DEATH_DRAINED) {
        words = replaced(replaced(words, "prey close", "host close"), "prey on", "host on");
        words = replaced(replaced(words, "prey", "hosts"), "bite", "grip");
    } else if (garden_kills_by(world, index) == DEATH_CRUSHED) {
        words = replaced(words, "bite", "nip");
    }
    return words;
}
