#pragma once

/* cmocka needs these before it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "cli/cli.h"
#include "termarium/store/files.h"

/* Defines a test, which the shared main() then runs. */
#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    static void name##_entry(void **state) {                                                       \
        (void)state;                                                                               \
        name();                                                                                    \
    }                                                                                              \
    __attribute__((constructor)) static void name##_register(void) {                               \
        test_register(__FILE__, #name, name##_entry);                                              \
    }                                                                                              \
    static void name(void)

void test_register(const char *file, const char *name, CMUnitTestFunction entry);

/* Of seeds, sizes or rounds. The second is for when THOROUGH is set, as in the long checks. */
uint32_t how_many(uint32_t quick, uint32_t thorough);

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
#define assert_between(value, low, high) check_between(value, low, high, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
void check_between(double value, double low, double high, const char *file, int line);

/* Each test has an empty folder of its own, which also holds its XDG folders. */
FilePath scratch(const char *name);
FilePath scratch_write(const char *name, const char *text);
/* The contents last until the next call. */
const Buffer *read_whole(const char *path);

/* `settings` are words: "version=V", "size=WxH", "preset=NAME" or KEY=VALUE. It runs on one thread.
 */
World *make_world(const char *kind, uint64_t seed, const char *settings);
World *make_garden(uint64_t seed, const char *settings);
World *make_meadow(uint64_t seed, const char *settings);
void step_world(World *world, uint32_t ticks);
void apply_command(World *world, const char *line);
double stat_of(const World *world, const char *name);
World *copy_through_save(World *world);

typedef struct {
    int status;
    char out[1 << 16], err[1 << 12];
} Outcome;

/* Runs a shell line in the scratch folder, where $TERMARIUM is the program. */
const Outcome *shell(const char *format, ...) PRINTF_LIKE(1, 2);
/* The text of the first value with this key, without quotes. */
Label json_value(const char *json, const char *key);

/* For waiting on a condition: `while (!condition) patience(&deadline, "what");` from 0. */
void patience(double *deadline, const char *awaited);
