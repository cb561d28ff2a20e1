#pragma once

#include "ui/panel.h"

extern const Panel charts_page;
