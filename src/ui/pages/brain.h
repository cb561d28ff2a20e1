#pragma once

#include "ui/panel.h"

extern const Panel brain_page;
