/* What the user did. */
#include "story_private.h"

#include "termarium/world/guide/changes.h"

#include <stdlib.h>
#include <string.h>

/* Deeds of one sort within such a stretch are told as one. */
#define STRETCH (5 * MINUTE)

enum { MOST_NAMED = 3, MOST_LINES_READ = 500 };

/* The controls changed since a tick, the latest first, each as "NAME to VALUE". */
typedef struct {
    Label names[MOST_NAMED + 1], changes[MOST_NAMED + 1];
    uint32_t count;
} Changes;

static void add_change(Changes *changes, const char *words) {
    const Label name = text_next_word(&words);
    for (uint32_t row = 0; row < changes->count; row++) {
        if (strcmp(changes->names[row].text, name.text) == 0)
            return;
    }
    words = text_skip_spaces(words);
    changes->names[changes->count] = name;
    changes->changes[changes->count++] =
        label_format("%s to %.*s", name.text, (int)strcspn(words, "\n"), words);
}

static Changes changes_since(const World *world, uint64_t since) {
    const char *log = buffer_text(&world->log);
    const char *line = log + world->log.length;
    Changes changes = {0};
    for (uint32_t read = 0; line > log && read < MOST_LINES_READ && changes.count <= MOST_NAMED;
         read++) {
        for (line--; line > log && line[-1] != '\n';)
            line--;
        char *rest = NULL;
        const uint64_t tick = strtoull(line, &rest, 10);
        if (tick == 0 || tick < since)
            break;
        if (strncmp(rest, " set ", strlen(" set ")) == 0)
            add_change(&changes, rest + strlen(" set "));
    }
    return changes;
}

static Sentence listed(const Changes *changes) {
    Sentence words = {{0}};
    for (uint32_t row = 0; row < changes->count; row++)
        text_append(words.text, sizeof words.text, "%s%s", list_joint(row, changes->count),
                    row < MOST_NAMED ? changes->changes[row].text : "more");
    return words;
}

Sentence deeds_since(const World *world, uint64_t tick) {
    const Changes changes = changes_since(world, tick);
    return changes.count > 0 ? sentence_format(". You had set %s", listed(&changes).text)
                             : (Sentence){{0}};
}

/* What is done before the first tick is part of the beginning. */
static void tell(World *world, News news, uint64_t sort, Sentence text) {
    news.kind = MILESTONE_DEED;
    news.topic = rng_fork((Rng){sort}, world->tick / STRETCH).state;
    if (world->tick > 0 && world->kind->narration != NULL)
        story_add(world, news, "You %s", text.text);
}

void deeds_note(World *world, const Command *command) {
    const uint64_t sort = (uint64_t)command->type << 32;
    const Tool *tool = command->type == COMMAND_TOOL ? &world->kind->tools[command->index] : NULL;
    if (command->type == COMMAND_SET) {
        const Changes changes = changes_since(world, world->tick - world->tick % STRETCH);
        tell(world, (News){.weight = WEIGHT_NOTABLE - 5}, sort,
             sentence_format("set %s", listed(&changes).text));
    } else if (command->type == COMMAND_CLEAR) {
        tell(world, (News){.weight = WEIGHT_NOTABLE - 1}, sort,
             sentence_format("take everyone out"));
    } else if (tool != NULL && tool->deed != NULL) {
        tell(world, (News){.weight = tool->destructive ? WEIGHT_NOTABLE - 1 : WEIGHT_SLIGHT},
             sort | command->index, sentence_format("%s", tool->deed));
    }
}

void deeds_note_release(World *world, const Species *species, const float *genes) {
    tell(world, (News){.weight = WEIGHT_NOTABLE - 5, .species = species->id, .genes = genes},
         (uint64_t)COMMAND_RELEASE << 32,
         sentence_format("release %s", species_told_name(species).text));
}
