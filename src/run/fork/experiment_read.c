/* From an experiment's file to its plan. The script reader takes its lists of lines. */
#include "termarium/run/fork/experiment.h"

#include "termarium/store/settings/experiments.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Ten days at the usual speed. */
#define MOST_TICKS ((uint64_t)TICKS_PER_SECOND * 86400 * 10)

enum { LEAST_TICKS = 10 * HISTORY_INTERVAL, LONGEST_TEXT = 400 };

enum {
    KEY_QUESTION,
    KEY_IF_SO,
    KEY_IF_NOT,
    KEY_RUN_FOR,
    KEY_MEASURES,
    KEYS_NEEDED,
    KEY_METHOD = KEYS_NEEDED,
    KEY_START,
    KEY_FORK_AT,
    KEY_TWIN,
    KEY_COUNT
};
static const char *const keys[KEY_COUNT] = {"question", "if_so", "if_not",  "run_for", "measures",
                                            "method",   "start", "fork_at", "twin"};

enum { PART_STAT, PART_TITLE, PART_TAKE, PART_EXPECT, PART_BY, PART_COUNT };
static const char *const parts[PART_COUNT] = {"stat", "title", "take", "expect", "by"};

static bool refuse(const Document *document, const cJSON *member, const char *why, Error *error) {
    error_usage(error, "%s", why);
    return document_blame(document, member, error);
}

static bool read_text(const Document *document, const cJSON *member, Sentence *text, Error *error) {
    const char *value = member != NULL ? cJSON_GetStringValue(member) : "";
    if (value == NULL || strlen(value) > LONGEST_TEXT)
        return refuse(document, member, "this takes text in quotes, of 400 bytes at most", error);
    *text = sentence_format("%s", value);
    return true;
}

static bool read_ticks(const Document *document, const cJSON *member, uint64_t least,
                       uint64_t *ticks, Error *error) {
    if (member == NULL)
        return true;
    const Label text = json_scalar(member);
    return (ticks_take(&(const char *){text.text}, "", ticks, error) &&
            ((*ticks >= least && *ticks <= MOST_TICKS) ||
             error_usage(error, "this takes from %s ticks to ten days",
                         label_count(least).text))) ||
           document_blame(document, member, error);
}

/* A script with no path begins its errors ":LINE: ", and each line is an item of the list. */
static bool blame_line(const Document *document, const cJSON *list, Error *error) {
    char *rest = error->message;
    const long line = *rest == ':' ? strtol(rest + 1, &rest, 10) : 0;
    const cJSON *item = line > 0 ? cJSON_GetArrayItem(list, (int)line - 1) : NULL;
    if (item != NULL) {
        memmove(error->message, rest + 2, strlen(rest + 2) + 1);
        error_locate(error, "in \"%s\"", json_scalar(item).text);
    }
    return document_blame(document, list, error);
}

static bool is_timed(const char *line) {
    const Label word = text_next_word(&line);
    return isdigit((unsigned char)word.text[0]) || name_equal(word.text, "at") ||
           name_equal(word.text, "every");
}

/* With `at_once`, a line that names no tick is given at tick 0. */
static bool read_script(const Document *document, const cJSON *list, bool at_once,
                        Catalogue catalogue, Script *script, Error *error) {
    static const char form[] = "this takes a list of lines in quotes, such as [\"set light 0\"]";
    if (list != NULL && !cJSON_IsArray(list))
        return refuse(document, list, form, error);
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, list) {
        const char *line = cJSON_GetStringValue(item);
        if (line == NULL || strpbrk(line, "\r\n") != NULL)
            return refuse(document, item, form, error);
        line = text_skip_spaces(line);
        buffer_format(&script->text, "%s%s\n",
                      at_once && *line != '\0' && !is_timed(line) ? "at 0: " : "", line);
    }
    script->folder = path_folder(document->source.text);
    if (!script_parse(script, catalogue, error))
        return blame_line(document, list, error);
    return (script->conditions.count == 0 && !script->ends) ||
           refuse(document, list, "an experiment ends by run_for, and takes no 'stop'", error);
}

static bool read_start(ExperimentPlan *plan, const cJSON *list, Catalogue catalogue, uint64_t seed,
                       Error *error) {
    const Document *document = &plan->document;
    Script script = {.names_version = true, .version = VERSION_CURRENT};
    bool read = read_script(document, list, false, catalogue, &script, error);
    plan->recipe = recipe_default(script.kind != NULL ? script.kind : catalogue.kinds[0], seed);
    read = read &&
           (script.once.count + script.repeated.count == 0 ||
            refuse(document, list, "start describes a new world; timed lines go in twin", error)) &&
           (script_shape(&script, &plan->recipe, error) || blame_line(document, list, error));
    script_free(&script);
    return read;
}

static bool read_gauge(const WorldKind *kind, const char *name, ExperimentMeasure *measure,
                       Error *error) {
    NameList names = {0};
    name_list_add_all(&names, NAMES(kind->stats, kind->stat_count));
    if (kind->species != NULL) {
        name_list_add(&names, "west_east_gap");
        name_list_add(&names, "west_east_species");
        name_list_add(&names, "winners_share");
    }
    uint32_t row = 0;
    const bool known = names_require(name_list_names(&names), "stat", name, &row, error);
    if (known) {
        const bool own = row < kind->stat_count;
        measure->gauge = own ? GAUGE_STAT : GAUGE_WEST_EAST_GAP + row - kind->stat_count;
        measure->stat = own ? row : 0;
        measure->title = label_title(names.items[row]);
        measure->is_share = !own || name_starts_with(kind->stats[row].help, "Share");
    }
    name_list_free(&names);
    return known;
}

