#pragma once

#include "ui/panel.h"

extern const Panel vitals_panel;
