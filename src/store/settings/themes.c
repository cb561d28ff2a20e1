#include "termarium/store/settings/themes.h"

#include "collection.h"

#include <stdlib.h>
#include <string.h>

#define NAME_OF(id, name) name,
static const char *const role_names[ROLE_COUNT] = {THEME_ROLES(NAME_OF)};
static const char *const gradient_names[GRADIENT_COUNT] = {THEME_GRADIENTS(NAME_OF)};

enum { KEY_DESCRIPTION, KEY_COLOURS, KEY_GRADIENTS, KEY_COUNT };
static const char *const keys[KEY_COUNT] = {"description", "colours", "gradients"};

static const char collection[] = "themes";

NameList theme_names(void) {
    return collection_names(collection);
}

static bool read_colour(const Document *document, const cJSON *value, Rgb *colour, Error *error) {
    const Label text = json_scalar(value);
    const char *digits = text.text + (text.text[0] == '#');
    if (!cJSON_IsString(value) || strlen(digits) != 6 ||
        strspn(digits, "0123456789abcdefABCDEF") != 6) {
        error_usage(error, "a colour is written \"#rrggbb\", not '%s'", text.text);
        return document_blame(document, value, error);
    }
    *colour = (Rgb)strtoul(digits, NULL, 16);
    return true;
}

static bool read_gradient(const Document *document, const cJSON *list, Gradient *gradient,
                          Error *error) {
    const int stops = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
    if (stops < 2 || stops > GRADIENT_MAX_STOPS) {
        error_usage(error, "a gradient is a list of 2 to %d colours", GRADIENT_MAX_STOPS);
        return document_blame(document, list, error);
    }
    gradient->count = 0;
    for (const cJSON *stop = list->child; stop != NULL; stop = stop->next) {
        if (!read_colour(document, stop, &gradient->stops[gradient->count++], error))
            return false;
    }
    return true;
}

static bool read_theme(const Document *document, Theme *theme, Error *error) {
    const cJSON *parts[KEY_COUNT];
    const cJSON *colours[ROLE_COUNT];
    const cJSON *gradients[GRADIENT_COUNT];
    if (!document_members(document, document->root, NAMES_OF(keys), "key", parts, error) ||
        !document_members(document, parts[KEY_COLOURS], NAMES_OF(role_names), "colour", colours,
                          error) ||
        !document_members(document, parts[KEY_GRADIENTS], NAMES_OF(gradient_names), "gradient",
                          gradients, error))
        return false;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (colours[role] && !read_colour(document, colours[role], &theme->colours[role], error))
            return false;
    }
    for (GradientId id = 0; id < GRADIENT_COUNT; id++) {
        if (gradients[id] && !read_gradient(document, gradients[id], &theme->gradients[id], error))
            return false;
    }
    return true;
}

bool theme_load(const char *name, Theme *theme, Error *error) {
    Theme draft = {0};
    Label title;
    Document base = {0};
    Document document = {0};
    const bool loaded = collection_open_stock(collection, DEFAULT_THEME, &base, error) &&
                        read_theme(&base, &draft, error) &&
                        collection_open(collection, "theme", name, &document, &title, error) &&
                        read_theme(&document, &draft, error);
    document_close(&base);
    document_close(&document);
    if (loaded) {
        text_format(draft.name, sizeof draft.name, "%s", title.text);
        *theme = draft;
    }
    return loaded;
}
