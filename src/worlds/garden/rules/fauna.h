#pragma once

#include "rule.h"

/* The default garden's: bodies with parts, brains that grow, and hunters that swallow. */
extern const Fauna bodied_fauna;
