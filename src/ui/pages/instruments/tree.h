#pragma once

#include "ui/panel.h"

extern const Panel tree_page;
