#pragma once

#include "ui/panel.h"

extern const Panel runs_page;
