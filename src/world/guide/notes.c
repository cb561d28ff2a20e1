/* The sentences on a card. */
#include "notes.h"

#include "termarium/base/ticks.h"
#include "termarium/world/guide/changes.h"

#include <stdlib.h>

/* The least share that is mentioned. */
#define WORTH_NAMING 0.05f

enum { MOST_CHANGES = 4, MOST_RECENT_CHANGES = 2, MOST_HABITATS_NAMED = 3 };

#define SAY(sentence, ...) text_append((sentence)->text, sizeof(sentence)->text, __VA_ARGS__)

static Sentence changes_since_founder(const World *world, const Portrayal *portrayal) {
    const uint64_t *ticks = portrayal->profile.ticks;
    const Sentence changes = changes_describe(world, portrayal->forms[FORM_FOUNDER],
                                              portrayal->forms[FORM_LATEST], MOST_CHANGES);
    const Label time = label_time(ticks[FORM_LATEST] - ticks[FORM_FOUNDER]);
    return changes.text[0] != '\0' ? sentence_format("Over %s, %s.", time.text, changes.text)
                                   : sentence_format("No trait changed much over %s.", time.text);
}

static Sentence changes_since_parent(const World *world, const Portrayal *portrayal) {
    const Sentence changes = changes_describe(world, portrayal->forms[FORM_PARENT],
                                              portrayal->forms[FORM_LATEST], MOST_RECENT_CHANGES);
    return changes.text[0] != '\0' ? sentence_format("%s.", text_capitalised(changes.text).text)
                                   : sentence_format("No trait of its body changed much.");
}

static Sentence whereabouts(const World *world, const Profile *profile) {
    const char *const *phrases = world->kind->species->habitat_phrases;
    float left[MAX_HABITATS];
    float total = 0;
    uint32_t count = 0;
    for (uint32_t habitat = 0; habitat < MAX_HABITATS; habitat++)
        total += profile->habitats[habitat];
    for (uint32_t habitat = 0; habitat < MAX_HABITATS; habitat++) {
        const bool named = phrases != NULL && phrases[habitat] != NULL &&
                           profile->habitats[habitat] > 2 * WORTH_NAMING * total;
        left[habitat] = named ? profile->habitats[habitat] : 0;
        count += named && count < MOST_HABITATS_NAMED;
    }
    Sentence words = {{0}};
    for (uint32_t told = 0; told < count; told++) {
        uint32_t next = 0;
        for (uint32_t habitat = 1; habitat < MAX_HABITATS; habitat++)
            next = left[habitat] > left[next] ? habitat : next;
        SAY(&words, "%s%s (%.0f%%)%s", list_joint(told, count), phrases[next],
            100 * left[next] / total, told + 1 == count ? ". " : "");
        left[next] = 0;
    }
    return text_capitalised(words.text);
}

static int compare_falling(const void *left, const void *right) {
    return *(const uint16_t *)right - *(const uint16_t *)left;
}

static Sentence range_of(const World *world, Profile profile) {
    Sentence words = whereabouts(world, &profile);
    qsort(profile.range, RANGE_CELLS, sizeof *profile.range, compare_falling);
    uint32_t total = 0;
    for (uint32_t cell = 0; cell < RANGE_CELLS; cell++)
        total += profile.range[cell];
    uint32_t cells = 0;
    for (uint32_t held = 0; 10 * held < 9 * total; cells++)
        held += profile.range[cells];
    if (3 * cells > 2 * RANGE_CELLS)
        SAY(&words, "All over the world.");
    else
        SAY(&words, "Nine in ten were seen within %.0f%% of the world.",
            100.0 * cells / RANGE_CELLS);
    return words;
}

/* Such as "Calulla (60%) and its own kind (30%)". */
static Sentence partners_named(const World *world, const Partners *partners, uint64_t self) {
    Label names[MOST_PARTNERS];
    uint32_t count = 0;
    for (; count < MOST_PARTNERS && partners->share[count] >= WORTH_NAMING; count++) {
        const Species *species = lineage_find(&world->lineage, partners->species[count]);
        names[count] = partners->species[count] == self ? label_format("its own kind")
                       : species != NULL                ? species_told_name(species)
                                                        : label_format("a lost species");
    }
    Sentence words = {{0}};
    for (uint32_t place = 0; place < count; place++)
        SAY(&words, "%s%s (%.0f%%)", list_joint(place, count), names[place].text,
            100 * partners->share[place]);
    return words;
}

