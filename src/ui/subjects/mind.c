#include "mind.h"

#include <string.h>

/* Seconds. Its kin change, and so does what it could meet. */
#define STUDY_INTERVAL 20.0
/* A sentence stays this long, unless an urgent one comes after a calm one. */
#define READING_TIME 1.5

static void watch_motive(Mind *mind, const World *world, uint32_t index, Watching watching) {
    const Motive *shown = &mind->motives[0].motive;
    const bool read =
        mind->motive_count == 0 || watching.paused || watching.now >= mind->told + READING_TIME;
    if (!read && shown->urgent)
        return;
    const Motive motive = world->kind->brains->motive(world, index);
    if (!(read || motive.urgent) ||
        (mind->motive_count > 0 &&
         strcmp(motive_words(&motive).text, motive_words(shown).text) == 0))
        return;
    mind->motive_count += mind->motive_count < REMEMBERED_MOTIVES;
    memmove(mind->motives + 1, mind->motives, (mind->motive_count - 1) * sizeof *mind->motives);
    mind->motives[0] = (SeenMotive){motive, world->tick};
    mind->told = watching.now;
}

void mind_inspect(Mind *mind, const World *world, uint32_t index, Watching watching,
                  Inspection *inspection) {
    const uint64_t id = world->kind->individual(world, index).id;
    const bool another = id != mind->id || watching.epoch != mind->epoch;
    if (another)
        mind->motive_count = 0;
    if (another || world->commands != mind->commands ||
        watching.now >= mind->studied + STUDY_INTERVAL) {
        world->kind->brains->study(world, index, &mind->study);
        mind->id = id;
        mind->epoch = watching.epoch;
        mind->commands = world->commands;
        mind->studied = watching.now;
    }
    world->kind->brains->glance(world, index, inspection);
    for (uint32_t habit = 0; habit < mind->study.habit_count; habit++)
        inspection_add_habit(inspection, mind->study.habits[habit].text);
    watch_motive(mind, world, index, watching);
}

Sentence mind_character(const Study *study, uint32_t most) {
    Sentence words = {""};
    for (Baseline baseline = BASELINE_KIN; baseline <= BASELINE_FOREBEARS && words.text[0] == '\0';
         baseline++) {
        if (study->compared[baseline].count > 0)
            words = sentence_format("%s", study->compared[baseline].differences[0]);
    }
    uint32_t phrases = words.text[0] != '\0';
    for (uint32_t habit = 0; habit < study->habit_count && phrases < most; habit++) {
        if (strstr(words.text, study->habits[habit].text) == NULL)
            text_append(words.text, sizeof words.text, "%s%s", phrases++ > 0 ? "; " : "",
                        study->habits[habit].text);
    }
    return phrases > 0 ? words : sentence_format("has no tendencies to speak of");
}

Sentence motive_words(const Motive *motive) {
    return sentence_format("%s: %s", motive->deed.text, motive->cause.text);
}
