#pragma once

#include "ui/panel.h"

extern const Panel menu_page;
