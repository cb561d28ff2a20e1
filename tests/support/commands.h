#pragma once

/* Commands that must succeed. They run in the scratch folder, as `shell` does. */

#include "support.h"

const Outcome *succeed(const char *line);
void check_in_python(const char *program);
