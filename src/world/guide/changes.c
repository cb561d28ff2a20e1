#include "termarium/world/guide/changes.h"

#include "termarium/world/instruments/narration.h"

/* Shares of a trait's range. */
#define CLEAR_CHANGE 0.1f
#define LEAST_CHANGE 0.03f
#define TRACE 0.08f
#define PRESENT 0.2f
/* A change smaller than a clear one is told of if it is this large beside the trait itself. */
#define CLEAR_RATIO 1.4f

Label trait_phrase(const World *world, uint32_t trait) {
    return trait_label(&world->kind->genomes->traits(world).rows[trait]);
}

Label trait_figure(const Trait *trait, float value) {
    const float range = trait->high - trait->low;
    return label_format("%.*f", range > 20 ? 0 : range > 2 ? 1 : 2, value);
}

/* From 0, for one not worth telling. A small creature that doubles has changed as much as any. */
static float importance(const Trait *trait, float from, float to) {
    const float range = trait->high - trait->low;
    const float share = fabsf(to - from) / range;
    const float ratio = trait->low > 0 ? max_f(from, to) / min_f(from, to) : 1;
    if (trait->is_marker || trait->is_blueprint || trait->choices != NULL ||
        share < (ratio >= CLEAR_RATIO ? LEAST_CHANGE : CLEAR_CHANGE))
        return 0;
    return max_f(share, (ratio - 1) / (ratio + 1));
}

Label ratio_verb(float ratio) {
    static const struct {
        float ratio;
        const char *verb;
    } round_ones[] = {{0.5f, "halved"}, {2, "doubled"}, {3, "tripled"}, {4, "quadrupled"}};
    for (uint32_t row = 0; row < COUNT_OF(round_ones); row++) {
        if (fabsf(ratio / round_ones[row].ratio - 1) < 0.06f)
            return label_format("%s", round_ones[row].verb);
    }
    if (ratio > 2)
        return label_format("grew %.*f-fold", ratio < 6, ratio);
    return label_format("%s by %.0f%%", ratio > 1 ? "grew" : "shrank", 100 * fabsf(ratio - 1));
}

Label change_verb(const Trait *trait, float from, float to) {
    const float range = trait->high - trait->low;
    if (importance(trait, from, to) == 0)
        return (Label){{0}};
    if (trait->low < 0)
        return label_format(to > from ? "rose" : "fell");
    if (trait->low == 0 && from < TRACE * range)
        return label_format(to >= PRESENT * range ? "appeared" : "began to show");
    if (trait->low == 0 && to < TRACE * range)
        return label_format("all but vanished");
    return ratio_verb(to / from);
}

/* The traits that a world's story follows come before those that mostly drift. */
static float prominence(const World *world, const Trait *trait) {
    const Narration *narration = world->kind->narration;
    uint32_t row = 0;
    return narration != NULL && names_find(NAMES(narration->features, narration->feature_count),
                                           trait->name, &row)
               ? 3
               : 1;
}

Sentence changes_describe(const World *world, const float *from, const float *to, uint32_t most) {
    const Traits traits = world_traits(world);
    float weights[MAX_TRAITS] = {0};
    uint32_t count = 0;
    for (uint32_t trait = 0; trait < traits.count; trait++) {
        weights[trait] = prominence(world, &traits.rows[trait]) *
                         importance(&traits.rows[trait], from[trait], to[trait]);
        count += weights[trait] > 0 && count < most;
    }
    Sentence words = {{0}};
    for (uint32_t told = 0; told < count; told++) {
        uint32_t next = 0;
        for (uint32_t trait = 1; trait < traits.count; trait++)
            next = weights[trait] > weights[next] ? trait : next;
        weights[next] = 0;
        const Trait *trait = &traits.rows[next];
        text_append(words.text, sizeof words.text, "%s%s %s", list_joint(told, count),
                    trait_phrase(world, next).text, change_verb(trait, from[next], to[next]).text);
        /* That a part came or went needs no figures. */
        if (trait->low != 0 || min_f(from[next], to[next]) >= TRACE * trait->high)
            text_append(words.text, sizeof words.text, " (%s to %s)",
                        trait_figure(trait, from[next]).text, trait_figure(trait, to[next]).text);
    }
    return words;
}
