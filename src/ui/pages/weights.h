#pragma once

#include "ui/panel.h"

extern const Panel weights_page;
