#pragma once

#include "ui/panel.h"

extern const Panel help_page;