static Sentence livelihood_of(const Livelihood *way, float diet, Sentence prey) {
    const bool kills = way->verb != NULL && !way->rides;
    Sentence words = sentence_format("%s.", way->manner);
    if (kills ? diet < 1 - WORTH_NAMING : diet >= WORTH_NAMING)
        SAY(&words, " Prey is %.0f%% of its food.", 100 * diet);
    if (prey.text[0] != '\0' && (way->verb != NULL || diet >= WORTH_NAMING))
        SAY(&words, " Its %s: %s.", way->rides ? "hosts" : "kills", prey.text);
    return words;
}

static Sentence food_of(const World *world, const Species *species, const Profile *profile) {
    const Sentence prey = partners_named(world, &profile->prey, species->id);
    const Livelihood *way = world_livelihood(world, species->livelihood);
    if (way != NULL)
        return livelihood_of(way, species->diet, prey);
    if (!world->kind->species->measures_diet)
        return prey.text[0] != '\0' ? sentence_format("Its kills: %s.", prey.text) : prey;
    Sentence words =
        species->diet < 0.005f ? sentence_format("Only what it grazes.")
        : species->diet >= 0.995f
            ? sentence_format("Only prey.")
            : sentence_format("%.0f%% prey, and the rest by grazing.", 100 * species->diet);
    if (prey.text[0] != '\0' && species->diet >= 0.005f)
        SAY(&words, " Its kills: %s.", prey.text);
    return words;
}

static Sentence enemies_of(const World *world, const Profile *profile) {
    static const char *const fates[DEATH_CAUSE_COUNT] = {[DEATH_STARVED] = "starved",
                                                         [DEATH_OLD_AGE] = "of old age",
                                                         [DEATH_CATACLYSM] = "in a cataclysm",
                                                         [DEATH_REMOVED] = "removed",
                                                         [DEATH_BY_LOT] = "by lot"};
    uint32_t count = 0;
    bool killed = false;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        count += profile->fates[cause] >= 0.005f;
        killed |= profile->fates[cause] > 0 && death_violence(cause) != NULL;
    }
    Sentence words = partners_named(world, &profile->hunters, profile->species);
    if (count == 0)
        return words;
    if (words.text[0] == '\0')
        SAY(&words, killed ? "Many species" : "None seen");
    SAY(&words, ". Deaths: ");
    for (uint32_t cause = 0, told = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        if (profile->fates[cause] >= 0.005f)
            SAY(&words, "%s%.0f%% %s", list_joint(told++, count), 100 * profile->fates[cause],
                death_violence(cause) != NULL ? death_violence(cause) : fates[cause]);
    }
    SAY(&words, ".");
    return words;
}

static void add(SpeciesCard *card, const char *heading, Sentence text) {
    if (text.text[0] != '\0')
        card->notes[card->note_count++] = (Note){heading, text};
}

void notes_add(const World *world, const Portrayal *portrayal, SpeciesCard *card) {
    const Profile *profile = &portrayal->profile;
    if (card->pose_count > 1 + (profile->parent != NOBODY) &&
        profile->ticks[FORM_LATEST] > profile->ticks[FORM_FOUNDER])
        add(card, design_of(world, &card->species) != NULL ? "From the design" : "Changes",
            changes_since_founder(world, portrayal));
    if (profile->parent != NOBODY)
        add(card, "From its parent", changes_since_parent(world, portrayal));
    add(card, "Range", range_of(world, *profile));
    add(card, "Food", food_of(world, &card->species, profile));
    add(card, "Eaten by", enemies_of(world, profile));
    if (world->kind->species->try_habits == NULL && profile->habits[0] != '\0')
        add(card, "Seen", sentence_format("The typical one %s.", profile->habits));
    else if (profile->habits[0] != '\0')
        add(card, "Habits", sentence_format("%s.", text_capitalised(profile->habits).text));
}
