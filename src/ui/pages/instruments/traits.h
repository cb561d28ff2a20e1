#pragma once

#include "ui/panel.h"

extern const Panel traits_page;
