#pragma once

#include "ui/panel.h"

extern const Panel lineages_panel;
