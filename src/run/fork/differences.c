#include "termarium/run/fork/differences.h"

#include <ctype.h>
#include <string.h>

/* A gap is told once it is this share of the figure, and twice the original's own wandering. */
#define LEAST_GAP 0.1
#define WANDERINGS 2.0

enum { RECENT_SAMPLES = 100, MOST_CHANGES = 4, MOST_VERBS = 32 };

typedef struct {
    Label word;
    int32_t uses; /* in the twin, beyond those that a script gave to both */
} Verb;

typedef struct {
    Verb items[MOST_VERBS];
    uint32_t count;
} Verbs;

/* A word or two for a line of the log. Empty for a control, which is told by its value instead, and
 * for a tool that only undoes another. */
static Label deed_in(const WorldKind *kind, const char *line) {
    const Label start = label_cut(line, strcspn(line, "\n"));
    const char *text = start.text;
    text_next_word(&text);
    const Label word = text_next_word(&text);
    uint32_t row = 0;
    const Tool *tool = names_find(NAMES(kind->tools, kind->tool_count), word.text, &row)
                           ? &kind->tools[row]
                           : NULL;
    if (strcmp(word.text, "set") == 0 || (tool != NULL && tool->internal))
        return (Label){{0}};
    return tool != NULL && tool->culls
               ? label_format("%s %s", word.text, *text == '#' ? "a species" : text)
               : word;
}

static void count_verbs(Verbs *verbs, const World *world, size_t from, int32_t each) {
    for (const char *line = buffer_text(&world->log) + from; *line != '\0';
         line += text_line_length(line)) {
        const Label word = deed_in(world->kind, line);
        uint32_t row = 0;
        while (row < verbs->count && strcmp(verbs->items[row].word.text, word.text) != 0)
            row++;
        if (row == verbs->count && row < MOST_VERBS)
            verbs->items[verbs->count++] = (Verb){word, 0};
        if (row < MOST_VERBS)
            verbs->items[row].uses += each;
    }
}

typedef struct {
    Sentence text;
    uint32_t count;
} ChangeList;

static void add_change(ChangeList *list, Sentence change) {
    if (list->count++ < MOST_CHANGES)
        text_append(list->text.text, sizeof list->text.text, "%s%s", list->count > 1 ? "; " : "",
                    change.text);
}

static Sentence tell_changes(const ForkState *fork) {
    const World *original = fork->worlds[FORK_ORIGINAL];
    const World *twin = fork->worlds[FORK_TWIN];
    const ParamTable table = twin->kind->params;
    ChangeList list = {0};
    for (uint32_t row = 0; row < table.count; row++) {
        const Param *param = &table.rows[row];
        if (twin->params.at[row] != original->params.at[row])
            add_change(&list, sentence_format("%s is %s, not %s", label_words(param->name).text,
                                              param_show(param, twin->params.at[row]).text,
                                              param_show(param, original->params.at[row]).text));
    }
    Verbs verbs = {0};
    count_verbs(&verbs, twin, fork->point.logged, 1);
    count_verbs(&verbs, original, fork->point.logged, -1);
    bool diced = false;
    for (const Verb *verb = verbs.items; verb < verbs.items + verbs.count; verb++) {
        const char *word = verb->word.text;
        if (verb->uses <= 0 || *word == '\0')
            continue;
        if (strcmp(word, "dice") == 0)
            diced = true;
        else
            add_change(&list, verb->uses > 1 ? sentence_format("%s, %d times", word, verb->uses)
                                             : sentence_format("%s", word));
    }
    if (list.count == 0 && diced)
        return sentence_format("Only the dice differ, so this is what chance alone does.");
    if (list.count == 0 && twin->tick > fork->point.moment.tick)
        return sentence_format("What was changed in the twin has been changed back.");
    if (list.count == 0)
        return sentence_format("Change something now, and it happens to the twin alone. With no "
                               "change, it gets new dice and shows what chance does.");
    if (diced)
        add_change(&list, sentence_format("new dice"));
    if (list.count > MOST_CHANGES)
        text_append(list.text.text, sizeof list.text.text, "; and %u more",
                    list.count - MOST_CHANGES);
    return sentence_format("Changed in the twin: %s.", list.text.text);
}

static double wandering(const History *history, uint32_t stat) {
    const uint32_t count = min_u32(history->count, RECENT_SAMPLES);
    double sum = 0;
    double squares = 0;
    for (uint32_t sample = history->count - count; sample < history->count; sample++) {
        const double value = history_value(history, sample, stat);
        sum += value;
        squares += value * value;
    }
    return count > 0 ? sqrt(fmax(squares / count - sum * sum / count / count, 0)) : 0;
}

/* A stat's help names either the things that it counts, or an amount. */
static bool is_count(const Stat *stat) {
    static const char *const amounts[] = {"Mean",   "Share",  "Highest", "The ",
                                          "Length", "Spread", "Standard"};
    for (uint32_t row = 0; row < COUNT_OF(amounts); row++) {
        if (name_starts_with(stat->help, amounts[row]))
            return false;
    }
    return true;
}

