#include "termarium/base/version.h"

#include "termarium/base/names.h"
#include "termarium/base/text.h"

static const char *const names[VERSION_COUNT] = {"0.1.0", "0.2.0", TERMARIUM_VERSION};

const char *version_name(Version version) {
    return names[version];
}

bool version_parse(const char *text, Version *version, Error *error) {
    uint32_t index = 0;
    if (!names_find(NAMES_OF(names), text, &index))
        return error_usage(error,
                           "this is termarium " TERMARIUM_VERSION ", which does not know the "
                           "version '%s'; a newer one may have written this",
                           label_cut(text, 60).text);
    *version = (Version)index;
    return true;
}
