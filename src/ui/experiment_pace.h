#pragma once

/* The viewer's side of an experiment: a pace for each stage, and the page with its answer. */

#include "ui.h"

/* Call whenever the session may have begun one, forked, found the answer or given it up. */
void experiment_follow(Ui *ui);