static bool read_choice(const Document *document, const cJSON *member, Names names,
                        uint32_t *choice, Error *error) {
    return member == NULL ||
           names_require(names, "value", json_scalar(member).text, choice, error) ||
           document_blame(document, member, error);
}

static bool read_margin(const Document *document, const cJSON *member, ExperimentMeasure *measure,
                        Error *error) {
    Label text = member != NULL ? json_scalar(member) : label_format("10%%");
    measure->relative = text_ends_with(text.text, "%");
    text.text[strlen(text.text) - measure->relative] = '\0';
    if (!text_to_double(text.text, &measure->margin) || measure->margin < 0)
        return refuse(document, member, "by takes an amount or a share, such as 5 or \"20%\"",
                      error);
    measure->margin /= measure->relative ? 100 : 1;
    return true;
}

static bool read_measure(const ExperimentPlan *plan, const cJSON *object,
                         ExperimentMeasure *measure, Error *error) {
    static const char *const takes[TAKE_COUNT] = {"end", "mean", "swing", "rhythm"};
    static const char *const expectations[] = {"higher", "lower", "different"};
    const Document *document = &plan->document;
    const cJSON *found[PART_COUNT];
    if (!document_members(document, object, NAMES_OF(parts), "key", found, error))
        return false;
    if (found[PART_STAT] == NULL)
        return refuse(document, object, "a measure needs \"stat\"", error);
    if (!read_gauge(plan->recipe.kind, json_scalar(found[PART_STAT]).text, measure, error))
        return document_blame(document, found[PART_STAT], error);
    if (found[PART_TITLE] != NULL)
        measure->title = json_scalar(found[PART_TITLE]);
    uint32_t take = TAKE_END;
    uint32_t expects = EXPECT_NOTHING;
    const bool read =
        read_choice(document, found[PART_TAKE], NAMES_OF(takes), &take, error) &&
        read_choice(document, found[PART_EXPECT], NAMES_OF(expectations), &expects, error) &&
        read_margin(document, found[PART_BY], measure, error);
    measure->take = (Take)take;
    measure->expects = (Expectation)expects;
    return read;
}

static bool read_measures(ExperimentPlan *plan, const cJSON *list, Error *error) {
    if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > MOST_MEASURES)
        return refuse(&plan->document, list, "measures takes a list of one to four", error);
    bool expects = false;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, list) {
        ExperimentMeasure *measure = &plan->measures[plan->measure_count++];
        if (!read_measure(plan, item, measure, error))
            return false;
        expects |= measure->expects != EXPECT_NOTHING;
    }
    return expects || refuse(&plan->document, list,
                             "one measure must say what to \"expect\" of the twin", error);
}

static bool read_plan(ExperimentPlan *plan, Catalogue catalogue, uint64_t seed, Error *error) {
    const Document *document = &plan->document;
    const cJSON *found[KEY_COUNT];
    if (!document_members(document, document->root, NAMES_OF(keys), "key", found, error))
        return false;
    for (uint32_t key = 0; key < KEYS_NEEDED; key++) {
        if (found[key] == NULL)
            return error_usage(error, "%s: an experiment needs \"%s\"", document->source.text,
                               keys[key]);
    }
    uint64_t length = 0;
    const bool read = read_text(document, found[KEY_QUESTION], &plan->question, error) &&
                      read_text(document, found[KEY_METHOD], &plan->method, error) &&
                      read_text(document, found[KEY_IF_SO], &plan->if_so, error) &&
                      read_text(document, found[KEY_IF_NOT], &plan->if_not, error) &&
                      read_ticks(document, found[KEY_FORK_AT], 0, &plan->fork_tick, error) &&
                      read_ticks(document, found[KEY_RUN_FOR], LEAST_TICKS, &length, error) &&
                      read_start(plan, found[KEY_START], catalogue, seed, error) &&
                      read_script(document, found[KEY_TWIN], true, catalogue, &plan->twin, error) &&
                      read_measures(plan, found[KEY_MEASURES], error);
    plan->last_tick = plan->fork_tick + length;
    plan->twin_lines = found[KEY_TWIN];
    return read;
}

ExperimentPlan *experiment_read(const char *name, Catalogue catalogue, uint64_t seed,
                                Error *error) {
    ExperimentPlan *plan = memory_zeroed(1, sizeof *plan);
    if (experiment_open(name, &plan->document, &plan->name, error) &&
        read_plan(plan, catalogue, seed, error))
        return plan;
    experiment_free(plan);
    return NULL;
}

void experiment_free(ExperimentPlan *plan) {
    if (plan == NULL)
        return;
    script_free(&plan->twin);
    document_close(&plan->document);
    free(plan);
}

World *experiment_found(const ExperimentPlan *plan, Engine engine, Error *error) {
    if (!recipe_check_memory(&plan->recipe, error))
        return NULL;
    World *world = world_create(&plan->recipe, engine);
    Error doubt;
    /* A change that would do nothing, or is refused, would leave the question unasked. */
    if (script_check(&plan->twin, world, &doubt, error)) {
        if (doubt.kind == ERROR_NONE)
            return world;
        *error = doubt;
        char *remark = strstr(error->message, "; it is refused now");
        if (remark != NULL)
            *remark = '\0';
    }
    blame_line(&plan->document, plan->twin_lines, error);
    world_destroy(world);
    return NULL;
}
