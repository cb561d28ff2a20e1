#include "workbench.h"

#include "termarium/store/saves/zoo.h"
#include "termarium/world/instruments/roll.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_DIAL_ROW = 1 };

static float *copy_of(const Workbench *bench, const float *genes) {
    return memcpy(memory_zeroed(bench->form.count, sizeof *genes), genes,
                  bench->form.count * sizeof *genes);
}

Specimen workbench_specimen(const Workbench *bench) {
    Specimen specimen = {bench->now.name, bench->world, .genome = bench->form,
                         .designed = bench->now.designed};
    specimen.genome.values = bench->now.genes;
    return specimen;
}

void workbench_appraise(Workbench *bench, const Ui *ui) {
    const DesignAbility *ability = ui->world->kind->design;
    ability->read_dials(ui->world, bench->now.genes, &bench->dials);
    ability->appraise(ui->world, bench->now.genes, &bench->appraisal);
    bench->appraised = ui->now;
}

/* A trial that is under way would be of something else. */
static void note_change(Workbench *bench, const Ui *ui) {
    if (bench->tryout != NULL && bench->report.fared == FARED_UNKNOWN)
        bench->report = (TryoutReport){0};
    tryout_close(bench->tryout);
    bench->tryout = NULL;
    bench->changed_since_report = bench->unsaved = true;
    bench->kept = false;
    workbench_appraise(bench, ui);
}

static void remember(Workbench *bench) {
    if (bench->past_count == MOST_DRAFTS) {
        free(bench->past[0].genes);
        memmove(bench->past, bench->past + 1, --bench->past_count * sizeof(Draft));
    }
    bench->past[bench->past_count++] = bench->now;
    bench->now.genes = copy_of(bench, bench->now.genes);
}

static void step_back(Workbench *bench) {
    free(bench->now.genes);
    bench->now = bench->past[--bench->past_count];
}

/* Takes over the genes. */
static void begin(Workbench *bench, Label name, bool designed, float *genes) {
    free(bench->now.genes);
    bench->now = (Draft){name, designed, .brain = {"its own"}, .row = FIRST_DIAL_ROW};
    bench->now.genes = genes;
    bench->report = (TryoutReport){0};
}

static void begin_from(Workbench *bench, const World *world, const Specimen *specimen) {
    Genome fitted = genome_fitted(world, &specimen->genome);
    begin(bench, specimen->name, specimen->designed, copy_of(bench, fitted.values));
    genome_free(&fitted);
}

static void begin_blank(Workbench *bench, const World *world) {
    Rng rng = {seed_fresh()};
    begin(bench, name_invent(rng.state, &rng), true,
          memory_zeroed(bench->form.count, sizeof(float)));
    world->kind->design->blank(world, bench->now.genes);
}

static void forget_past(Workbench *bench) {
    while (bench->past_count > 0)
        free(bench->past[--bench->past_count].genes);
    free(bench->own_brain);
    bench->own_brain = NULL;
}

static bool has_same_genes(const Genome *one, const Genome *other) {
    bool same = one->count == other->count;
    for (uint32_t gene = 0; same && gene < one->count; gene++)
        same = strcmp(one->names[gene].text, other->names[gene].text) == 0;
    return same;
}

void workbench_resume(Workbench *bench, const Ui *ui) {
    const World *world = ui->world;
    const Specimen held = workbench_specimen(bench);
    Genome former = bench->form;
    Specimens left = {0};
    bench->form = genome_create(world);
    bench->world = label_format("%s", world->kind->name);
    if (former.count > 0 && !has_same_genes(&former, &bench->form)) {
        forget_past(bench);
        begin_from(bench, world, &held);
    } else if (former.count == 0 && specimens_read(zoo_draft_path().text, &left, &(Error){0})) {
        begin_from(bench, world, &left.items[0]);
    } else if (former.count == 0) {
        begin_blank(bench, world);
    }
    specimens_free(&left);
    genome_free(&former);
    bench->changed_since_report = true;
    workbench_appraise(bench, ui);
}

bool workbench_save(Workbench *bench, Error *error) {
    const Specimen specimen = workbench_specimen(bench);
    const bool unsaved = bench->unsaved;
    bench->unsaved = false;
    return !unsaved || zoo_save_draft(&specimen, error);
}

void workbench_free(Workbench *bench) {
    tryout_close(bench->tryout);
    forget_past(bench);
    free(bench->now.genes);
    genome_free(&bench->form);
}

/* Merely looking at another creature does not replace the draft on disk. */
static void note_fresh_start(Workbench *bench, const Ui *ui) {
    note_change(bench, ui);
    bench->unsaved = false;
}