/* Over 1 for a gap that is worth telling. */
static double weight_of(const Differences *found, const World *original, uint32_t stat) {
    const double one = found->stats[FORK_ORIGINAL].at[stat];
    const double other = found->stats[FORK_TWIN].at[stat];
    const double larger = fmax(fabs(one), fabs(other));
    const double noise = fmax(wandering(&original->history, stat),
                              is_count(&original->kind->stats[stat]) ? sqrt(larger) / 2 : 0.005);
    return one == other ? 0 : fabs(one - other) / fmax(LEAST_GAP * larger, WANDERINGS * noise);
}

/* Counts mean more to a reader than means do, and the population most. Spreads go untold. */
static double interest_of(const WorldKind *kind, uint32_t stat) {
    if (stat == 0)
        return INFINITY;
    if (text_ends_with(kind->stats[stat].name, "_sd"))
        return 0;
    return is_count(&kind->stats[stat]) ? 3 : 1;
}

static Sentence tell_stat(const Differences *found, const Stat *stat, uint32_t row) {
    const double original = found->stats[FORK_ORIGINAL].at[row];
    const double twin = found->stats[FORK_TWIN].at[row];
    const int length = (int)strcspn(stat->help, ":;");
    const Label figures =
        name_starts_with(stat->help, "Share")
            ? label_format("%.0f%% against %.0f%%", 100 * twin, 100 * original)
            : label_format("%s against %s", label_figure(twin).text, label_figure(original).text);
    Sentence subject = sentence_format("%.*s", length, stat->help);
    subject.text[0] = (char)tolower((unsigned char)subject.text[0]);
    if (!is_count(stat))
        return sentence_format("The %s is %s in the twin: %s.",
                               subject.text + (name_starts_with(subject.text, "the ") ? 4 : 0),
                               twin > original ? "higher" : "lower", figures.text);
    /* A way of life is better known by its name. */
    return sentence_format("The twin has %s %s: %s.", twin > original ? "more" : "fewer",
                           strstr(stat->help, "live mainly") != NULL ? stat->name : subject.text,
                           figures.text);
}

static void add_finding(Differences *found, Sentence finding) {
    if (found->count < MOST_FINDINGS)
        found->findings[found->count++] = finding;
}

/* One that has dropped from the record may only have merged with another. */
static bool has_died_out(const World *world, uint64_t id) {
    const Species *species = lineage_find(&world->lineage, id);
    return species != NULL && !species_alive(species);
}

/* The largest species from before the fork that lives on in this one alone. */
static void tell_of_survivor(Differences *found, const ForkState *fork, ForkSide side) {
    static const char *const names[FORK_SIDES] = {"original", "twin"};
    const ForkSide other = side == FORK_TWIN ? FORK_ORIGINAL : FORK_TWIN;
    const Lineage *lineage = &fork->worlds[side]->lineage;
    const Species *largest = NULL;
    for (const Species *one = lineage->species; one < lineage->species + lineage->count; one++) {
        if (one->id <= fork->point.last_species && one->members >= ESTABLISHED_MEMBERS &&
            has_died_out(fork->worlds[other], one->id) &&
            (largest == NULL || one->members > largest->members))
            largest = one;
    }
    if (largest != NULL)
        add_finding(found, sentence_format("%s has died out in the %s, but %s live in the %s.",
                                           species_name(largest).text, names[other],
                                           label_count(largest->members).text, names[side]));
}

static void tell_weightiest(Differences *found, const WorldKind *kind, double *weights) {
    uint32_t best = 0;
    for (uint32_t stat = 1; stat < kind->stat_count; stat++)
        best = weights[stat] > weights[best] ? stat : best;
    if (weights[best] > 0)
        add_finding(found, tell_stat(found, &kind->stats[best], best));
    weights[best] = 0;
}

void differences_take(Differences *found, const ForkState *fork) {
    const World *original = fork->worlds[FORK_ORIGINAL];
    const World *twin = fork->worlds[FORK_TWIN];
    const WorldKind *kind = twin->kind;
    *found = (Differences){.stats = {world_measure(original), world_measure(twin)},
                           .changes = tell_changes(fork)};
    if (twin->tick < original->tick) {
        add_finding(found, sentence_format("The twin is %s behind, and the original waits for it.",
                                           label_time(original->tick - twin->tick).text));
        return;
    }
    double weights[MAX_STATS] = {0};
    bool same = true;
    for (uint32_t stat = 0; stat < kind->stat_count; stat++) {
        const double weight = weight_of(found, original, stat);
        same &= weight == 0;
        found->marked[stat] = weight > 1;
        weights[stat] = found->marked[stat] ? weight * interest_of(kind, stat) : 0;
    }
    tell_weightiest(found, kind, weights);
    tell_of_survivor(found, fork, FORK_ORIGINAL);
    tell_weightiest(found, kind, weights);
    tell_of_survivor(found, fork, FORK_TWIN);
    for (uint32_t turn = 0; turn < MOST_FINDINGS; turn++)
        tell_weightiest(found, kind, weights);
    if (found->count == 0 && (!same || twin->tick > fork->point.moment.tick))
        add_finding(
            found, sentence_format(
                       same ? "Every figure is the same in both."
                            : "No count or average differs by more than its usual ups and downs."));
}
