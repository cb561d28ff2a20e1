/* Stats and charts, read back as other programs would and checked against the creatures. */
#include "support/commands.h"

#include "termarium/world/guide/card.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#define GROW "$TERMARIUM run --seed 3 --size 800x500 --set warm_up=100 "

/* `read_off` takes a chart's marks, as a reader would, to turn places on the sheet into values. */
#define READERS                                                                                    \
    "import csv, json, statistics, xml.etree.ElementTree as xml\n"                                 \
    "def rows(name): return list(csv.DictReader(open(name)))\n"                                    \
    "def parts(name, tag): return list(xml.parse(name).iterfind('{*}' + tag))\n"                   \
    "def words(name): return [part.text for part in parts(name, 'text')]\n"                        \
    "def points(part):\n"                                                                          \
    "    return [[float(n) for n in pair.split(',')] for pair in part.get('points').split()]\n"    \
    "def scale(name, axis, anchor):\n"                                                             \
    "    marks = [(float(t.get(axis)) - (0.36 * 18 if axis == 'y' else 0),\n"                      \
    "              float(t.text.replace(',', ''))) for t in parts(name, 'text')\n"                 \
    "             if t.get('text-anchor') == anchor and t.text[0].isdigit()]\n"                    \
    "    (a, low), (b, high) = marks[0], marks[-1]\n"                                              \
    "    return lambda place: low + (high - low) * (place - a) / (b - a)\n"                        \
    "def read_off(name, part):\n"                                                                  \
    "    x, y = scale(name, 'x', 'middle'), scale(name, 'y', 'end')\n"                             \
    "    return [(x(a), y(b)) for a, b in points(part)]\n"                                         \
    "def lines(name, width):\n"                                                                    \
    "    return [p for p in parts(name, 'polyline') if p.get('stroke-width') == width]\n"

TEST(stats_agree_with_the_creatures_together_and_by_species) {
    succeed(GROW "--ticks 6000 --save w --dump all.json --stats stats.csv && "
                 "$TERMARIUM export stats w --by species -o species.csv && "
                 "$TERMARIUM export stats w --by species -o species.jsonl");
    check_in_python(
        READERS
        "living = json.load(open('all.json'))['individuals']\n"
        "genes = 'size mouth sieves leaves jaws claws suckers fins shell spines stings eyes'\n"
        "def compare(row, members, error):\n"
        "    assert int(row['population']) == len(members)\n"
        "    for gene in genes.split():\n"
        "        values = [each['genome'][gene] for each in members]\n"
        "        within = error * (20 if gene == 'size' else 1)\n"
        "        assert abs(float(row[gene + '_mean']) - statistics.mean(values)) < within, gene\n"
        "        assert abs(float(row[gene + '_sd']) - statistics.pstdev(values)) < within, gene\n"
        "last = rows('stats.csv')[-1]\n"
        "compare(last, living, 1e-5)\n"
        "assert sum(float(last[gene + '_sd']) > 0 for gene in genes.split()) > 6\n"
        "for way in 'grazer filter plant hunter crusher parasite'.split():\n"
        "    assert int(last[way + 's']) == sum(each['way'] == way for each in living), way\n"
        "latest = [row for row in rows('species.csv') if row['tick'] == '6000']\n"
        "assert len(latest) > 1\n"
        "for row in latest:\n"
        "    compare(row, [each for each in living if each['species'] == int(row['species'])], "
        "6e-4)\n"
        "objects = [json.loads(line) for line in open('species.jsonl')]\n"
        "assert [o['size_sd'] for o in objects] == [float(r['size_sd']) for r in "
        "rows('species.csv')]\n");
}

TEST(values_read_off_the_axes_are_those_of_the_run) {
    scratch_write("blow.txt", "at 1520: cataclysm\n");
    succeed(GROW "--ticks 3000 --script blow.txt --save w --stats stats.csv --every 50 && "
                 "chart() { $TERMARIUM export chart w \"$@\"; } && "
                 "chart --of population,grazers -o time.svg && chart --from 2000 -o late.svg && "
                 "chart --of population --against births -o against.svg");
    check_in_python(
        READERS
        "stats = {int(row['tick']): row for row in rows('stats.csv')}\n"
        "assert {'Population', 'Grazers', 'Creatures', 'cataclysm',\n"
        "        'Time in seconds (60 ticks each)'} <= set(words('time.svg'))\n"
        "drawn = lines('time.svg', '2.5')\n"
        "assert len(drawn) == 2\n"
        "for stat, line in zip(['population', 'grazers'], drawn):\n"
        "    path = read_off('time.svg', line)\n"
        "    for tick, row in stats.items():\n"
        "        near = [y for x, y in path if abs(60 * x - tick) < 4]\n"
        "        assert min(abs(y - float(row[stat])) for y in near) < 0.5, (stat, tick)\n"
        "assert abs(60 * read_off('late.svg', lines('late.svg', '2.5')[0])[0][0] - 2000) < 4\n"
        "assert 'cataclysm' not in words('late.svg')\n"
        "x, y = read_off('against.svg', lines('against.svg', '2.0')[-1])[-1]\n"
        "assert abs(x - float(stats[3000]['births'])) < 1\n"
        "assert abs(y - float(stats[3000]['population'])) < 1\n");
}

static const char *const with_species[] = {"muller", "tree", "population --by species",
                                           "size_mean --by species"};

