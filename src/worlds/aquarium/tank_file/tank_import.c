/* From a tank file to a world. */
#include "tank_file.h"

#include "termarium/world/command.h"
#include "termarium/worlds/aquarium.h"

enum { FISHES, DECORATIONS, GENERATION, BACKGROUND, SAND, WIDTH, HEIGHT, PARAMS, KEY_COUNT };
static const char *const keys[KEY_COUNT] = {"fishes",     "decorations", "generation",
                                            "background", "sandVisible", "width",
                                            "height",     "params"};

static void report(Leftovers *leftovers, char *text, size_t size) {
    misfit_report(&leftovers->genes, text, size);
    misfit_report_list(&leftovers->keys, " Keys not known here: ", text, size);
    misfit_report_list(&leftovers->values, " Left out: ", text, size);
    misfit_report_list(&leftovers->blanks, " Blank, so given a default: ", text, size);
}

static bool read_param(const Document *document, const cJSON *value, AquariumParam row,
                       Recipe *recipe, Leftovers *leftovers, Error *error) {
    return !tank_value_given(value, leftovers) ||
           param_parse(&aquarium_params[row], json_scalar(value).text, &recipe->params.at[row],
                       error) ||
           document_blame(document, value, error);
}

static bool read_recipe(const Document *document, Recipe *recipe, Leftovers *leftovers,
                        Error *error) {
    const cJSON *found[KEY_COUNT];
    const cJSON *params[AQUARIUM_PARAM_COUNT];
    if (!document_sift(document, document->root, NAMES_OF(keys), found, &leftovers->keys, error) ||
        !document_sift(document, found[PARAMS], NAMES_OF(aquarium_params), params, &leftovers->keys,
                       error) ||
        !read_param(document, found[SAND], P_SAND, recipe, leftovers, error))
        return false;
    if (!read_param(document, found[BACKGROUND], P_BACKGROUND, recipe, leftovers, error))
        misfit_note(&leftovers->values,
                    label_format("the background '%s'",
                                 label_cut(json_scalar(found[BACKGROUND]).text, 40).text)
                        .text);
    /* A file that does not ask for these is from before them, or from another program. */
    recipe->params.at[P_BROODS] = recipe->params.at[P_FEEDER] = 0;
    for (AquariumParam row = 0; row < AQUARIUM_PARAM_COUNT; row++) {
        if (!read_param(document, params[row], row, recipe, leftovers, error))
            return false;
    }
    uint32_t *const sides[] = {&recipe->size.width, &recipe->size.height};
    for (uint32_t axis = 0; axis < COUNT_OF(sides); axis++) {
        uint64_t side = 0;
        if (tank_value_given(found[WIDTH + axis], leftovers))
            *sides[axis] =
                text_to_u64(json_scalar(found[WIDTH + axis]).text, &side) && side <= UINT32_MAX
                    ? (uint32_t)side
                    : 0;
    }
    return kind_allows_size(recipe->kind, recipe->size, error) ||
           document_blame(document, found[found[WIDTH] != NULL ? WIDTH : HEIGHT], error);
}

/* A command for each, so that no line of the log is huge. Reading has checked that all will fit. */
static World *restock(const Recipe *recipe, Engine engine, const Stock *stock, Error *error) {
    World *world = world_create(recipe, engine);
    command_apply(world, &(Command){.type = COMMAND_CLEAR});
    command_apply(world, &(Command){.type = COMMAND_TOOL, .index = TOOL_BARE});
    tank_send(world, &(Stock){.generation = stock->generation}, error);
    for (uint32_t index = 0; index < stock->decoration_count; index++)
        tank_send(world, &(Stock){.decorations = &stock->decorations[index], .decoration_count = 1},
                  error);
    for (uint32_t index = 0; index < stock->count; index++)
        tank_send(world, &(Stock){.fish = &stock->fish[index], .count = 1}, error);
    return world;
}

/* The seed comes from the file, so that loading it twice gives the same run. */
static uint64_t seed_of(const Stock *stock) {
    Rng rng = {stock->decoration_count};
    for (uint32_t index = 0; index < stock->count; index++)
        rng = rng_fork(rng, (uint64_t)(stock->fish[index].pedigree.genes[G_BODY_HUE] * 1000));
    return rng_below(&rng, 1000000);
}

World *tank_import(const Document *document, Engine engine, char *remarks, size_t size,
                   Error *error) {
    Recipe recipe = recipe_default(&aquarium_kind, 0);
    Leftovers leftovers = {0};
    Stock stock = {0};
    World *world = NULL;
    if (read_recipe(document, &recipe, &leftovers, error) &&
        stock_read(document, (Point){(float)recipe.size.width, (float)recipe.size.height}, &stock,
                   &leftovers, error)) {
        recipe.seed = seed_of(&stock);
        world = restock(&recipe, engine, &stock, error);
    }
    report(&leftovers, remarks, size);
    stock_free(&stock);
    return world;
}

static void settle_in(World *world, const Fish *given, Rng *rng) {
    Fish *fish = tank_add_fish(world, &given->pedigree, rng);
    if (!isnan(given->x) && !isnan(given->y)) {
        fish->x = given->x;
        fish->y = given->y;
    }
    fish->depth = given->depth;
    fish->kept = given->kept;
    fish->age = given->age;
    fish->fry = given->fry;
    fish->children = given->children;
    if (given->tag.text[0] != '\0')
        fish->tag = given->tag;
}

bool tank_add_json(World *world, const char *text, Rng rng, Error *error) {
    Tank *tank = tank_of(world);
    Document document = {.source = {"add"}};
    Leftovers leftovers = {0};
    Stock stock = {0};
    buffer_add_text(&document.text, text);
    bool added = document_parse(&document, error) &&
                 stock_read(&document, world_span(world), &stock, &leftovers, error);
    if (added && (tank->count + stock.count > MOST_FISH ||
                  tank->decoration_count + stock.decoration_count > MOST_DECORATIONS))
        added = error_fail(error, "a tank holds at most %d fish and %d decorations", MOST_FISH,
                           MOST_DECORATIONS);
    for (uint32_t index = 0; added && index < stock.count; index++)
        settle_in(world, &stock.fish[index], &rng);
    for (uint32_t index = 0; added && index < stock.decoration_count; index++)
        tank->decorations[tank->decoration_count++] = stock.decorations[index];
    tank->generation = max_u32(tank->generation, added ? stock.generation : 0);
    report(&leftovers, (char[1]){0}, 1);
    stock_free(&stock);
    document_close(&document);
    return added;
}
