#pragma once

/* The design in hand, with its past and its last trial. It outlasts the page, and the world. */

#include "ui/ui.h"

#include "termarium/world/genetics/tryout.h"

/* All that an undo brings back. */
typedef struct {
    Label name;
    bool designed; /* false while it is still a wild creature, unchanged */
    float *genes;
    uint32_t donor; /* 0 for its own brain, or a place in the list of those that can be taken */
    Label brain, donor_name;
    int32_t row;
} Draft;

enum { MOST_DRAFTS = 64 };

typedef struct {
    Label world;
    Genome form; /* the gene names of the world that it was last fitted to */
    Draft now, past[MOST_DRAFTS];
    uint32_t past_count;
    float *own_brain;   /* a whole genome, from before another's brain was taken */
    uint64_t opened_on; /* the individual that it was last taken from */
    uint64_t line;      /* the species that it was last released as */
    bool unsaved, kept; /* as the draft on disk, and in the zoo */
    double touched;

    Dials dials;
    Appraisal appraisal;
    double appraised;
    int32_t scroll;
    double drawn;

    Tryout *tryout; /* while it runs */
    TryoutReport report;
    bool changed_since_report;
} Workbench;

/* The list has the name, the dials of the body, the brain, and then the habits. */
enum { NAME_ROW };

static inline int32_t workbench_brain_row(const Workbench *bench) {
    return (int32_t)bench->dials.first_habit + 1;
}

static inline int32_t workbench_rows(const Workbench *bench) {
    return (int32_t)bench->dials.count + 2;
}

/* NULL for the name and the brain. */
static inline const Dial *workbench_dial(const Workbench *bench, int32_t row) {
    const int32_t brain = workbench_brain_row(bench);
    return row == NAME_ROW || row == brain ? NULL : &bench->dials.items[row - 1 - (row > brain)];
}

/* Fits the design to this world. With none in hand it takes the last that was left, or a blank. */
void workbench_resume(Workbench *bench, const Ui *ui);
void workbench_free(Workbench *bench);
/* It shares the workbench's genes. */
Specimen workbench_specimen(const Workbench *bench);
void workbench_appraise(Workbench *bench, const Ui *ui);
/* So that it is there after quitting. */
bool workbench_save(Workbench *bench, Error *error);

/* These can be undone. */
void workbench_take(Workbench *bench, const Ui *ui, const Specimen *specimen);
void workbench_blank(Workbench *bench, const Ui *ui);
void workbench_rename(Workbench *bench, const Ui *ui, const char *name);
/* Whatever the chosen row holds, if it is not the name. */
bool workbench_edit(Workbench *bench, const Ui *ui, Edit edit, Error *error);
bool workbench_undo(Workbench *bench, const Ui *ui, Error *error);
