#pragma once

#include "perform.h"

ActionRun do_snapshot, do_clip, do_record;

/* Tells of a clip that has ended. */
void clip_tell(Ui *ui);
