#pragma once

#include "perform.h"

ActionRun do_snapshot, do_clip, do_record;

/* Tells of a clip or a large picture that has ended. */
void snapshot_tell_when_done(Ui *ui);
