/* A user's places as crumbs: what their numbers mean, the plate that they need, and merging. */
#include "survey.h"
#include "worlds/slime/slime.h"

#include "termarium/world/command.h"

#include <stdlib.h>
#include <string.h>

/* In cells. A vein shows between crumbs that are this far apart. */
#define CLEAR_SPACING 20.0f
/* A plate grows by steps up to this many cells, which a small machine can still run at full pace.
 */
#define ROOMIEST 640000.0
#define GROWTH_STEP 1.15

enum { FEW_PLACES = 12, LONGEST_SIDE = 1600 };

#define REMARK(remarks, ...) text_append((remarks)->text, sizeof(remarks)->text, __VA_ARGS__)

static bool are_on_globe(const Places *places) {
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++) {
        if (fabs(row->x) > 180 || fabs(row->y) > 90)
            return false;
    }
    return true;
}

/* Whole numbers are always cells. */
static bool could_be_degrees(const Places *places) {
    bool fractions = false;
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++)
        fractions |= row->x != floor(row->x) || row->y != floor(row->y);
    return fractions && are_on_globe(places);
}

/* As cells, they would be off the plate or mostly in blobs. */
static bool must_be_degrees(const Places *places) {
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++) {
        if (row->x < 0 || row->y < 0)
            return true;
    }
    const Point plate = {181, 91};
    Survey cells = survey_places(places, plate, &(Sentence){""});
    const uint32_t apart = survey_count_apart(&cells, plate, BLOB_SPACING);
    survey_free(&cells);
    return 2 * apart <= places->count;
}

/* The same places, with a frame that is stated. */
static Places settle_frame(const Places *given, Sentence *remarks) {
    Places places = *given;
    if (given->frame != FRAME_UNSTATED)
        return places;
    places.frame = FRAME_CELLS;
    if (!could_be_degrees(given))
        return places;
    if (must_be_degrees(&places)) {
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
    const double shape = clamp_d(region.width / fmax(region.height, 1e-11), 0.5, 4);
    const double width = fmin(sqrt(area * shape), LONGEST_SIDE);
    return (Point){(float)(8 * floor(width / 8)), (float)(8 * floor(width / shape / 8))};
}

/* The smallest plate that parts nine tenths of the places that the largest would. */
static Extent size_for_survey(Extent usual, const Survey *survey) {
    const Point span = {(float)usual.width, (float)usual.height};
    if (!is_crowded(survey->count, survey_count_apart(survey, span, BLOB_SPACING)))
        return usual;
    Point plate = plate_of_area(survey->region, ROOMIEST);
    const uint32_t most = survey_count_apart(survey, plate, CLEAR_SPACING);
    Extent size = usual;
    for (double area = ROOMIEST; area > span.x * span.y;) {
        size = (Extent){(uint32_t)plate.x, (uint32_t)plate.y};
        area /= GROWTH_STEP;
        plate = plate_of_area(survey->region, area);
        if (10 * survey_count_apart(survey, plate, CLEAR_SPACING) < 9 * most)
            return size;
    }
    return survey_count_apart(survey, span, CLEAR_SPACING) * 10 >= 9 * most ? usual : size;
}

Extent slime_size_for_places(Extent usual, const Places *given) {
    Sentence unused = {""};
    const Places places = settle_frame(given, &unused);
    if (places.frame == FRAME_CELLS)
        return usual;
    const float side = (float)sqrt(ROOMIEST);
    Survey survey = survey_places(&places, (Point){side, side}, &unused);
    const Extent size = size_for_survey(usual, &survey);
    survey_free(&survey);
    return size;
}

static bool refuse_off_plate(const World *world, const Places *places, const PlaceRow *row,
                             Error *error) {
    return error_usage(error,
                       "line %u: %.10g, %.10g is off the plate, where x runs from 0 to %u and y "
                       "from 0 to %u. To fit the places to it as a map, give --columns %s",
                       row->line, row->x, row->y, world->size.width, world->size.height,
                       are_on_globe(places) ? "lon=x,lat=y" : "east=x,north=y");
}

static bool check_cells(const World *world, const Places *places, const Point *points,
                        Error *error) {
    for (uint32_t index = 0; index < places->count; index++) {
        const PlaceRow *row = &places->rows[index];
        if (row->x < 0 || row->y < 0 || row->x > world->size.width || row->y > world->size.height)
            return refuse_off_plate(world, places, row, error);
        if (!slime_allows_crumb(world, points[index], error))
            return error_locate(error, "line %u", row->line);
    }
    return true;
}

/* Fills in the places that get a crumb, and returns their count. */
static uint32_t choose_places(const World *world, const Survey *survey, const Point *points,
                              uint32_t *chosen, Sentence *remarks) {
    const Point span = world_span(world);
    const uint32_t count = survey->count;
    const uint32_t apart = points_thin(points, count, span, BLOB_SPACING, NULL);
    /* Cells are the user's own choice, and are merged only if they must be. */
    const bool merges = survey->in_cells ? count > SLIME_MAX_CRUMBS : is_crowded(count, apart);
    if (!merges) {
        for (uint32_t index = 0; index < count; index++)
            chosen[index] = index;
        if (!survey->in_cells && apart < count)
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

static void lay_crumbs(World *world, const Places *places, const Survey *survey,
                       const Point *points, Sentence *remarks) {
    apply(world, command_tool(TOOL_SWEEP, (Point){0, 0}));
    if (!survey->in_cells) {
        apply(world, command_tool(TOOL_WIPE, (Point){0, 0}));
        apply(world, command_set(P_WALLED, true));
    }
    uint32_t *chosen = memory_zeroed(survey->count, sizeof *chosen);
    const uint32_t count = choose_places(world, survey, points, chosen, remarks);
    for (const uint32_t *index = chosen; index < chosen + count; index++) {
        Command command = command_tool(TOOL_CRUMB, points[*index]);
        command.text = places->rows[survey->rows[*index]].name.text;
        apply(world, command);
    }
    free(chosen);
    log_remarks(world, remarks->text);
}

bool slime_take_places(World *world, const Places *given, Sentence *remarks, Error *error) {
    *remarks = given->remarks;
    const Places places = settle_frame(given, remarks);
    Survey survey = survey_places(&places, world_span(world), remarks);
    Point *points = survey_lay_out(&survey, world_span(world));
    const bool sound = !survey.in_cells || check_cells(world, &places, points, error);
    if (sound)
        lay_crumbs(world, &places, &survey, points, remarks);
    free(points);
    survey_free(&survey);
    return sound;
}
