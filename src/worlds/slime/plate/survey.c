#include "survey.h"

#include "worlds/slime/slime.h"

#include <stdlib.h>

/* A stray is this many times as far from the middle as any of the rest. */
#define STRAY_GAP 3.0
/* At most one place in so many can be a stray, though two always can. */
enum { PLACES_FOR_A_STRAY = 10, FEWEST_KEPT = 4 };

void survey_free(Survey *survey) {
    free(survey->rows);
    free(survey->positions);
}

Point *survey_lay_out(const Survey *survey, Point plate) {
    Point *points = memory_zeroed(survey->count, sizeof *points);
    for (uint32_t index = 0; index < survey->count; index++) {
        const Position at = survey->positions[index];
        /* The far edges belong to the last cells. */
        points[index] = survey->in_cells ? (Point){min_f((float)at.x, plate.x - 0.01f),
                                                   min_f((float)at.y, plate.y - 0.01f)}
                                         : region_place(survey->region, plate, at);
    }
    return points;
}

uint32_t survey_count_apart(const Survey *survey, Point plate, float spacing) {
    Point *points = survey_lay_out(survey, plate);
    const uint32_t apart = points_thin(points, survey->count, plate, spacing, NULL);
    free(points);
    return apart;
}

/* Every place, and how far it is from the middle of most of them. */
typedef struct {
    const Places *places;
    Position *positions;
    double *distances;
} Scatter;

static Survey survey_within(const Scatter *scatter, double reach) {
    const Places *places = scatter->places;
    Survey survey = {.rows = memory_zeroed(places->count, sizeof(uint32_t)),
                     .positions = memory_zeroed(places->count, sizeof(Position)),
                     .in_cells = places->frame == FRAME_CELLS};
    for (uint32_t row = 0; row < places->count; row++) {
        survey.rows[survey.count] = row;
        survey.positions[survey.count] = scatter->positions[row];
        survey.count += scatter->distances[row] <= reach;
    }
    if (places->frame == FRAME_DEGREES) {
        const Projection projection = projection_about(survey.positions, survey.count);
        for (uint32_t index = 0; index < survey.count; index++)
            survey.positions[index] = projection_apply(&projection, survey.positions[index]);
    }
    survey.region = region_of(survey.positions, survey.count);
    return survey;
}

/* Tables often have this for a place that is not known. */
static bool is_zero(const PlaceRow *row) {
    return row->x == 0 && row->y == 0;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A median, which strays cannot drag away. It is taken over an even sample. */
static Position middle_of(const Scatter *scatter) {
    enum { SAMPLE = 1001 };
    const Places *places = scatter->places;
    double axes[3][SAMPLE] = {0};
    uint32_t count = 0;
    for (uint32_t row = 0; row < places->count; row += places->count / SAMPLE + 1) {
        axes[0][count] = scatter->positions[row].x;
        axes[1][count] = scatter->positions[row].y;
        axes[2][count] = scatter->positions[row].z;
        count += !is_zero(&places->rows[row]);
    }
    for (uint32_t axis = 0; axis < COUNT_OF(axes); axis++)
        qsort(axes[axis], count, sizeof(double), ascending);
    return (Position){axes[0][count / 2], axes[1][count / 2], axes[2][count / 2]};
}

/* How far from the middle the places lie: all but far zeros, and all but strays too. */
typedef struct {
    double known, close;
} Reaches;

static Reaches measure_reaches(const Scatter *scatter) {
    const Places *places = scatter->places;
    const Position middle = middle_of(scatter);
    double *sorted = memory_zeroed(places->count, sizeof *sorted);
    uint32_t count = 0;
    for (uint32_t row = 0; row < places->count; row++) {
        sorted[count] = scatter->distances[row] =
            position_distance(scatter->positions[row], middle);
        count += !is_zero(&places->rows[row]);
    }
    qsort(sorted, count, sizeof *sorted, ascending);
    const bool spread = count > 1 && sorted[count - 1] > 0;
    Reaches reaches = {.known = spread ? STRAY_GAP * sorted[count - 1] : INFINITY};
    uint32_t kept =
        max_u32(count - min_u32(max_u32(count / PLACES_FOR_A_STRAY, 2), count), FEWEST_KEPT);
    while (kept < count && sorted[kept] <= STRAY_GAP * sorted[kept - 1])
        kept++;
    reaches.close = kept < count ? sorted[kept - 1] : reaches.known;
    free(sorted);
    return reaches;
}

static void remark_on_missing(const Places *places, const Survey *survey, bool zeros,
                              Sentence *remarks) {
    const PlaceRow *first = NULL;
    uint32_t count = 0;
    for (uint32_t row = 0, next = 0; row < places->count; row++) {
        if (next < survey->count && survey->rows[next] == row)
            next++;
        else if (is_zero(&places->rows[row]) == zeros && count++ == 0)
            first = &places->rows[row];
    }
    if (first != NULL)
        text_append(remarks->text, sizeof remarks->text, " %s: %s%sline %u%s.",
                    zeros ? "Skipped, as 0,0 stands for no point"
                          : "Left out, as so far off that the rest would merge",
                    first->name.text, first->name.text[0] != '\0' ? " on " : "", first->line,
                    count > 1 ? label_format(" and %s more", label_count(count - 1).text).text
                              : "");
}

Survey survey_places(const Places *places, Point plate, Sentence *remarks) {
    const Scatter scatter = {places, memory_zeroed(places->count, sizeof(Position)),
                             memory_zeroed(places->count, sizeof(double))};
    for (uint32_t index = 0; index < places->count; index++) {
        const PlaceRow *row = &places->rows[index];
        scatter.positions[index] = places->frame == FRAME_DEGREES
                                       ? position_on_globe(row->x, row->y)
                                       : (Position){row->x, row->y, 0};
    }
    const Reaches reaches = places->frame == FRAME_CELLS ? (Reaches){0} : measure_reaches(&scatter);
    Survey survey = survey_within(&scatter, reaches.known);
    if (reaches.close < reaches.known) {
        Survey close = survey_within(&scatter, reaches.close);
        const bool crushed = 2 * survey_count_apart(&survey, plate, BLOB_SPACING) <=
                             survey_count_apart(&close, plate, BLOB_SPACING) + 1;
        survey_free(crushed ? &survey : &close);
        survey = crushed ? close : survey;
    }
    remark_on_missing(places, &survey, true, remarks);
    remark_on_missing(places, &survey, false, remarks);
    free(scatter.positions);
    free(scatter.distances);
    return survey;
}
