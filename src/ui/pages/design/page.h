#pragma once

#include "ui/actions/actions.h"

/* Opens the page on a named creature, or else the selected one, the last design or a blank. */
ActionRun do_design;
