#pragma once

#include "ui/panel.h"

extern const Panel controls_panel;
