#pragma once

/* How one brain differs from others that were given the same probe. */

#include "probe.h"

/* These two leave another brain in the probe's copies. */
Comparison compare_with_kin(const Probe *probe, const Answers *own, const World *world,
                            uint32_t index);
Comparison compare_with_forebears(const Probe *probe, const Answers *own, const World *world,
                                  uint32_t index);
Comparison compare_with_whole(const Probe *probe, const Answers *silenced, const Answers *whole);
