/* A user's places as crumbs: what their numbers mean, the plate that they need, and merging. */
#include "slime.h"

#include "termarium/world/command.h"

#include <stdlib.h>
#include <string.h>

/* In cells. Crumbs nearer than the first make one blob; at the second, a vein shows between them.
 */
#define BLOB_SPACING 12.0f
#define CLEAR_SPACING 20.0f
/* A plate grows by steps up to this many cells, which a small machine can still run at full pace.
 */
#define ROOMIEST 640000.0
#define GROWTH_STEP 1.15

enum { FEW_PLACES = 12, LONGEST_SIDE = 1600 };

#define REMARK(remarks, ...) text_append((remarks)->text, sizeof(remarks)->text, __VA_ARGS__)

/* The far edges belong to the last cells. */
static Point cell_place(const PlaceRow *row, Point span) {
    return (Point){min_f((float)row->x, span.x - 0.01f), min_f((float)row->y, span.y - 0.01f)};
}

/* `region` is NULL for places in cells. The caller frees them. */
static Point *lay_out(const Places *places, const Region *region, Point span) {
    Point *points = memory_zeroed(places->count, sizeof *points);
    const Atlas atlas = region != NULL ? atlas_fit(*region, span) : (Atlas){0};
    for (uint32_t index = 0; index < places->count; index++) {
        const PlaceRow *row = &places->rows[index];
        points[index] =
            region != NULL ? atlas_place(&atlas, row->x, row->y) : cell_place(row, span);
    }
    return points;
}

static uint32_t count_apart(const Places *places, const Region *region, Point span, float spacing) {
    Point *points = lay_out(places, region, span);
    const uint32_t apart = points_thin(points, places->count, span, spacing, NULL);
    free(points);
    return apart;
}

/* Whole numbers are always cells. */
static bool could_be_degrees(const Places *places) {
    bool fractions = false;
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++) {
        if (fabs(row->x) > 180 || fabs(row->y) > 90)
            return false;
        fractions |= row->x != floor(row->x) || row->y != floor(row->y);
    }
    return fractions;
}

/* As cells, they would be off the plate or mostly in blobs. */
static bool must_be_degrees(const Places *places) {
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++) {
        if (row->x < 0 || row->y < 0)
            return true;
    }
    return 2 * count_apart(places, NULL, (Point){181, 91}, BLOB_SPACING) <= places->count;
}

/* The same places, with a frame that is stated. */
static Places settle_frame(const Places *given, Sentence *remarks) {
    Places places = *given;
    if (given->frame != FRAME_UNSTATED)
        return places;
    places.frame = FRAME_CELLS;
    if (given->literal || !could_be_degrees(given))
        return places;
    if (must_be_degrees(given)) {
        places.frame = FRAME_DEGREES;
        REMARK(remarks, " Took x and y as degrees; for cells, give --columns x=x,y=y.");
    } else {
        REMARK(remarks, " Took x and y as cells; for degrees, give --columns lon=x,lat=y.");
    }
    return places;
}

/* A few close pairs are left as they are. */
static bool is_crowded(uint32_t count, uint32_t apart) {
    return count > SLIME_MAX_CRUMBS || count - apart > FEW_PLACES;
}

/* The map's own shape, though never a mere strip, with about so many cells. */
static Point plate_of_area(Region region, double area) {
    const double shape = clamp_d(region.width / fmax(region.height, 1e-9), 0.5, 4);
    const double width = fmin(sqrt(area * shape), LONGEST_SIDE);
    return (Point){(float)(8 * floor(width / 8)), (float)(8 * floor(width / shape / 8))};
}

/* The smallest plate that parts nine tenths of the places that the largest would. */
Extent slime_size_for_places(Extent usual, const Places *given) {
    const Places places = settle_frame(given, &(Sentence){{0}});
    if (places.literal || places.frame == FRAME_CELLS)
        return usual;
    const Region region = region_of(&places);
    const Point span = {(float)usual.width, (float)usual.height};
    if (!is_crowded(places.count, count_apart(&places, &region, span, BLOB_SPACING)))
        return usual;
    Point plate = plate_of_area(region, ROOMIEST);
    const uint32_t most = count_apart(&places, &region, plate, CLEAR_SPACING);
    Extent size = usual;
    for (double area = ROOMIEST; area > span.x * span.y;) {
        size = (Extent){(uint32_t)plate.x, (uint32_t)plate.y};
        area /= GROWTH_STEP;
        plate = plate_of_area(region, area);
        if (10 * count_apart(&places, &region, plate, CLEAR_SPACING) < 9 * most)
            return size;
    }
    return count_apart(&places, &region, span, CLEAR_SPACING) * 10 >= 9 * most ? usual : size;
}

