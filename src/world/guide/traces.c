#include "termarium/world/guide/traces.h"

#include "termarium/world/instruments/clades.h"

#include <stdlib.h>
#include <string.h>

static bool is_measure_of(const World *world, uint32_t stat, const Trait *trait, Measure measure) {
    const char *name = world->kind->stats[stat].name;
    const size_t length = strlen(trait->name);
    return strncmp(name, trait->name, length) == 0 && name[length] == '_' &&
           strcmp(name + length + 1, measure_endings[measure]) == 0;
}

const Trait *stat_trait(const World *world, uint32_t stat) {
    const Traits traits = world_traits(world);
    for (const Trait *trait = traits.rows; trait < traits.rows + traits.count; trait++) {
        if (is_measure_of(world, stat, trait, MEASURE_MEAN) ||
            is_measure_of(world, stat, trait, MEASURE_SD))
            return trait;
    }
    return NULL;
}

Label stat_title(const World *world, uint32_t stat) {
    const char *name = world->kind->stats[stat].name;
    const Trait *trait = stat_trait(world, stat);
    if (text_ends_with(name, "_mean"))
        return label_title((trait != NULL
                                ? label_format("mean %s", trait_label(trait).text)
                                : label_format("mean %.*s", (int)(strrchr(name, '_') - name), name))
                               .text);
    if (trait != NULL)
        return label_title(label_format("%s spread", trait_label(trait).text).text);
    for (uint32_t number = 0; world->kind->species != NULL && number < MAX_LIVELIHOODS; number++) {
        const Livelihood *way = world_livelihood(world, number);
        if (way != NULL && strcmp(name, label_format("%ss", way->word).text) == 0)
            return label_title(label_format("%ss", way->noun).text);
    }
    return label_title(name);
}

bool stat_find_spread(const World *world, uint32_t stat, uint32_t *spread) {
    const char *name = world->kind->stats[stat].name;
    return text_ends_with(name, "_mean") &&
           kind_find_stat(world->kind,
                          label_format("%.*s_sd", (int)(strlen(name) - strlen("_mean")), name).text,
                          spread);
}

static bool find_measure(const World *world, const Measured *measured, uint32_t stat,
                         uint32_t *place, Measure *measure) {
    for (*place = 0; *place < measured->count; ++*place) {
        for (*measure = 0; *measure < MEASURE_COUNT; ++*measure) {
            if (is_measure_of(world, stat,
                              &world->kind->genomes->traits(world).rows[measured->traits[*place]],
                              *measure))
                return true;
        }
    }
    return false;
}

bool stat_goes_by_species(const World *world, uint32_t stat) {
    const Measured measured = biometry_traits(world);
    return world->kind->species != NULL &&
           (stat == 0 || find_measure(world, &measured, stat, &(uint32_t){0}, &(Measure){0}));
}

Label species_title(const World *world, const Species *species) {
    const Livelihood *way = world_livelihood(world, species->livelihood);
    return way != NULL
               ? label_format("%s, %s", label_cut(species_name(species).text, 40).text, way->noun)
               : species_name(species);
}

static Trace *add(Traces *traces, const World *world, uint32_t stat) {
    const Stat *row = &world->kind->stats[stat];
    Trace *trace = &traces->at[traces->count++];
    *trace = (Trace){stat_title(world, stat), row->unit != NULL ? row->unit : row->name, stat,
                     NOBODY, memory_zeroed(traces->slices, sizeof(float))};
    return trace;
}

void traces_add(Traces *traces, const World *world, uint32_t stat) {
    history_resample(&world->history, stat, traces->span, add(traces, world, stat)->values,
                     traces->slices);
}

/* A species inherits the past numbers of those that are forgotten, which are not its own. */
static float members_at(const World *world, uint32_t census, const Species *species) {
    const uint64_t tick = world->abundance.ticks[census];
    const Headcount *count = &world->abundance.counts[census];
    float members = 0;
    for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++)
        members += count->species[slot] == species->id ? (float)count->members[slot] : 0;
    return tick < species->born || (!species_alive(species) && tick > species->died) ? NAN
                                                                                     : members;
}

