#pragma once

#include "ui/panel.h"

extern const Panel guide_page;
