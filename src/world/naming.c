/* What individuals are called. The aquarium's hashes take in the names that it invents. */
#include "termarium/world/world.h"

Label name_invent(uint64_t ordinal, Rng *rng) {
    static const char *const starts[] = {"Pip", "Mar", "Cor", "Nim", "Zel", "Tul",  "Bel",  "Fin",
                                         "Jun", "Kel", "Lum", "Mis", "Ond", "Per",  "Quil", "Ros",
                                         "Saf", "Tam", "Vel", "Wis", "Yar", "Bram", "Cal",  "Dap",
                                         "Em",  "Fen", "Gil", "Hal", "Is",  "Jas",  "Lor",  "Sol"};
    static const char *const middles[] = {"", "", "", "", "", "el", "ar", "in", "ol", "am"};
    static const char *const ends[] = {"a",  "o",  "i",   "ie", "et",  "in", "ina", "ix",
                                       "us", "ow", "ora", "by", "kin", "ia", "er",  "ette"};
    const char *start = starts[ordinal % COUNT_OF(starts)];
    const char *middle = middles[rng_below(rng, COUNT_OF(middles))];
    return label_format("%s%s%s", start, middle, ends[rng_below(rng, COUNT_OF(ends))]);
}

const Label *given_name_of(const GivenNames *names, uint64_t id) {
    for (uint32_t row = names->count; id != NOBODY && row-- > 0;) {
        if (names->items[row].first <= id && id <= names->items[row].last)
            return &names->items[row].text;
    }
    return NULL;
}

Label world_name_of(const World *world, uint64_t id) {
    const Label *given = given_name_of(&world->given_names, id);
    Rng rng = rng_fork((Rng){world->seed}, id);
    return given != NULL ? *given : name_invent(rng.state, &rng);
}

Label world_name_at(const World *world, uint32_t index) {
    const WorldKind *kind = world->kind;
    return kind->names != NULL ? kind->names->of(world, index)
                               : world_name_of(world, kind->individual(world, index).id);
}
