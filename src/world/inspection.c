#include "termarium/world/inspection.h"

void inspection_add(Inspection *inspection, const char *name, Label value, float gauge) {
    if (inspection->fact_count < MAX_FACTS)
        inspection->facts[inspection->fact_count++] = (Fact){name, value, gauge};
}

void inspection_add_habit(Inspection *inspection, const char *habit) {
    if (inspection->habit_count < MAX_HABITS)
        text_format(inspection->habits[inspection->habit_count++], sizeof *inspection->habits, "%s",
                    habit);
}
