#pragma once

/*
 * Which checkpoints a run makes and keeps. Most of its budget goes to posts, set evenly so as to
 * last a day; the rest holds the saves between them, the more closely the more recent they are.
 * Both functions take the checkpoints oldest first, and the budget in bytes.
 */

#include "termarium/store/saves/runs.h"

/* The tick at which the run should next be saved, however fast it goes; or UINT64_MAX. */
uint64_t spacing_next_post(const Checkpoint *checkpoints, uint32_t count, uint64_t budget);
/* The one to delete next; -1 if they fit the budget, or none may go. */
int32_t spacing_surplus(const Checkpoint *checkpoints, uint32_t count, uint64_t budget);
