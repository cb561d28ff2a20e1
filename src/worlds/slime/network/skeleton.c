#include "skeleton.h"

#include <stdlib.h>
#include <string.h>

/* Each round of thinning takes a cell off every side. What outlasts these is no mere vein. */
enum { ROUNDS_FOR_A_VEIN = 5, STRAIGHT_WAYS = 0x55 };

static void mark_veins(Skeleton *skeleton, const Culture *culture) {
    const uint16_t *restrict trail = culture->trail->cells;
    uint8_t *restrict marks = skeleton->marks;
    const uint16_t level = culture->vein_level;
    const size_t area = field_area(culture->trail);
    for (size_t cell = 0; cell < area; cell++)
        marks[cell] = trail[cell] >= level;
    for (uint32_t crumb = 0; crumb < culture->crumb_count; crumb++) {
        const uint32_t centre = cell_under(culture->trail, culture->crumbs[crumb]);
        for (Disc disc = field_disc(culture->trail, centre, CRUMB_RADIUS); disc_next(&disc);)
            marks[disc.cell] |= MARK_VEIN;
        marks[centre] |= MARK_CRUMB;
    }
    uint32_t count = 0;
    for (size_t cell = 0; cell < area; cell++)
        count += marks[cell] & 1u;
    skeleton->vein_cells = count;
    /* A sheet over the whole plate has no shore to wear away, so it is given one. */
    uint8_t *hole = count == area ? memchr(marks, MARK_VEIN, area) : NULL;
    if (hole != NULL)
        *hole = 0;
}

static void list(Skeleton *skeleton, Spot spot) {
    uint8_t *mark = skeleton_mark(skeleton, spot);
    skeleton->spots[skeleton->count] = spot;
    const bool fresh = (*mark & (MARK_VEIN | MARK_LISTED)) == MARK_VEIN;
    skeleton->count += fresh;
    *mark |= (uint8_t)(fresh * MARK_LISTED);
}

#define EIGHT_VEINS (MARK_VEIN * UINT64_C(0x0101010101010101))

static uint64_t eight_marks(const uint8_t *marks) {
    uint64_t eight = 0;
    memcpy(&eight, marks, sizeof eight);
    return eight;
}

/* The lowest bit of a byte for each of the eight cells from here that may be on a shore. */
static uint64_t possible_shores(const Skeleton *skeleton, int32_t x, int32_t y) {
    const ptrdiff_t width = skeleton->width;
    const uint8_t *marks = skeleton->marks + y * width + x;
    const uint64_t own = eight_marks(marks);
    if (x + 8 > width)
        return own & EIGHT_VEINS >> 8 * (x + 8 - width);
    if (x == 0 || x + 8 == width || y == 0 || y == skeleton->height - 1)
        return own & EIGHT_VEINS;
    const uint64_t enclosed = eight_marks(marks - 1) & eight_marks(marks + 1) &
                              eight_marks(marks - width) & eight_marks(marks + width);
    return own & (~enclosed | own / MARK_CRUMB) & EIGHT_VEINS;
}

static bool is_shore(const Skeleton *skeleton, Spot spot) {
    uint32_t enclosed = MARK_VEIN;
#pragma GCC unroll 4
    for (uint32_t way = 0; way < WAYS; way += 2)
        enclosed &= *skeleton_mark(skeleton, skeleton_beside(skeleton, spot, way));
    return !enclosed || (*skeleton_mark(skeleton, spot) & MARK_CRUMB);
}

/* Only cells on a shore are ever looked at again, so a sheet costs its area and no more. */
static void list_shores(Skeleton *skeleton) {
    for (int32_t y = 0; y < skeleton->height; y++) {
        for (int32_t x = 0; x < skeleton->width; x += 8) {
            for (uint64_t left = possible_shores(skeleton, x, y); left != 0; left &= left - 1) {
                const Spot spot = {(uint16_t)(x + __builtin_ctzll(left) / 8), (uint16_t)y};
                if (is_shore(skeleton, spot))
                    list(skeleton, spot);
            }
        }
    }
}

/* True unless the cell is a tip, or losing it would split a vein or open a hole. */
static bool is_spare(uint32_t around) {
    const uint32_t runs =
        ~around & (ways_turned(around, 1) | ways_turned(around, 2)) & STRAIGHT_WAYS;
    return runs != 0 && at_most_one(runs) && !at_most_one(around);
}

/* Takes a layer off the shores that face one way, and returns how many cells that was. */
static uint32_t peel(Skeleton *skeleton, uint32_t facing, Spot *exposed) {
    uint32_t exposed_count = 0;
    uint32_t kept = 0;
    for (uint32_t index = 0; index < skeleton->count; index++) {
        const Spot spot = skeleton->spots[index];
        const bool open = *skeleton_mark(skeleton, skeleton_beside(skeleton, spot, facing)) == 0;
        exposed[exposed_count] = skeleton->spots[kept] = spot;
        exposed_count += open;
        kept += !open;
    }
    skeleton->count = kept;
    uint32_t peeled = 0;
    for (const Spot *spot = exposed; spot < exposed + exposed_count; spot++) {
        uint8_t *mark = skeleton_mark(skeleton, *spot);
        if ((*mark & MARK_CRUMB) || !is_spare(skeleton_around(skeleton, *spot))) {
            skeleton->spots[skeleton->count++] = *spot;
            continue;
        }
        *mark = 0;
        peeled++;
#pragma GCC unroll 4
        for (uint32_t way = 0; way < WAYS; way += 2)
            list(skeleton, skeleton_beside(skeleton, *spot, way));
    }
    return peeled;
}

Skeleton skeleton_make(const Culture *culture) {
    static const uint32_t facings[] = {0, 4, 2, 6};
    Skeleton skeleton = {.width = culture->trail->width,
                         .height = culture->trail->height,
                         .marks = memory_zeroed(field_area(culture->trail) + sizeof(uint64_t), 1)};
    mark_veins(&skeleton, culture);
    const size_t room = ((size_t)skeleton.vein_cells + 1) * sizeof(Spot);
    skeleton.spots = memory_grown(NULL, room);
    Spot *exposed = memory_grown(NULL, room);
    list_shores(&skeleton);
    uint32_t deep = skeleton.vein_cells;
    for (uint32_t round = 0, peeled = 1; peeled > 0; round++) {
        peeled = 0;
        for (uint32_t side = 0; side < COUNT_OF(facings); side++)
            peeled += peel(&skeleton, facings[side], exposed);
        deep -= round < ROUNDS_FOR_A_VEIN ? peeled : 0;
    }
    skeleton.deep_cells = deep - skeleton.count;
    free(exposed);
    return skeleton;
}

void skeleton_free(Skeleton *skeleton) {
    free(skeleton->marks);
    free(skeleton->spots);
}