static void resample_species(const Traces *traces, const World *world, const Species *species,
                             Trace *trace) {
    _Static_assert((int)BIOMETRY_MOMENTS <= (int)ABUNDANCE_CAPACITY, "either fits");
    uint64_t ticks[ABUNDANCE_CAPACITY];
    float values[ABUNDANCE_CAPACITY];
    const Measured measured = biometry_traits(world);
    uint32_t place = 0;
    Measure measure = 0;
    const bool counted = !find_measure(world, &measured, trace->stat, &place, &measure);
    History record = {{.count = 1}, 0, ticks, values};
    /* The line joins the moments at which the species was large enough to be measured. */
    for (uint32_t sample = 0; sample < (counted ? world->abundance.count : world->biometry.count);
         sample++) {
        ticks[record.count] = (counted ? world->abundance.ticks : world->biometry.ticks)[sample];
        values[record.count] =
            counted ? members_at(world, sample, species)
                    : biometry_value(world, &measured, sample, species->id, place, measure);
        record.count += isnan(values[record.count]) ? 0 : 1;
    }
    history_resample(&record, 0, traces->span, trace->values, traces->slices);
}

static bool has_values(const Traces *traces, const Trace *trace) {
    bool found = false;
    for (uint32_t slice = 0; slice < traces->slices; slice++)
        found |= !isnan(trace->values[slice]);
    return found;
}

void traces_add_species(Traces *traces, const World *world, uint32_t stat) {
    const Lineage *lineage = &world->lineage;
    float *weights = clades_weigh_species(world, traces->span);
    for (uint32_t tries = 0;
         tries < ABUNDANCE_SLOTS && traces->count < MOST_TRACES && lineage->count > 0; tries++) {
        uint32_t heaviest = 0;
        for (uint32_t row = 1; row < lineage->count; row++)
            heaviest = weights[row] > weights[heaviest] ? row : heaviest;
        const Species *species = &lineage->species[heaviest];
        if (weights[heaviest] == 0)
            break;
        weights[heaviest] = 0;
        Trace *trace = add(traces, world, stat);
        trace->name = species_title(world, species);
        trace->species = species->id;
        resample_species(traces, world, species, trace);
        if (!has_values(traces, trace))
            free(traces->at[--traces->count].values);
    }
    free(weights);
}

void traces_free(Traces *traces) {
    while (traces->count > 0)
        free(traces->at[--traces->count].values);
}

static void take_in(TraceGroup *group, const Traces *traces, uint32_t trace) {
    if (group->count == 0)
        group->low = group->high = NAN;
    group->members[group->count++] = trace;
    for (uint32_t slice = 0; slice < traces->slices; slice++) {
        group->low = fminf(group->low, traces->at[trace].values[slice]);
        group->high = fmaxf(group->high, traces->at[trace].values[slice]);
    }
}

TraceGroup trace_extent(const Traces *traces, uint32_t trace) {
    TraceGroup group = {0};
    take_in(&group, traces, trace);
    if (isnan(group.low))
        group.low = group.high = 0;
    return group;
}

uint32_t traces_group(const Traces *traces, TraceGroup groups[MOST_TRACES]) {
    uint32_t count = 0;
    for (uint32_t trace = 0; trace < traces->count; trace++) {
        TraceGroup *group = groups;
        while (group < groups + count &&
               strcmp(traces->at[group->members[0]].unit, traces->at[trace].unit) != 0)
            group++;
        if (group == groups + count)
            groups[count++] = (TraceGroup){0};
        take_in(group, traces, trace);
    }
    for (TraceGroup *group = groups; group < groups + count; group++) {
        group->high = isnan(group->high) ? 0 : group->high;
        group->low = group->low >= 0.6f * group->high ? group->low : 0;
    }
    return count;
}
