#pragma once

#include "perform.h"

ActionRun do_rewind, do_replay, do_present, do_skip;
