#include "support.h"

#include "termarium/base/clock.h"
#include "termarium/store/saves/save.h"
#include "termarium/store/settings/presets.h"
#include "termarium/world/command.h"
#include "termarium/world/settings.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_TESTS = 512, PATIENCE_SECONDS = 60 };

static struct CMUnitTest tests[MOST_TESTS];
static const char *test_files[MOST_TESTS];
static size_t test_count;
static FilePath folder;
static Buffer last_read;

static int make_scratch(void **state) {
    (void)state;
    folder = path_format("/tmp/termarium-test-XXXXXX");
    if (mkdtemp(folder.text) == NULL)
        return -1;
    setenv("XDG_CONFIG_HOME", scratch("config").text, 1);
    setenv("TMPDIR", folder.text, 1);
    setenv("XDG_STATE_HOME", scratch("state").text, 1);
    setenv("XDG_DATA_HOME", scratch("data").text, 1);
    return 0;
}

static int remove_scratch(void **state) {
    (void)state;
    buffer_free(&last_read);
    return system(path_format("rm -rf '%s'", folder.text).text);
}

void test_register(const char *file, const char *name, CMUnitTestFunction entry) {
    assert_true(test_count < MOST_TESTS);
    test_files[test_count] = file;
    tests[test_count++] = (struct CMUnitTest){name, entry, make_scratch, remove_scratch, NULL};
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* A whole folder's tests are linked as one program. Called test_x, it runs those of test_x.c. */
static void keep_tests_of(const char *program) {
    if (strncmp(program, "test_", strlen("test_")) != 0)
        return;
    const Label file = label_format("%s.c", program);
    size_t kept = 0;
    for (size_t index = 0; index < test_count; index++) {
        if (strcmp(last_part(test_files[index]), file.text) == 0)
            tests[kept++] = tests[index];
    }
    test_count = kept;
}

/* An argument picks tests by a pattern with * and ?. */
int main(int argc, char **argv) {
    static const char *const inherited[] = {"TMUX",      "TMUX_PANE",      "STY",    "NO_COLOR",
                                            "COLORTERM", "SSH_CONNECTION", "SSH_TTY"};
    for (uint32_t index = 0; index < COUNT_OF(inherited); index++)
        unsetenv(inherited[index]);
    /* A shell's background job and nohup ignore these, and the program under test would inherit
     * that. */
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    setenv("LC_ALL", "C.UTF-8", 1);
    text_use_utf8();
    keep_tests_of(last_part(argv[0]));
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return test_count == 0 || _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}

uint32_t how_many(uint32_t quick, uint32_t thorough) {
    const char *wanted = getenv("THOROUGH");
    return wanted != NULL && *wanted != '\0' ? thorough : quick;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if ((strstr(text, part) != NULL) != wanted) {
        print_error("'%s' is %s:\n%s\n", part, wanted ? "missing from" : "unwanted in", text);
        _fail(file, line);
    }
}

void check_between(double value, double low, double high, const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%g is outside %g to %g\n", value, low, high);
        _fail(file, line);
    }
}

FilePath scratch(const char *name) {
    return path_format("%s/%s", folder.text, name);
}

FilePath scratch_write(const char *name, const char *text) {
    const FilePath path = scratch(name);
    Error error;
    const int folder_length = (int)(strrchr(path.text, '/') - path.text);
    assert_true(folder_make(path_format("%.*s", folder_length, path.text).text, &error));
    assert_true(file_replace(path.text, &(Buffer){(uint8_t *)text, strlen(text), 0}, NULL, &error));
    return path;
}

const Buffer *read_whole(const char *path) {
    Error error;
    buffer_truncate(&last_read, 0);
    if (!file_read(path, INT32_MAX, &last_read, &error))
        fail_msg("%s", error.message);
    return &last_read;
}

World *make_garden(uint64_t seed, const char *settings) {
    return make_world("garden", seed, settings);
}

World *make_meadow(uint64_t seed, const char *settings) {
    return make_garden(seed, path_format("preset=meadow %s", settings).text);
}

World *make_world(const char *kind, uint64_t seed, const char *settings) {
    Error error;
    Recipe recipe = recipe_default(catalogue_require(catalogue, kind, &error), seed);
    while (*settings != '\0') {
        Label key = text_next_word(&settings);
        char *value = key.text + strcspn(key.text, "=");
        *value++ = '\0';
        Version version = VERSION_CURRENT;
        if (strcmp(key.text, "version") == 0 && version_parse(value, &version, &error)) {
            recipe_rewind(&recipe, version);
            continue;
        }
        const bool valid =
            strcmp(key.text, "size") == 0     ? size_parse(recipe.kind, value, &recipe.size, &error)
            : strcmp(key.text, "preset") == 0 ? preset_apply(value, &recipe, NULL, &error)
                                              : recipe_set(&recipe, key.text, value, &error);
        if (!valid)
            fail_msg("%s", error.message);
    }
    return world_create(&recipe, (Engine){engine_best().isa, 1});
}

void step_world(World *world, uint32_t ticks) {
    while (ticks-- > 0)
        world_step(world);
}

void apply_command(World *world, const char *line) {
    Error error;
    if (!command_run(world, line, &error))
        fail_msg("%s", error.message);
}

double stat_of(const World *world, const char *name) {
    uint32_t stat = 0;
    assert_true(kind_find_stat(world->kind, name, &stat));
    return world_measure(world).at[stat];
}

World *copy_through_save(World *world) {
    Snapshot snapshot = snapshot_take(world);
    Buffer bytes = {0};
    snapshot_pack(&snapshot, &bytes);
    Error error;
    World *copy = save_unpack(&bytes, catalogue, world->engine, &error);
    snapshot_free(&snapshot);
    buffer_free(&bytes);
    if (copy == NULL)
        fail_msg("%s", error.message);
    return copy;
}

const Outcome *shell(const char *format, ...) {
    static Outcome outcome;
    char line[2048];
    TEXT_FORMAT_ARGUMENTS(line, format);
    const int status =
        system(path_format("cd '%s' && { %s\n} </dev/null >.out 2>.err", folder.text, line).text);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    text_format(outcome.out, sizeof outcome.out, "%s",
                buffer_text(read_whole(scratch(".out").text)));
    text_format(outcome.err, sizeof outcome.err, "%s",
                buffer_text(read_whole(scratch(".err").text)));
    return &outcome;
}

Label json_value(const char *json, const char *key) {
    const Label pattern = label_format("\"%s\":", key);
    assert_contains(json, pattern.text);
    const char *value = strstr(json, pattern.text) + strlen(pattern.text);
    value += *value == '"';
    return label_format("%.*s", (int)strcspn(value, "\",}"), value);
}

void patience(double *deadline, const char *awaited) {
    if (*deadline == 0)
        *deadline = clock_now() + PATIENCE_SECONDS;
    if (clock_now() > *deadline)
        fail_msg("gave up waiting for %s", awaited);
    usleep(5000);
}
