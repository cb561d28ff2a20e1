#include "termarium/store/settings/notices.h"

#include "stock.h"

#include <string.h>

const char *licence_notices(void) {
    for (const StockFile *file = stock_files; file < stock_files + stock_file_count; file++) {
        if (strcmp(file->path, "notices") == 0)
            return (const char *)file->text;
    }
    return "";
}
