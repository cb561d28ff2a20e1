#include "termarium/store/places.h"

bool places_read(const char *path, Places *places, Error *error) {
    *places = (Places){0};
    return error_fail(error, "cannot read %s: no world takes places yet", path);
}
