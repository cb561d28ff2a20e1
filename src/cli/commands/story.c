#include "cli/cli.h"

#include "termarium/base/ticks.h"
#include "termarium/world/instruments/story.h"

#include <inttypes.h>

enum { TIME_WIDTH = 12, PAGE_WIDTH = 80 };

static void print_json(const World *world) {
    cJSON *story = cJSON_CreateObject();
    json_add_text(story, "world", world->kind->name);
    json_add_integer(story, "tick", world->tick);
    cJSON *list = cJSON_AddArrayToObject(story, "milestones");
    const Milestones all = story_milestones(world);
    for (const Milestone *milestone = all.items; milestone < all.items + all.count; milestone++) {
        cJSON *item = cJSON_CreateObject();
        json_add_integer(item, "tick", milestone->tick);
        json_add_text(item, "kind", milestone_kinds[milestone->kind]);
        json_add_text(item, "text", milestone->text);
        json_add_integer(item, "from", milestone->from);
        json_add_integer(item, "weight", (uint64_t)milestone->weight);
        if (milestone->species != NOBODY)
            json_add_integer(item, "species", milestone->species);
        cJSON_AddItemToArray(list, item);
    }
    list = cJSON_AddArrayToObject(story, "eras");
    const Eras eras = story_eras(world);
    for (const Era *era = eras.items; era < eras.items + eras.count; era++) {
        cJSON *item = cJSON_CreateObject();
        json_add_integer(item, "from", era->from);
        json_add_integer(item, "to", era->to);
        json_add_text(item, "name", era->name.text);
        json_add_integer(item, "ages", era->ages);
        cJSON_AddItemToArray(list, item);
    }
    json_print(story, stdout, "\n");
}

/* Broken at spaces, to fit beside its time and tick. */
static void print_milestone(const Milestone *milestone, int tick_width) {
    const Sentence text = sentence_format("%s.", milestone->text);
    const int indent =
        printf("%*s %*s %c", TIME_WIDTH, label_time(milestone->tick).text, tick_width,
               label_count(milestone->tick).text, milestone->weight >= WEIGHT_GREAT ? '*' : ' ');
    int32_t column = 0;
    for (const char *rest = text.text; *rest != '\0'; rest = text_skip_spaces(rest)) {
        const Label word = text_next_word(&rest);
        if (column > 0 && indent + column + text_width(word.text) >= PAGE_WIDTH) {
            printf("\n%*s", indent, "");
            column = 0;
        }
        putchar(' ');
        text_print(stdout, word.text);
        column += 1 + text_width(word.text);
    }
    putchar('\n');
}

static void print_story(const World *world) {
    const Eras eras = story_eras(world);
    const Milestones all = story_milestones(world);
    printf("The story of %s %" PRIu64 ", up to %s\n", world->kind->name, world->seed,
           label_time_and_tick(world->tick).text);
    uint32_t next = 0;
    for (const Era *era = eras.items; era < eras.items + eras.count; era++) {
        putchar('\n');
        text_print(stdout, era->name.text);
        printf(", %s to %s\n", label_time(era->from).text, label_time(era->to).text);
        for (; next < all.count && era_holds(&eras, era, all.items[next].tick); next++)
            print_milestone(&all.items[next], text_width(label_count(world->tick).text) + 1);
    }
    if (all.count == 0)
        puts("  Nothing is on record yet. The story is kept from the time that this run goes on.");
}

bool cli_story(const Options *options, Error *error) {
    World *world = read_operand(options->words[0], error);
    if (world == NULL)
        return false;
    if (option_given(options, OPT_JSON))
        print_json(world);
    else
        print_story(world);
    world_destroy(world);
    return true;
}
