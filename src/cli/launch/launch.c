#include "cli/cli.h"
#include "idle_params.h"
#include "loading.h"
#include "reproduction.h"
#include "row.h"

#include "termarium/run/sizing.h"
#include "termarium/store/import/places.h"
#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"
#include "termarium/ui/viewer.h"
#include "termarium/world/command.h"
#include "termarium/world/genetics/release.h"

#include <string.h>

const WorldKind *launch_kind(const Options *options, Error *error) {
    return options->word_count > 0 ? catalogue_require(catalogue, options->words[0], error)
                                   : catalogue.kinds[0];
}

static bool read_engine(const Options *options, Engine *engine, Error *error) {
    *engine = engine_best();
    uint64_t threads = engine->threads;
    uint32_t isa = engine->isa;
    if (!option_integer(options, OPT_THREADS, 1, ENGINE_MAX_THREADS, &threads, error))
        return false;
    if (option_given(options, OPT_ISA) && !names_require(NAMES_OF(isa_names), "instruction set",
                                                         options->value[OPT_ISA], &isa, error))
        return false;
    if (!isa_available((Isa)isa))
        return error_usage(error, "this processor has no %s; its best is %s", isa_names[isa],
                           isa_names[engine->isa]);
    *engine = (Engine){(Isa)isa, (uint32_t)threads};
    return true;
}

/* Each row of these tables has an option of the same name. */
static bool read_values(const Options *options, ParamTable table, Values *values, Error *error) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        uint32_t row = 0;
        if (option_given(options, id) &&
            names_find(param_names(table), option_table[id].name, &row) &&
            !param_parse(&table.rows[row], option_table[id].argument ? options->value[id] : "on",
                         &values->at[row], error))
            return false;
    }
    return true;
}

/* The viewer leaves this to its session, which also reports a script that has been spoilt. */
static void recall_script(Launch *launch) {
    const Options *options = launch->options;
    Error unused;
    if (launch->watched || !option_given(options, OPT_NAME) || option_given(options, OPT_SCRIPT) ||
        launch_wants_new(options))
        return;
    if (!script_read(&launch->script, run_script_path(options->value[OPT_NAME]).text, catalogue,
                     &unused))
        script_free(&launch->script);
    const FilePath folder = run_script_folder(options->value[OPT_NAME]);
    if (folder.text[0] != '\0')
        launch->script.folder = folder;
    /* Its world is founded already, and may have been steered away from any hash. */
    launch->script.opening.count = 0;
    launch->script.has_hash = false;
}

/* The budget is for this run and those started from it, not for others that are opened. */
static bool read_keeping(Launch *launch, Error *error) {
    double *budget = &launch->config.keeping.at[KEEPING_DISK_BUDGET];
    const double usual = *budget;
    *budget = NAN;
    const bool read = read_values(launch->options, keeping_table, &launch->config.keeping, error);
    launch->disk_budget = *budget;
    *budget = usual;
    return read;
}

static bool read_files(Launch *launch, Error *error) {
    const char *const *value = launch->options->value;
    if ((value[OPT_COLUMNS] || value[OPT_ENCODING]) && !value[OPT_FOOD])
        return error_usage(error, "--%s goes with --food",
                           value[OPT_COLUMNS] ? "columns" : "encoding");
    return (!value[OPT_SCRIPT] ||
            script_read(&launch->script, value[OPT_SCRIPT], catalogue, error)) &&
           (!value[OPT_FOUND] || fetch_genomes(value[OPT_FOUND], &launch->founders, error)) &&
           (!value[OPT_RELEASE] || fetch_genomes(value[OPT_RELEASE], &launch->released, error)) &&
           (!value[OPT_FOOD] ||
            places_read((PlacesSource){value[OPT_FOOD], value[OPT_COLUMNS], value[OPT_ENCODING]},
                        &launch->food, error));
}

bool launch_prepare(Launch *launch, const Options *options, Error *error) {
    const ConfigSchema schema = viewer_config_schema(catalogue);
    Config *config = &launch->config;
    launch->options = options;
    config_default(config, &schema);
    config->display = display_defaults();
    if (!config_read(config, path_config("config.json").text, &schema, error) ||
        !read_files(launch, error))
        return false;
    if (config->ignored.kind != ERROR_NONE)
        tell("%s", config->ignored.message);
    recall_script(launch);
    /* A sweep's row must mean the same to everyone. */
    launch->script.config = option_given(options, OPT_ROW) ? NULL : config;
    launch->kind = options->word_count > 0       ? launch_kind(options, error)
                   : launch->script.kind != NULL ? launch->script.kind
                                                 : config->world;
    if (launch->kind == NULL)
        return false;
    const Sentence caveat = reproduction_caveat(launch);
    if (caveat.text[0] != '\0')
        tell("%s", caveat.text);
    return read_engine(options, &launch->engine, error) &&
           read_values(options, display_table, &config->display, error) &&
           read_keeping(launch, error) &&
           theme_load(option_given(options, OPT_THEME) ? options->value[OPT_THEME]
                                                       : config->theme.text,
                      &launch->theme, error) &&
           (!option_given(options, OPT_NAME) ||
            kept_name_check("run", options->value[OPT_NAME], error));
}

