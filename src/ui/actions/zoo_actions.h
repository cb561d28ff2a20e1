#pragma once

#include "perform.h"

ActionRun do_keep, do_name, do_import, do_release, do_found;
