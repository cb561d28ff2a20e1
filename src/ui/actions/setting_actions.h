#pragma once

#include "perform.h"

ActionRun do_set, do_toggle, do_preset, do_save_preset, do_theme;