bool launch_apply_options(const Options *options, Recipe *recipe, Error *error) {
    const char *const *value = options->value;
    if ((value[OPT_PRESET] && !preset_apply(value[OPT_PRESET], recipe, NULL, error)) ||
        (value[OPT_SIZE] && !size_parse(recipe->kind, value[OPT_SIZE], &recipe->size, error)) ||
        (value[OPT_SEED] && !seed_parse(value[OPT_SEED], &recipe->seed, error)))
        return false;
    for (uint32_t index = 0; index < options->sets.count; index++) {
        const char *text = options->sets.at[index];
        const char *equals = strchr(text, '=');
        if (equals == NULL)
            return error_usage(error, "--set takes KEY=VALUE, not '%s'", label_cut(text, 60).text);
        if (!recipe_set(recipe, label_format("%.*s", (int)(equals - text), text).text, equals + 1,
                        error))
            return false;
    }
    return recipe_check_memory(recipe, error);
}

/* A size that anything else has chosen stands. */
static void size_for_food(const Launch *launch, Recipe *recipe) {
    const PlaceAbility *places = recipe->kind->places;
    const Extent usual = recipe->kind->usual_size;
    if (launch->food.count > 0 && places != NULL && places->take != NULL &&
        !option_given(launch->options, OPT_SIZE) && recipe->size.width == usual.width &&
        recipe->size.height == usual.height)
        recipe->size = places->size_for(usual, &launch->food);
}

bool launch_recipe(const Launch *launch, uint64_t seed, Recipe *recipe, Error *error) {
    *recipe = config_recipe(&launch->config, launch->kind, seed);
    if (!script_shape(&launch->script, recipe, error) ||
        !launch_apply_options(launch->options, recipe, error))
        return false;
    size_for_food(launch, recipe);
    recipe_fit(recipe);
    return true;
}

bool launch_check(const Launch *launch, Error *error) {
    Recipe recipe;
    Stops stops;
    const bool kind_known =
        launch->options->word_count > 0 ||
        !(option_given(launch->options, OPT_LOAD) || option_given(launch->options, OPT_NAME));
    return !kind_known || (launch_recipe(launch, 0, &recipe, error) &&
                           launch_conditions(launch, launch->kind, &stops, error));
}

static bool release_from(const Launch *launch, OptionId id, World *world, bool aloud,
                         Error *error) {
    uint64_t copies = 0;
    if (!option_given(launch->options, id))
        return true;
    char report[1024];
    const bool released =
        option_integer(launch->options, OPT_COPIES, 1, MOST_COPIES, &copies, error) &&
        world_release(world, id == OPT_FOUND ? &launch->founders : &launch->released,
                      (Release){.copies = (uint32_t)copies, .founding = id == OPT_FOUND}, report,
                      sizeof report, error);
    if (released && aloud)
        tell("%s", report);
    return released;
}

static bool lay_food(const Launch *launch, World *world, bool aloud, Error *error) {
    const char *path = launch->options->value[OPT_FOOD];
    if (path == NULL)
        return true;
    if (world->kind->places == NULL || world->kind->places->take == NULL)
        return error_usage(error, "--food means nothing to the %s", world->kind->name);
    Sentence remarks;
    if (!world->kind->places->take(world, &launch->food, &remarks, error))
        return error_locate(error, "%s", path);
    if (aloud && remarks.text[0] != '\0')
        tell("%s:%s", path, remarks.text);
    return true;
}

World *launch_found(const Launch *launch, const Recipe *recipe, bool aloud, Error *error) {
    World *world = world_create(recipe, launch->engine);
    if (release_from(launch, OPT_FOUND, world, aloud, error) &&
        release_from(launch, OPT_RELEASE, world, aloud, error) &&
        lay_food(launch, world, aloud, error))
        return world;
    world_destroy(world);
    return NULL;
}

bool launch_resume(const Launch *launch, const Recipe *recipe, bool new_dice, bool aloud,
                   World *world, Error *error) {
    /* The dice come after the settings, so that a release falls alike whatever those are. */
    if (new_dice && recipe->seed != world->dice) {
        const Command dice = command_dice(recipe->seed);
        world_retune(world, recipe);
        command_apply(world, &dice);
    }
    if (!release_from(launch, OPT_RELEASE, world, aloud, error))
        return false;
    world_retune(world, recipe);
    return lay_food(launch, world, aloud, error);
}

bool launch_recipe_of(const Launch *launch, const World *world, Recipe *recipe, Error *error) {
    *recipe = world_recipe(world);
    if (launch->options->word_count > 0 && launch->kind != world->kind)
        return error_usage(error, "that is the world '%s', not %s", world->kind->name,
                           launch->kind->name);
    return launch_apply_options(launch->options, recipe, error);
}

/* `*fixed` names whatever the flags ask that this world cannot take; it is then left unchanged. */
static bool retune(const Launch *launch, World *world, const char **fixed, Error *error) {
    Recipe recipe;
    if (!launch_recipe_of(launch, world, &recipe, error))
        return false;
    *fixed = loading_obstacle(launch->options, world, &recipe);
    return *fixed != NULL ||
           (idle_params_refuse(launch, &recipe, error) &&
            launch_check_script(launch, world, error) &&
            launch_resume(launch, &recipe, option_given(launch->options, OPT_SEED), true, world,
                          error));
}

