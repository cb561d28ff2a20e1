#pragma once

#include "ui/panel.h"

extern const Panel inspector_panel;
