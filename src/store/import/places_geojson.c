/* The points of a GeoJSON file, a feature at a time. */
#include "places_file.h"

#include "termarium/base/json.h"
#include "termarium/store/files.h"

#include <string.h>

typedef struct {
    const ColumnChoice *choice;
    PlaceList *list;
    uint32_t line;
    Buffer tidied;
    Error *error;
} Reading;

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItem(object, key) : NULL;
}

static bool is_type(const cJSON *object, const char *type) {
    return name_equal(json_scalar(member(object, "type")).text, type);
}

/* Returns its name, and offers its other properties as labels. */
static Label read_name(Reading *reading, const cJSON *properties) {
    const bool chosen = column_chosen(reading->choice, COLUMN_NAME);
    const char *title = chosen ? reading->choice->title[COLUMN_NAME].text : "name";
    Label name = {""};
    for (const cJSON *property = cJSON_IsObject(properties) ? properties->child : NULL;
         property != NULL; property = property->next) {
        const bool names = name_equal(property->string, title);
        if (!cJSON_IsString(property) && !(names && cJSON_IsNumber(property)))
            continue;
        const Label value = json_scalar(property);
        buffer_truncate(&reading->tidied, 0);
        add_tidied(&reading->tidied, value.text, strlen(value.text));
        if (names)
            name = label_format("%s", buffer_text(&reading->tidied));
        else if (!chosen)
            place_list_offer(reading->list, property->string, buffer_text(&reading->tidied));
    }
    return name;
}

/* Any height is ignored. */
static bool read_position(Reading *reading, const cJSON *position, Label name) {
    const ColumnId across = column_across(reading->list->frame);
    PlaceRow row = {.name = name, .line = reading->line};
    double *const values[] = {&row.x, &row.y};
    for (uint32_t axis = 0; axis < COUNT_OF(values); axis++) {
        const cJSON *value =
            cJSON_IsArray(position) ? cJSON_GetArrayItem(position, (int)axis) : NULL;
        if (value != NULL && cJSON_IsNumber(value))
            *values[axis] = value->valuedouble;
        else if (!text_to_double(json_scalar(value).text, values[axis]))
            return error_usage(reading->error, "a point takes [longitude, latitude], as numbers");
        if (!column_check_range(across + axis, *values[axis], reading->error))
            return false;
    }
    return place_list_add(reading->list, row, reading->error);
}

/* The document's root is a feature, or a bare geometry. */
static bool read_feature(Reading *reading, const Document *document) {
    const cJSON *root = document->root;
    const cJSON *geometry = member(root, "geometry") != NULL ? member(root, "geometry") : root;
    const cJSON *coordinates = member(geometry, "coordinates");
    const bool many = is_type(geometry, "MultiPoint");
    const bool empty = cJSON_IsArray(coordinates) && coordinates->child == NULL;
    if (empty || (!many && !is_type(geometry, "Point"))) {
        omitted_note(&reading->list->unplaced, reading->line);
        return true;
    }
    const cJSON *properties = member(root, "properties");
    const char *station =
        cJSON_GetStringValue(member(properties, column_rules[COLUMN_PARENT].name));
    if (station != NULL && station[0] != '\0') {
        omitted_note(&reading->list->parts, reading->line);
        return true;
    }
    const cJSON *position = many && cJSON_IsArray(coordinates) ? coordinates->child : coordinates;
    do {
        if (!read_position(reading, position, read_name(reading, properties)))
            return document_blame(document, coordinates, reading->error);
        position = many ? position->next : NULL;
    } while (position != NULL);
    return true;
}

static bool read_features(Reading *reading, LongList *features) {
    const char *text = buffer_text(&features->item.text);
    for (const char *at = text; long_list_has_more(features);) {
        for (; at < text + features->next; at++)
            reading->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        if (!long_list_next(features, reading->error) || !read_feature(reading, &features->item))
            return false;
    }
    return true;
}

/* Older files may name a projection, whose units run east and north. */
static bool is_projected(const cJSON *root) {
    const char *system =
        cJSON_GetStringValue(member(member(member(root, "crs"), "properties"), "name"));
    return system != NULL && !text_ends_with(system, "CRS84") && !text_ends_with(system, ":4326");
}

static bool read_document(Reading *reading, LongList *features, const char *path) {
    static const char *const keys[] = {"features", "geometries"};
    PlaceList *list = reading->list;
    if (reading->choice->frame != FRAME_UNSTATED || reading->choice->number[COLUMN_NAME] > 0)
        return error_usage(reading->error, "%s: for GeoJSON, --columns takes only name=PROPERTY",
                           path);
    if (!long_list_parse(features, NAMES_OF(keys), reading->error))
        return false;
    list->frame = is_projected(features->outer.root) ? FRAME_PLANE : FRAME_DEGREES;
    if (!(features->end > 0 ? read_features(reading, features)
                            : read_feature(reading, &features->outer)))
        return false;
    if (list->rows.length == 0)
        return error_usage(reading->error,
                           "%s: there are no GeoJSON points; lines and areas are not places", path);
    /* Many of the systems that a file may name are in degrees after all. */
    place_list_settle_frame(list);
    return true;
}

bool places_from_geojson(Buffer *text, const char *path, const ColumnChoice *choice,
                         PlaceList *list, Error *error) {
    LongList features = {.item = {.source = path_format("%s", path), .text = *text}};
    Reading reading = {.choice = choice, .list = list, .line = 1, .error = error};
    *text = (Buffer){0};
    const bool read = read_document(&reading, &features, path);
    buffer_free(&reading.tidied);
    long_list_close(&features);
    return read;
}
