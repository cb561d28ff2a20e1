/* The fish and decorations of a tank file. */
#include "tank_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Document *document;
    Point span;
    Leftovers *leftovers;
    Error *error;
} Reading;

static bool refuse(const Reading *reading, const cJSON *value, const char *wanted) {
    error_usage(reading->error, "%s takes %s, not '%s'", value->string, wanted,
                json_scalar(value).text);
    return document_blame(reading->document, value, reading->error);
}

bool tank_value_given(const cJSON *value, Leftovers *leftovers) {
    const bool blank =
        cJSON_IsNull(value) || (cJSON_IsString(value) && json_scalar(value).text[0] == '\0');
    if (blank)
        misfit_note(&leftovers->blanks, value->string);
    return value != NULL && !blank;
}

/* One that is not given is left as it was. A switch reads as 0 or 1. */
static bool read_number(const Reading *reading, const cJSON *value, double *number) {
    static const Param on_off = {"", NULL, PARAM_ON_OFF(false)};
    if (!tank_value_given(value, reading->leftovers))
        return true;
    if (cJSON_IsNumber(value)) {
        *number = clamp_d(value->valuedouble, -1e30, 1e30);
        return true;
    }
    Error unused;
    const Label text = json_scalar(value);
    if (!text_to_double(text.text, number) && !param_parse(&on_off, text.text, number, &unused))
        return refuse(reading, value, "a number");
    *number = clamp_d(*number, -1e30, 1e30);
    return true;
}

static double within(const Reading *reading, const cJSON *value, double number, double most) {
    if (number < 0 || number > most)
        misfit_note(&reading->leftovers->genes.clamped, value->string);
    return clamp_d(number, 0, most);
}

static bool read_float(const Reading *reading, const cJSON *value, float most, float *out) {
    double number = *out;
    const bool read = read_number(reading, value, &number);
    *out = value != NULL ? (float)within(reading, value, number, most) : *out;
    return read;
}

static bool read_count(const Reading *reading, const cJSON *value, uint32_t most, uint32_t *out) {
    double number = *out;
    const bool read = read_number(reading, value, &number);
    *out = value != NULL ? (uint32_t)within(reading, value, number, most) : *out;
    return read;
}

static void read_label(const Reading *reading, const cJSON *value, Label *label) {
    if (value != NULL && !cJSON_IsNull(value) &&
        !name_clean(cJSON_IsString(value) ? value->valuestring : json_scalar(value).text, label))
        misfit_note(&reading->leftovers->values, "the end of a name over 63 bytes");
}

static bool read_genes(const Reading *reading, const cJSON *object, float *genes) {
    Misfit *misfit = &reading->leftovers->genes;
    const cJSON *found[GENE_COUNT];
    if (!document_sift(reading->document, object, NAMES_OF(fish_traits), found, &misfit->unknown,
                       reading->error))
        return false;
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        const Trait *trait = &fish_traits[gene];
        double value = trait->usual;
        if (!read_number(reading, found[gene], &value))
            return false;
        genes[gene] = trait_settle(trait, (float)value);
        if (found[gene] == NULL || genes[gene] != (float)value)
            misfit_note(found[gene] == NULL ? &misfit->missing : &misfit->clamped, trait->name);
    }
    return true;
}

static bool read_genome(const Reading *reading, const cJSON *object, Fish *fish) {
    static const char *const keys[] = {"genes", "id"};
    const cJSON *found[COUNT_OF(keys)];
    if (!document_sift(reading->document, object, NAMES_OF(keys), found, &reading->leftovers->keys,
                       reading->error))
        return false;
    read_label(reading, found[1], &fish->tag);
    return read_genes(reading, found[0], fish->pedigree.genes);
}

static void read_descent(const Reading *reading, const cJSON *forebears, const cJSON *origins,
                         Pedigree *pedigree) {
    for (int forebear = 0; forebear < FOREBEARS; forebear++)
        read_label(reading, cJSON_GetArrayItem(forebears, forebear),
                   &pedigree->forebears[forebear]);
    const char *letters = cJSON_GetStringValue(origins);
    for (FishGene gene = 0; letters != NULL && gene < GENE_COUNT && letters[gene] != '\0'; gene++) {
        const char *letter = strchr(origin_letters, letters[gene]);
        pedigree->origins[gene] = letter != NULL ? (uint8_t)(letter - origin_letters) : ORIGIN_WILD;
    }
}

/* Unless the file says otherwise it is kept: someone cared to save it. */
static bool read_fish(const Reading *reading, const cJSON *object, Fish *fish) {
    enum {
        GENOME,
        NAME,
        X,
        Y,
        DEPTH,
        KEPT,
        AGE,
        FRY,
        CHILDREN,
        GENERATION,
        PEDIGREE,
        ORIGINS,
        KEYS
    };
    static const char *const keys[KEYS] = {"genome",   "name",       "x",        "y",
                                           "depth",    "kept",       "age",      "fry",
                                           "children", "generation", "pedigree", "origins"};
    const cJSON *found[KEYS];
    *fish = (Fish){.x = NAN, .y = NAN, .kept = true};
    if (!document_sift(reading->document, object, NAMES_OF(keys), found, &reading->leftovers->keys,
                       reading->error) ||
        !read_genome(reading, found[GENOME], fish))
        return false;
    fish->depth = fish->pedigree.genes[G_SHYNESS];
    read_label(reading, found[NAME], &fish->pedigree.name);
    read_descent(reading, found[PEDIGREE], found[ORIGINS], &fish->pedigree);
    return read_float(reading, found[X], reading->span.x, &fish->x) &&
           read_float(reading, found[Y], reading->span.y, &fish->y) &&
           read_float(reading, found[DEPTH], 1, &fish->depth) &&
           read_count(reading, found[KEPT], 1, &fish->kept) &&
           read_count(reading, found[AGE], UINT32_MAX, &fish->age) &&
           read_count(reading, found[FRY], TICKS_PER_MINUTE, &fish->fry) &&
           read_count(reading, found[CHILDREN], UINT32_MAX, &fish->children) &&
           read_count(reading, found[GENERATION], UINT32_MAX, &fish->pedigree.generation);
}

