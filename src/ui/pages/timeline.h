#pragma once

#include "ui/panel.h"

extern const Panel timeline_page;
