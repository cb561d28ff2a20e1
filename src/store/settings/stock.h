#pragma once

#include "termarium/base/common.h"

/* The files of presets/, themes/ and experiments/, compiled in by scripts/embed. */
typedef struct {
    const char *path;
    const uint8_t *text;
} StockFile;

extern const StockFile stock_files[];
extern const uint32_t stock_file_count;