void workbench_take(Workbench *bench, const Ui *ui, const Specimen *specimen) {
    remember(bench);
    begin_from(bench, ui->world, specimen);
    note_fresh_start(bench, ui);
}

void workbench_blank(Workbench *bench, const Ui *ui) {
    remember(bench);
    begin_blank(bench, ui->world);
    note_fresh_start(bench, ui);
}

void workbench_rename(Workbench *bench, const Ui *ui, const char *name) {
    remember(bench);
    bench->now.name = label_format("%s", name);
    bench->unsaved = true;
    bench->kept = false;
    workbench_appraise(bench, ui);
}

static void take_brain(Workbench *bench, const World *world, const float *genes) {
    const uint32_t first = world_traits(world).count;
    memcpy(bench->now.genes + first, genes + first, (bench->form.count - first) * sizeof *genes);
}

/* The selected creature, and then a typical one of each way of life. Returns how many. */
static uint32_t list_donors(const Ui *ui, uint32_t donors[1 + MAX_LIVELIHOODS]) {
    const World *world = ui->world;
    const uint32_t population = world->kind->population(world);
    Members members = {memory_zeroed(population, sizeof(uint32_t)), 0};
    uint32_t count = 0;
    if (ui->selection.id != NOBODY)
        donors[count++] = ui->selection.index;
    for (uint32_t way = 0; way < MAX_LIVELIHOODS; way++) {
        members.count = 0;
        for (uint32_t index = 0; index < population; index++) {
            if (world->kind->individual(world, index).livelihood == way)
                members.indexes[members.count++] = index;
        }
        if (members.count > 0)
            donors[count++] = members_typical(world, members);
    }
    free(members.indexes);
    return count;
}

static void take_living_brain(Workbench *bench, const Ui *ui, uint32_t index) {
    const World *world = ui->world;
    const Individual donor = world->kind->individual(world, index);
    const Livelihood *way = world_livelihood(world, donor.livelihood);
    float *genes = genes_of(world, index);
    take_brain(bench, world, genes);
    free(genes);
    bench->now.donor_name = world_name_at(world, index);
    bench->now.brain =
        label_format("%s's", way != NULL && donor.id != ui->selection.id ? way->word : "selection");
}

/* On offer are its own, those of the living, and last an empty one. */
static void change_brain(Workbench *bench, const Ui *ui, int32_t step) {
    const World *world = ui->world;
    const uint32_t first = world_traits(world).count;
    uint32_t donors[1 + MAX_LIVELIHOODS];
    const uint32_t living = list_donors(ui, donors);
    Draft *now = &bench->now;
    if (now->donor == 0 || bench->own_brain == NULL) {
        free(bench->own_brain);
        bench->own_brain = copy_of(bench, now->genes);
    }
    now->donor = (uint32_t)wrap_i32((int32_t)now->donor + step, (int32_t)living + 2);
    now->donor_name = (Label){{0}};
    if (now->donor == 0) {
        take_brain(bench, world, bench->own_brain);
        now->brain = (Label){"its own"};
    } else if (now->donor <= living) {
        take_living_brain(bench, ui, donors[now->donor - 1]);
    } else {
        memset(now->genes + first, 0, (bench->form.count - first) * sizeof(float));
        now->brain = (Label){"empty"};
    }
}

bool workbench_edit(Workbench *bench, const Ui *ui, Edit edit, Error *error) {
    const Dial *chosen = workbench_dial(bench, bench->now.row);
    /* Segments can be added from any row. */
    const uint32_t was = chosen != NULL ? (uint32_t)(chosen - bench->dials.items) : 0;
    uint32_t dial = was;
    remember(bench);
    if (bench->now.row == workbench_brain_row(bench) && edit != EDIT_ADD && edit != EDIT_REMOVE) {
        change_brain(bench, ui, edit == EDIT_ON || edit == EDIT_GROW ? 1 : -1);
    } else if (!ui->world->kind->design->edit(ui->world, bench->now.genes, &dial, edit, error)) {
        step_back(bench);
        return false;
    }
    bench->now.row =
        dial != was || edit == EDIT_ADD ? FIRST_DIAL_ROW + (int32_t)dial : bench->now.row;
    bench->now.designed = true;
    note_change(bench, ui);
    return true;
}

bool workbench_undo(Workbench *bench, const Ui *ui, Error *error) {
    if (bench->past_count == 0)
        return error_usage(error, "Nothing more to undo in this design");
    step_back(bench);
    note_change(bench, ui);
    return true;
}
