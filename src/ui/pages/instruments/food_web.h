#pragma once

#include "ui/panel.h"

extern const Panel food_web_page;
