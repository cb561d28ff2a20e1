#pragma once

#include "ui/panel.h"

extern const Panel species_panel;
