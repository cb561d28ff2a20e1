#include "tank_file.h"

#include "termarium/world/command.h"

const char origin_letters[ORIGIN_COUNT + 1] = "w12bm";

static cJSON *genome_json(const Fish *fish) {
    cJSON *genome = cJSON_CreateObject();
    cJSON *genes = cJSON_AddObjectToObject(genome, "genes");
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        const float value = fish->pedigree.genes[gene];
        if (fish_traits[gene].shape == TRAIT_SWITCH)
            cJSON_AddBoolToObject(genes, fish_traits[gene].name, value != 0);
        else
            json_add_float(genes, fish_traits[gene].name, value);
    }
    cJSON_AddStringToObject(genome, "id", fish->tag.text);
    return genome;
}

static void add_descent(cJSON *object, const Pedigree *pedigree) {
    json_add_integer(object, "generation", pedigree->generation);
    cJSON *forebears = cJSON_AddArrayToObject(object, "pedigree");
    for (uint32_t forebear = 0; forebear < FOREBEARS; forebear++)
        cJSON_AddItemToArray(forebears, cJSON_CreateString(pedigree->forebears[forebear].text));
    char origins[GENE_COUNT + 1] = {0};
    for (FishGene gene = 0; gene < GENE_COUNT; gene++)
        origins[gene] = origin_letters[pedigree->origins[gene]];
    cJSON_AddStringToObject(object, "origins", origins);
}

static cJSON *fish_json(const Fish *fish) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "genome", genome_json(fish));
    cJSON_AddStringToObject(object, "name", fish->pedigree.name.text);
    if (!isnan(fish->x) && !isnan(fish->y)) {
        json_add_float(object, "x", fish->x);
        json_add_float(object, "y", fish->y);
    }
    json_add_float(object, "depth", fish->depth);
    cJSON_AddBoolToObject(object, "kept", fish->kept != 0);
    json_add_integer(object, "age", fish->age);
    json_add_integer(object, "fry", fish->fry);
    json_add_integer(object, "children", fish->children);
    add_descent(object, &fish->pedigree);
    return object;
}

/* With every digit that it takes to come back to the same float. */
static cJSON *decoration_json(const Decoration *decoration, Point span) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "type", decor_names[decoration->kind]);
    cJSON_AddStringToObject(object, "left", label_format("%.9gpx", decoration->x).text);
    cJSON_AddStringToObject(object, "bottom",
                            label_format("%.12gpx", (double)span.y - decoration->y).text);
    json_add_float(object, "depth", decoration->depth);
    json_add_integer(object, "look", decoration->look);
    return object;
}

static cJSON *stock_json(const Stock *stock, Point span) {
    cJSON *root = cJSON_CreateObject();
    cJSON *fishes = cJSON_AddArrayToObject(root, "fishes");
    for (uint32_t index = 0; index < stock->count; index++)
        cJSON_AddItemToArray(fishes, fish_json(&stock->fish[index]));
    json_add_integer(root, "generation", stock->generation);
    cJSON *decorations = cJSON_AddArrayToObject(root, "decorations");
    for (uint32_t index = 0; index < stock->decoration_count; index++)
        cJSON_AddItemToArray(decorations, decoration_json(&stock->decorations[index], span));
    return root;
}

void tank_export(const World *world, uint32_t format, const Theme *theme, FILE *stream) {
    (void)format;
    (void)theme;
    Tank *tank = world->state;
    const double *values = world->params.at;
    cJSON *root = stock_json(&(Stock){tank->fish, tank->decorations, tank->count,
                                      tank->decoration_count, tank->generation},
                             world_span(world));
    cJSON_AddStringToObject(root, "background",
                            param_spell(&aquarium_params[P_BACKGROUND], values[P_BACKGROUND]).text);
    cJSON_AddBoolToObject(root, "sandVisible", values[P_SAND] != 0);
    json_add_integer(root, "width", world->size.width);
    json_add_integer(root, "height", world->size.height);
    cJSON *params = cJSON_AddObjectToObject(root, "params");
    for (AquariumParam row = 0; row < AQUARIUM_PARAM_COUNT; row++) {
        if (row != P_BACKGROUND && row != P_SAND)
            cJSON_AddNumberToObject(params, aquarium_params[row].name, values[row]);
    }
    json_print(root, stream, "\n");
}

void stock_spell(const World *world, const Stock *stock, Buffer *text) {
    cJSON *root = stock_json(stock, world_span(world));
    char *line = cJSON_PrintUnformatted(root);
    buffer_add_text(text, line);
    cJSON_free(line);
    cJSON_Delete(root);
}

bool tank_send(World *world, const Stock *stock, Error *error) {
    Buffer text = {0};
    stock_spell(world, stock, &text);
    const bool added = command_try(
        world, &(Command){.type = COMMAND_TOOL, .index = TOOL_ADD, .text = buffer_text(&text)},
        error);
    buffer_free(&text);
    return added;
}

bool tank_adopt(World *world, const Pedigree *creature, Error *error) {
    Fish fish = {
        .x = NAN, .depth = creature->genes[G_SHYNESS], .kept = true, .pedigree = *creature};
    name_clean(creature->name.text, &fish.pedigree.name);
    return tank_send(world, &(Stock){.fish = &fish, .count = 1}, error);
}
