#pragma once

#include "cli.h"

#include "termarium/store/export/charts.h"

/* Also refuses a chart that this world has no record for. */
bool chart_request_read(const Options *options, const World *world, ChartRequest *request,
                        Error *error);
/* Checks a --by that was given. */
bool option_by_species(const Options *options, const World *world, Error *error);
