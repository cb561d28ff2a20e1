#pragma once

#include "perform.h"

ActionRun do_snapshot;
