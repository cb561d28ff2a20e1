#include "termarium/world/guide/card.h"

#include "notes.h"

#include "termarium/base/ticks.h"
#include "termarium/world/genetics/portrait.h"

#include <stdlib.h>
#include <string.h>

/* A founder with no heirs yet is listed only while the living are few. */
enum { FEW_LIVING = 12, MOST_EXTINCT_LISTED = 12 };

float *form_genes(const World *world, const float *traits) {
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    memcpy(genes, traits, world_traits(world).count * sizeof *genes);
    return genes;
}

static const char *role_of(const World *world, const Species *species) {
    const Livelihood *way = world_livelihood(world, species->livelihood);
    if (way != NULL)
        return way->noun;
    if (!world->kind->species->measures_diet)
        return "";
    return species->diet > HUNTER_DIET     ? "hunter"
           : species->diet > OMNIVORE_DIET ? "omnivore"
                                           : "grazer";
}

static Sentence life_of(const World *world, const Species *species) {
    const Species *parent = lineage_find(&world->lineage, species->parent);
    const Label peak = label_count(species->peak);
    Sentence life = species_alive(species)
                        ? sentence_format("%s alive; at most %s. ",
                                          label_count(species->members).text, peak.text)
                        : sentence_format("Died out at %s; at most %s. ",
                                          label_time(species->died).text, peak.text);
    const Species *design = lineage_find(&world->lineage, species->design);
    if (species->design != NOBODY && design != species)
        text_append(life.text, sizeof life.text, "Evolved from %s%s. ",
                    design != NULL ? "the design " : "a design",
                    design != NULL ? species_name(design).text : "");
    if (design == species)
        text_append(life.text, sizeof life.text, "Released at %s",
                    species->born > 0 ? label_time(species->born).text : "the start");
    else if (parent != NULL)
        text_append(life.text, sizeof life.text, "%s %s%s at %s",
                    species->branched == species->born ? "Split from" : "Descends from",
                    species_name(parent).text,
                    species->branched == species->born ? "" : ", and arose",
                    label_time(species->born).text);
    else if (species->born > 0)
        text_append(life.text, sizeof life.text, "Arose at %s", label_time(species->born).text);
    else
        text_append(life.text, sizeof life.text, "Here from the start");
    const uint64_t end = species_alive(species) ? world->tick : species->died;
    if (species->born > 0 && end > species->born)
        text_append(life.text, sizeof life.text, ", and %s %s",
                    species_alive(species) ? "has lasted" : "lasted",
                    label_time(end - species->born).text);
    text_append(life.text, sizeof life.text, ".");
    return life;
}

static void add_pose(const World *world, const Portrayal *portrayal, FormAge age, Label title,
                     SpeciesCard *card) {
    const uint64_t tick = portrayal->profile.ticks[age];
    Pose *pose = &card->poses[card->pose_count++];
    float *genes = form_genes(world, portrayal->forms[age]);
    *pose = (Pose){.title = title,
                   .when = tick == world->tick ? label_format("now")
                           : tick == 0         ? label_format("at the start")
                                               : label_format("at %s", label_time(tick).text),
                   .words = portrait_describe(world, genes)};
    memcpy(pose->traits, genes, world_traits(world).count * sizeof *genes);
    free(genes);
}

static void add_poses(const World *world, const Portrayal *portrayal, SpeciesCard *card) {
    const Profile *profile = &portrayal->profile;
    const Species *parent = lineage_find(&world->lineage, profile->parent);
    const uint64_t *ticks = profile->ticks;
    if (design_of(world, &card->species) != NULL)
        add_pose(world, portrayal, FORM_FOUNDER, label_format("As designed"), card);
    else if (ticks[FORM_FOUNDER] < ticks[profile->parent != NOBODY ? FORM_PARENT : FORM_LATEST])
        add_pose(world, portrayal, FORM_FOUNDER, label_format("Ancestor"), card);
    if (profile->parent != NOBODY)
        add_pose(world, portrayal, FORM_PARENT,
                 parent != NULL ? species_name(parent) : label_format("Parent"), card);
    add_pose(world, portrayal, FORM_LATEST, species_name(&card->species), card);
}

bool species_card(const World *world, uint64_t id, SpeciesCard *card) {
    const Species *species = lineage_find(&world->lineage, id);
    if (species == NULL)
        return false;
    *card = (SpeciesCard){.species = *species,
                          .name = species_told_name(species),
                          .role = role_of(world, species),
                          .life = life_of(world, species)};
    Portrayal portrayal;
    const bool studied = profile_portray(world, id, &portrayal);
    const Design *design = design_of(world, species);
    if (design != NULL) {
        memcpy(portrayal.forms[FORM_FOUNDER], design->traits, sizeof design->traits);
        portrayal.profile.ticks[FORM_FOUNDER] = design->tick;
    }
    if (!studied && design != NULL)
        add_pose(world, &portrayal, FORM_FOUNDER, label_format("As designed"), card);
    if (!studied)
        return true;
    add_poses(world, &portrayal, card);
    notes_add(world, &portrayal, card);
    uint32_t most = 1;
    for (uint32_t cell = 0; cell < RANGE_CELLS; cell++)
        most = max_u32(most, portrayal.profile.range[cell]);
    for (uint32_t cell = 0; cell < RANGE_CELLS; cell++)
        card->range[cell] = (float)portrayal.profile.range[cell] / (float)most;
    return true;
}

/* The living come before the extinct. */
static int compare_standing(const void *left, const void *right) {
    const Species *a = *(const Species *const *)left;
    const Species *b = *(const Species *const *)right;
    if (species_alive(a) != species_alive(b))
        return species_alive(a) ? -1 : 1;
    const double lead = species_alive(a) ? (double)a->members - b->members
                                         : (double)a->peak * (double)(a->died - a->born) -
                                               (double)b->peak * (double)(b->died - b->born);
    return lead != 0 ? (lead < 0) - (lead > 0) : (a->id > b->id) - (a->id < b->id);
}

GuideIndex guide_index(const World *world) {
    const Lineage *lineage = &world->lineage;
    const Species **sorted =
        (const Species **)memory_zeroed(lineage->count, sizeof(const Species *));
    for (uint32_t row = 0; row < lineage->count; row++)
        sorted[row] = &lineage->species[row];
    qsort((void *)sorted, lineage->count, sizeof(const Species *), compare_standing);
    GuideIndex index = {0};
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *species = sorted[row];
        const uint32_t room = species_established(species) || species->design != NOBODY
                                  ? MOST_LISTED - MOST_EXTINCT_LISTED
                                  : FEW_LIVING;
        const bool listed = species_alive(species)
                                ? index.count < room
                                : index.count < index.living + MOST_EXTINCT_LISTED &&
                                      profile_form(world, species->id, FORM_LATEST) != NULL;
        if (listed)
            index.species[index.count++] = species;
        index.living += listed && species_alive(species);
    }
    free((void *)sorted);
    return index;
}
