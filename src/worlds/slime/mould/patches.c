#include "patches.h"

#include "termarium/world/columns.h"

#define COLUMN(member, type, high)                                                                 \
    { {#member, type, 0, high}, .offset = offsetof(Patches, member) }

static const Column columns[] = {
    COLUMN(mass, VALUE_U16, UINT16_MAX),  COLUMN(lag, VALUE_U16, NO_PULSE),
    COLUMN(still, VALUE_U16, UINT16_MAX), COLUMN(wilt, VALUE_U16, UINT16_MAX),
    COLUMN(smell, VALUE_F32, 1e18),       COLUMN(fed, VALUE_U16, 0),
    COLUMN(next_lag, VALUE_U16, 0),       COLUMN(beside, VALUE_F32, 0),
    COLUMN(exits, VALUE_F32, 0),          COLUMN(retention, VALUE_F32, 0),
    COLUMN(open, VALUE_F32, 0),           COLUMN(lit, VALUE_F32, 0)};
static const ColumnTable every = {columns, COUNT_OF(columns)};
static const ColumnTable kept = {columns, 5};

void patches_create(Patches *patches, const Field *plate) {
    patches->width = (plate->width + PATCH_SIDE - 1) / PATCH_SIDE;
    patches->height = (plate->height + PATCH_SIDE - 1) / PATCH_SIDE;
    columns_resize(every, patches, 0, patches_area(patches));
}

void patches_visit(Patches *patches, Archive *archive) {
    archive->section = "patch";
    columns_visit(kept, patches, patches_area(patches), archive);
}

void patches_free(Patches *patches) {
    columns_free(every, patches);
}