World *launch_world(const Launch *launch, Error *error) {
    const Options *options = launch->options;
    World *world = NULL;
    bool ready = false;
    if (option_given(options, OPT_LOAD)) {
        const char *fixed = NULL;
        world = loading_read(launch, row_start(options), true, error);
        ready = world != NULL && retune(launch, world, &fixed, error) &&
                (fixed == NULL || loading_refuse(fixed, error));
    } else {
        Recipe recipe;
        if (!launch_recipe(launch, seed_fresh(), &recipe, error) ||
            !idle_params_check(launch, &recipe, error))
            return NULL;
        if (launch->watched && launch->kind->sizing != NULL &&
            !recipe.params.given[launch->kind->sizing->param])
            recipe_size_to_machine(&recipe, launch->engine);
        world = launch_found(launch, &recipe, true, error);
        ready = world != NULL && launch_check_script(launch, world, error);
    }
    if (!ready)
        world_destroy(world);
    return ready ? world : NULL;
}

bool launch_wants_new(const Options *options) {
    return option_given(options, OPT_NEW) || option_given(options, OPT_SEED) ||
           option_given(options, OPT_PRESET) || option_given(options, OPT_LOAD) ||
           option_given(options, OPT_FOUND) || option_given(options, OPT_FOOD) ||
           (option_given(options, OPT_SCRIPT) && !option_given(options, OPT_NAME));
}

static bool fill_session(const Launch *launch, Session *session, Error *error) {
    const char *given = launch->options->value[OPT_NAME];
    const bool wants_new = launch_wants_new(launch->options);
    Label old = given != NULL ? label_format("%s", given)
                : wants_new   ? (Label){{0}}
                              : runs_latest(launch->kind);
    bool exists = run_exists(old.text);
    if (exists && wants_new)
        return error_usage(
            error, "there is already a run called '%s'; give only --name to continue it", given);
    const char *fixed = NULL;
    if (exists && !offer_open(launch, session, &old, error)) {
        text_append(error->message, sizeof error->message,
                    ". --new starts another run; 'termarium saves' lists them");
        return false;
    }
    exists &= old.text[0] != '\0';
    if (exists && !retune(launch, session_mutable_world(session), &fixed, error))
        return false;
    if (exists && fixed == NULL)
        return true;
    World *world = launch_world(launch, error);
    if (world == NULL)
        return false;
    session_start(session, world, given);
    if (exists)
        session_add_news(session, ", since %s needs a new world; '%s' is kept", fixed, old.text);
    return true;
}

/* A screensaver must ask nothing and take nothing, so of a run that is open it shows a copy. */
static World *copy_for_screensaver(const Launch *launch) {
    const char *given = launch->options->value[OPT_NAME];
    if (!option_given(launch->options, OPT_SCREENSAVER) || launch_wants_new(launch->options))
        return NULL;
    const Label run = given != NULL ? label_format("%s", given) : runs_latest(launch->kind);
    return run_exists(run.text) && run_holder(run.text) == HOLDER_VIEWER
               ? load_file(run_save_path(run.text).text, launch->engine, &(Error){0})
               : NULL;
}

Session *launch_session(const Launch *launch, Error *error) {
    World *copy = copy_for_screensaver(launch);
    if (copy != NULL)
        return session_create_unkept(catalogue, copy);
    Session *session = session_create(catalogue, launch->engine, launch->config.keeping);
    session_configure(session, &launch->config, launch->disk_budget, launch->watched);
    runs_tidy();
    /* Later the screen is the viewer's. */
    session_set_waiting(session, (Waiting){.tell = tell});
    const bool filled = fill_session(launch, session, error);
    session_set_waiting(session, (Waiting){0});
    /* The viewer is about to cover what was told. */
    const Sentence caveat = reproduction_caveat(launch);
    if (caveat.text[0] != '\0')
        session_add_news(session, "; %s", caveat.text);
    if (filled && session_amend_run(session, &launch->script, error))
        return session;
    session_destroy(session);
    return NULL;
}

bool launch_finish(Session *session, Error *error) {
    return session_flush(session, error) || rescue_world(session_mutable_world(session), error);
}

void launch_tell_unsaved(const Session *session) {
    tell("not saving: %s; the run goes on, and will try again",
         session_state(session).save_failure->message);
}

void launch_tell_kept(const Session *session) {
    const char *name = session_run_name(session);
    const Holder keeper = run_keeper(name).kind;
    const Label tick = label_count(session_state(session).saved_tick);
    if (keeper != HOLDER_NONE) {
        tell(
            "'%s' is handed back to %s at tick %s, and goes on; to end it: termarium saves stop %s",
            name, keeper_words(keeper), tick.text, text_quoted(name).text);
        return;
    }
    tell("'%s' is saved at tick %s; to continue it: termarium --name %s", name, tick.text,
         text_quoted(name).text);
}
