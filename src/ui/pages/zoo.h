#pragma once

#include "ui/panel.h"

extern const Panel zoo_page;
