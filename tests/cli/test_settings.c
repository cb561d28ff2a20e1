/* A setting means what it says, or the user is told. */
#include "support/support.h"

#include "termarium/store/settings/presets.h"

#include <string.h>

#define SMALL "--size 400x300 --set warm_up=0 --ticks 0 "

static Label param_after(const char *options, const char *name) {
    const Outcome *outcome = shell("rm -f w; $TERMARIUM run %s " SMALL "--save w >/dev/null && "
                                   "$TERMARIUM info w --json",
                                   options);
    assert_int_equal(outcome->status, 0);
    cJSON *info = cJSON_Parse(outcome->out);
    const Label value = json_scalar(cJSON_GetObjectItem(cJSON_GetObjectItem(info, "params"), name));
    cJSON_Delete(info);
    return value;
}

TEST(a_typed_preset_or_script_gets_todays_defaults) {
    scratch_write("p.json", "{\"params\":{\"predation_power\":0.8}}");
    scratch_write("s", "seed 7\nset predation_power 0.8\n");
    assert_string_equal(param_after("--preset p.json", "bodies").text, "on");
    assert_string_equal(param_after("--preset p.json", "mutation_rate").text, "0.01");
    assert_string_equal(param_after("--script s", "bodies").text, "on");
    scratch_write("s", "version 0.1.0\nseed 7\n");
    assert_string_equal(param_after("--script s", "bodies").text, "off");
}

TEST(a_flag_that_no_rule_reads_is_refused_and_the_preset_named_takes_it) {
    static const char *const sets[] = {"armour=0.2",      "bite_size=2", "specialism=0.5",
                                       "wide_mouths=off", "memory=on",   "kin_barrier=0.5",
                                       "poison_swap=100"};
    for (uint32_t index = 0; index < COUNT_OF(sets); index++) {
        const Outcome *refusal = shell("$TERMARIUM run " SMALL "--set %s", sets[index]);
        assert_int_equal(refusal->status, 2);
        assert_contains(refusal->err, "; the preset '");
        const char *name = strchr(refusal->err, '\'') + 1;
        const Label preset = label_format("%.*s", (int)strcspn(name, "'"), name);
        assert_int_equal(
            shell("$TERMARIUM run " SMALL "--set %s --preset %s", sets[index], preset.text)->status,
            0);
    }
    assert_contains(shell("$TERMARIUM run " SMALL "--save w; $TERMARIUM run --load w --ticks 0 "
                          "--set armour=0")
                        ->err,
                    "armour does nothing while bodies is on");
}

TEST(a_sweep_is_refused_only_if_no_cell_reads_what_it_is_given) {
    const Outcome *refusal = shell("$TERMARIUM sweep " SMALL "--vary armour=0,0.2");
    assert_int_equal(refusal->status, 2);
    assert_contains(refusal->err, "armour does nothing");
    assert_int_equal(shell("$TERMARIUM sweep " SMALL
                           "--vary sex=off,on --set kin_barrier=0.5 -o t.csv && "
                           "$TERMARIUM run --row t.csv:1")
                         ->status,
                     0);
}

TEST(a_file_that_sets_an_idle_parameter_opens_and_is_remarked_on) {
    scratch_write("p.json", "{\"params\":{\"armour\":0.3}}");
    scratch_write("s", "at 0: set bite_size 2\n");
    const Outcome *outcome = shell("$TERMARIUM run " SMALL "--preset p.json --script s");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->err, "armour does nothing");
    assert_contains(outcome->err, "s:1: bite_size does nothing");
}

TEST(no_stock_preset_sets_what_it_does_not_read) {
    for (uint32_t kind = 0; kind < catalogue.count; kind++) {
        NameList names = preset_names(catalogue.kinds[kind]);
        for (uint32_t index = 0; index < names.count; index++) {
            Recipe recipe = recipe_default(catalogue.kinds[kind], 0);
            const ParamTable table = recipe.kind->params;
            assert_true(preset_apply(names.items[index], &recipe, NULL, &(Error){0}));
            for (uint32_t row = 0; row < table.count; row++) {
                if (recipe.params.given[row] && recipe.params.at[row] != 0 &&
                    param_blocker(table, &recipe.params, row) != NULL)
                    fail_msg("%s sets %s", names.items[index], table.rows[row].name);
            }
        }
        name_list_free(&names);
    }
}

TEST(an_older_script_that_applies_a_preset_says_that_it_may_end_differently) {
    scratch_write(
        "s", "version 0.1.0\nworld soup\nsize 640x400\nset organisms 50\nat 2: preset default\n");
    const Outcome *outcome = shell("$TERMARIUM run --script s --ticks 3");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->err, "may end differently");
    assert_null(strstr(shell("sed -i 1d s; $TERMARIUM run --script s --ticks 3")->err, "may end"));
}

TEST(an_older_sweep_is_kept_and_the_advice_for_it_works) {
    scratch_write("t.csv", buffer_text(read_whole("tests/samples/0.1.0/sweep.csv")));
    const Outcome *refusal = shell("cp t.csv was; $TERMARIUM sweep " SMALL "-o t.csv");
    assert_contains(refusal->err, "begun by termarium 0.1.0");
    assert_null(strstr(refusal->err, "--force"));
    assert_contains(
        shell("$TERMARIUM sweep " SMALL "-o u.csv && cmp t.csv was && $TERMARIUM merge t.csv 2>&1")
            ->out,
        "95% interval");
}

TEST(every_garden_lists_only_what_it_reads_in_fifty_rows_at_most) {
    NameList names = preset_names(catalogue.kinds[0]);
    for (uint32_t index = 0; index < names.count; index++) {
        cJSON *rows =
            cJSON_Parse(shell("$TERMARIUM params --json --preset %s", names.items[index])->out);
        assert_in_range(cJSON_GetArraySize(rows), 30, 50);
        cJSON_Delete(rows);
    }
    name_list_free(&names);
    assert_lacks(shell("$TERMARIUM params")->out, "armour");
    assert_contains(shell("$TERMARIUM params --preset meadow")->out, "armour");
    assert_lacks(shell("$TERMARIUM complete -- run --set a")->out, "armour=");
    assert_contains(shell("$TERMARIUM complete -- run --preset meadow --set a")->out, "armour=");
}
