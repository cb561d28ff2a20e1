#pragma once

#include "termarium/base/common.h"

/*
 * How many cores this process may keep busy: the least that its affinity, its cgroups' CPU quotas
 * and Slurm allow. The kernel's files are read under `root`, which is "" for the real ones.
 */
uint32_t cores_granted(const char *root);
