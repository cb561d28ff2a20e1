#pragma once

#include "cli.h"

/*
 * The world that launch_session would give, or near enough to check outputs against, having read
 * the same files. It says nothing and keeps no run. NULL if launching has a fault to report.
 */
World *launch_preview(const Launch *launch);
