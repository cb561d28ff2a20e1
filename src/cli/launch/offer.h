#pragma once

#include "cli/cli.h"

/*
 * Opens a run. If another viewer has it and there is a terminal, the user may take it over or pick
 * another, which changes `*name`; that is left empty if they want a new one.
 */
bool offer_open(const Launch *launch, Session *session, Label *name, Error *error);
