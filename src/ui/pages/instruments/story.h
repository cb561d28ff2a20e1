#pragma once

#include "ui/panel.h"

extern const Panel story_page;