/* As CSS writes it: "120px", "35%" or a bare number. */
static bool read_length(const Reading *reading, const cJSON *value, float whole, double *length) {
    if (!tank_value_given(value, reading->leftovers))
        return true;
    Label text = json_scalar(value);
    if (name_equal(text.text, "auto")) {
        misfit_note(&reading->leftovers->blanks, value->string);
        return true;
    }
    const bool percent = text_ends_with(text.text, "%");
    text.text[strlen(text.text) - (percent ? 1 : text_ends_with(text.text, "px") ? 2 : 0)] = '\0';
    if (!text_to_double(text.text, length))
        return refuse(reading, value, "a length such as \"120px\" or \"35%\"");
    *length = within(reading, value, percent ? *length * whole / 100 : *length, whole);
    return true;
}

/* Other programs number their kinds, as in "rock2", or have just "plant". */
static DecorKind kind_called(const char *name) {
    DecorKind kind = 0;
    while (kind < DECOR_COUNT && !name_starts_with(name, decor_names[kind]))
        kind++;
    return name_starts_with(name, "plant")     ? DECOR_SWORD
           : name_starts_with(name, "seaweed") ? DECOR_KELP
                                               : kind;
}

static bool read_decoration(const Reading *reading, const cJSON *object, Stock *stock) {
    enum { TYPE, LEFT, BOTTOM, DEPTH, LOOK, KEYS };
    static const char *const keys[KEYS] = {"type", "left", "bottom", "depth", "look"};
    const cJSON *found[KEYS];
    double left = reading->span.x / 2;
    double bottom = FLOOR_NEAR;
    if (!document_sift(reading->document, object, NAMES_OF(keys), found, &reading->leftovers->keys,
                       reading->error) ||
        !read_length(reading, found[LEFT], reading->span.x, &left) ||
        !read_length(reading, found[BOTTOM], reading->span.y, &bottom))
        return false;
    const Label type = json_scalar(found[TYPE]);
    Decoration one = {(float)left, (float)(reading->span.y - bottom),
                      clamp_f(((float)bottom - FLOOR_NEAR) / (FLOOR_FAR - FLOOR_NEAR), 0, 1),
                      kind_called(type.text), stock->decoration_count};
    if (!read_float(reading, found[DEPTH], 1, &one.depth) ||
        !read_count(reading, found[LOOK], UINT32_MAX, &one.look))
        return false;
    if (one.kind == DECOR_COUNT)
        misfit_note(&reading->leftovers->values,
                    label_format("the decoration '%s'", label_cut(type.text, 40).text).text);
    else
        stock->decorations[stock->decoration_count++] = one;
    return true;
}

static bool check_list(const Reading *reading, const cJSON *list, int most) {
    if (list != NULL && (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > most))
        return refuse(reading, list, label_format("a list of up to %d", most).text);
    for (const cJSON *item = list != NULL ? list->child : NULL; item != NULL; item = item->next) {
        if (!cJSON_IsObject(item))
            return refuse(reading, list, "a list of objects, each in { }");
    }
    return true;
}

bool stock_read(const Document *document, Point span, Stock *stock, Leftovers *leftovers,
                Error *error) {
    const Reading reading = {document, span, leftovers, error};
    const cJSON *fishes = cJSON_GetObjectItem(document->root, "fishes");
    const cJSON *decorations = cJSON_GetObjectItem(document->root, "decorations");
    *stock = (Stock){0};
    if (!check_list(&reading, fishes, MOST_FISH) ||
        !check_list(&reading, decorations, MOST_DECORATIONS) ||
        !read_count(&reading, cJSON_GetObjectItem(document->root, "generation"), UINT32_MAX,
                    &stock->generation))
        return false;
    stock->fish = memory_zeroed((size_t)cJSON_GetArraySize(fishes), sizeof(Fish));
    stock->decorations = memory_zeroed((size_t)cJSON_GetArraySize(decorations), sizeof(Decoration));
    for (const cJSON *item = fishes != NULL ? fishes->child : NULL; item != NULL;
         item = item->next) {
        if (!read_fish(&reading, item, &stock->fish[stock->count++]))
            return false;
    }
    for (const cJSON *item = decorations != NULL ? decorations->child : NULL; item != NULL;
         item = item->next) {
        if (!read_decoration(&reading, item, stock))
            return false;
    }
    return true;
}

void stock_free(Stock *stock) {
    free(stock->fish);
    free(stock->decorations);
}