TEST(a_hostile_name_stays_text_in_every_chart_and_table) {
    static const char name[] = "=</text><script>&amp;\",]]><!--é";
    World *world = make_garden(3, "size=800x500 warm_up=100");
    step_world(world, 15000);
    Error error;
    assert_true(given_name_species(world, guide_index(world).species[0]->id, name, &error));
    assert_true(save_world(scratch("w").text, world, &error));
    world_destroy(world);
    scratch_write("name", name);
    for (uint32_t kind = 0; kind < COUNT_OF(with_species); kind++)
        succeed(
            sentence_format("$TERMARIUM export chart w --of %s -o %u.svg", with_species[kind], kind)
                .text);
    succeed("$TERMARIUM export chart w --of tree -o tree.png && "
            "$TERMARIUM export stats w --by species -o species.csv");
    check_in_python(
        READERS
        "name = open('name', encoding='utf-8').read()\n"
        "for kind in range(4):\n"
        "    assert any(text.startswith(name) for text in words(f'{kind}.svg')), kind\n"
        "    tags = {part.tag.split('}')[1] for part in xml.parse(f'{kind}.svg').iter()}\n"
        "    assert tags <= {'svg', 'title', 'rect', 'text', 'polyline', 'polygon', 'path'}, tags\n"
        "assert \"'\" + name in [row['name'] for row in rows('species.csv')]\n");
}

TEST(a_png_has_its_lines_and_letters_on_white) {
    succeed(GROW "--ticks 1000 --save w && $TERMARIUM export chart w --of population -o a.png");
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, scratch("a.png").text));
    assert_true(image.width == 2560 && image.height == 1440);
    image.format = PNG_FORMAT_RGB;
    uint8_t(*pixels)[3] = memory_zeroed((size_t)image.width * image.height, sizeof *pixels);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    uint32_t white = 0;
    uint32_t line = 0;
    uint32_t title = 0;
    for (uint32_t at = 0; at < image.width * image.height; at++) {
        white += pixels[at][0] == 255 && pixels[at][2] == 255;
        line += pixels[at][0] < 16 && pixels[at][2] > 160;
        title += at / image.width < 120 && pixels[at][2] < 64;
    }
    free(pixels);
    assert_between((double)white / image.width / image.height, 0.9, 0.995);
    assert_between(line, 5000, 50000);
    assert_between(title, 1000, 8000);
}

TEST(any_stat_of_any_world_has_a_chart_and_so_have_traits) {
    for (uint32_t row = 0; row < catalogue.count; row++) {
        const WorldKind *kind = catalogue.kinds[row];
        World *world =
            make_world(kind->name, 1, strcmp(kind->name, "aquarium") == 0 ? "" : "size=400x320");
        step_world(world, 60);
        assert_true(save_world(scratch("w").text, world, &(Error){0}));
        world_destroy(world);
        for (uint32_t stat = 0; stat < kind->stat_count; stat += how_many(20, 1))
            succeed(
                sentence_format("$TERMARIUM export chart w --of %s >>all", kind->stats[stat].name)
                    .text);
        if (kind->species != NULL)
            assert_contains(succeed("$TERMARIUM export chart w --of traits | tee -a all | xmllint "
                                    "--xpath 'string(/)' -")
                                ->out,
                            "Share of the population, %");
    }
    assert_string_equal(shell("grep -ciwE 'nan|inf' all")->out, "0\n");
}

TEST(a_stat_that_an_older_save_lacks_is_blank_and_not_zero) {
    char *sample = realpath("tests/samples/0.2.0/garden.save", NULL);
    assert_non_null(sample);
    succeed(path_format("$TERMARIUM run --load '%s' --ticks 200 --save w", sample).text);
    free(sample);
    succeed("$TERMARIUM export stats w -o stats.csv && "
            "$TERMARIUM export chart w --of fins_mean -o fins.svg");
    check_in_python(
        READERS "for row in rows('stats.csv'):\n"
                "    assert (row['fins_mean'] == '') == (int(row['tick']) <= 1200), row['tick']\n"
                "assert 60 * read_off('fins.svg', lines('fins.svg', '2.5')[0])[0][0] > 1200\n");
}

TEST(a_chart_that_cannot_be_drawn_is_refused_and_leaves_the_old_file) {
    static const char *const cases[][2] = {
        {"chart w --of grazer", "the nearest is 'grazers'"},
        {"chart w --of ,", "needs something to chart"},
        {"chart w --of muller,tree", "'tree' cannot go with the rest"},
        {"chart w --of size,hunters", "'hunters' cannot go with the rest"},
        {"chart w --of ways,ways,ways,ways,ways,ways,ways,ways,ways", "at most 8"},
        {"chart w --of births --by species", "births is not kept for each species"},
        {"chart w --of hunters,grazers --against plants", "goes with one stat"},
        {"chart w --by species --against plants", "not both"},
        {"chart w --from 100", "before tick 100"},
        {"chart w --of size_mean --by species", "run it for longer"},
        {"chart w --format png", "old.svg"},
        {"svg w --of hunters", "--of goes with 'export chart'"}};
    succeed(GROW "--ticks 100 --save w");
    scratch_write("old.svg", "old");
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        const Outcome *outcome = shell("$TERMARIUM export %s -o old.svg", cases[row][0]);
        assert_int_not_equal(outcome->status, 0);
        assert_contains(outcome->err, cases[row][1]);
        assert_string_equal(buffer_text(read_whole(scratch("old.svg").text)), "old");
    }
}