static bool check_cells(const World *world, const Places *places, Error *error) {
    const Extent size = world->size;
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++) {
        if (row->x < 0 || row->y < 0 || row->x > size.width || row->y > size.height)
            error_usage(error,
                        "%.10g, %.10g is off the plate, where x runs from 0 to %u and y from 0 to "
                        "%u; --size gives a larger one. For a map, give --columns lon=x,lat=y in "
                        "degrees, or east=x,north=y in any other unit",
                        row->x, row->y, size.width, size.height);
        else if (slime_allows_crumb(world, cell_place(row, world_span(world)), error))
            continue;
        return error_locate(error, "line %u", row->line);
    }
    return true;
}

/* Fills in the places that get a crumb, and returns their count. */
static uint32_t choose_places(const World *world, const Places *places, const Point *points,
                              uint32_t *chosen, Sentence *remarks) {
    const Point span = world_span(world);
    const uint32_t count = places->count;
    const uint32_t apart = points_thin(points, count, span, BLOB_SPACING, NULL);
    /* Cells are the user's own choice, and are merged only if they must be. */
    const bool merges =
        places->frame == FRAME_CELLS ? count > SLIME_MAX_CRUMBS : is_crowded(count, apart);
    if (places->literal || !merges) {
        for (uint32_t index = 0; index < count; index++)
            chosen[index] = index;
        if (places->frame != FRAME_CELLS && apart < count)
            REMARK(remarks, " %s of %s places will share a blob; --size gives more room.",
                   label_count(count - apart).text, label_count(count).text);
        return count;
    }
    uint32_t kept = UINT32_MAX;
    for (float spacing = CLEAR_SPACING; kept > SLIME_MAX_CRUMBS;) {
        kept = points_thin(points, count, span, spacing, chosen);
        spacing *= 1.1f;
    }
    REMARK(remarks, " Merged %s of %s places with a neighbour, leaving %s crumbs on %ux%u cells.",
           label_count(count - kept).text, label_count(count).text, label_count(kept).text,
           world->size.width, world->size.height);
    return kept;
}

static void apply(World *world, Command command) {
    command_apply(world, &command);
}

/* An event for each sentence, since the viewer covers what was printed. */
static void log_remarks(World *world, const char *text) {
    while (text[0] != '\0' && text[1] != '\0') {
        const char *stop = strstr(text, ". ");
        stop = stop != NULL ? stop : text + strlen(text) - 1;
        chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%.*s", (int)(stop - text - 1), text + 1);
        text = stop + 1;
    }
}

bool slime_take_places(World *world, const Places *given, Sentence *remarks, Error *error) {
    *remarks = given->remarks;
    const Places places = settle_frame(given, remarks);
    const bool mapped = places.frame != FRAME_CELLS;
    if (places.literal && places.count > SLIME_MAX_CRUMBS)
        return error_usage(error, "line %u: a plate holds at most %d crumbs",
                           places.rows[SLIME_MAX_CRUMBS].line, SLIME_MAX_CRUMBS);
    if (!mapped && !check_cells(world, &places, error))
        return false;
    apply(world, command_tool(TOOL_SWEEP, (Point){0, 0}));
    if (mapped) {
        apply(world, command_tool(TOOL_WIPE, (Point){0, 0}));
        apply(world, command_set(P_WALLED, true));
    }
    const Region region = region_of(&places);
    Point *points = lay_out(&places, mapped ? &region : NULL, world_span(world));
    uint32_t *chosen = memory_zeroed(places.count, sizeof *chosen);
    const uint32_t count = choose_places(world, &places, points, chosen, remarks);
    for (const uint32_t *index = chosen; index < chosen + count; index++) {
        Command command = command_tool(TOOL_CRUMB, points[*index]);
        command.text = places.literal && places.loosely_named ? "" : places.rows[*index].name.text;
        apply(world, command);
    }
    free(chosen);
    free(points);
    log_remarks(world, remarks->text);
    return true;
}
