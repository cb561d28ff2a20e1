/* What leaves the program, as the tools that it is meant for read it. */
#include "support/commands.h"
#include "support/pty.h"
#include "support/support.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "--seed 3 --size 400x300 --set warm_up=0 "

/* With more extinct species than are remembered, and some founded late. */
static void grow_a_tree(void) {
    World *world = make_meadow(2, "species_distance=0.2");
    for (uint32_t wave = 0; wave < 130; wave++) {
        step_world(world, 99);
        apply_command(world, "release 14 anywhere size 3");
        step_world(world, 1);
    }
    step_world(world, 150);
    Error error;
    assert_true(save_world(scratch("w").text, world, &error));
    uint32_t extinct = 0;
    for (uint32_t row = 0; row < world->lineage.count; row++)
        extinct += !species_alive(&world->lineage.species[row]);
    assert_true(extinct >= 160);
    world_destroy(world);
    assert_int_equal(shell("for kind in phylogeny newick muller muller-edges stats; do "
                           "$TERMARIUM export $kind w -o $kind || exit; done")
                         ->status,
                     0);
}

TEST(the_tree_and_the_muller_tables_tell_one_story) {
    grow_a_tree();
    check_in_python(
        "import csv, dendropy, re\n"
        "def read(name): return list(csv.DictReader(open(name)))\n"
        "rows = {row['id']: row for row in read('phylogeny')}\n"
        "stats = {row['tick']: int(row['population']) for row in read('stats')}\n"
        "assert list(stats)[-1] == '13150'\n"
        "parent = {i: re.fullmatch(r'\\[(None|\\d+)\\]', r['ancestor_list'])[1]\n"
        "          for i, r in rows.items()}\n"
        "assert all(p == 'None' or p in rows for p in parent.values())\n"
        "def end(i): return min(float(rows[i]['destruction_time']), 13150)\n"
        "tree = dendropy.Tree.get(path='newick', schema='newick', rooting='force-rooted')\n"
        "tips = {tip.taxon.label.split('-')[1]: tip for tip in tree.leaf_node_iter()}\n"
        "assert open('newick').read(1) == '(' and tree.seed_node.edge.length == 0\n"
        "assert tips.keys() == rows.keys()\n"
        "def depth(node): return node.edge.length + depth(node.parent_node) if node.parent_node "
        "else 0\n"
        "forks = 0\n"
        "for i, p in parent.items():\n"
        "    assert depth(tips[i]) == end(i), i\n"
        "    if p != 'None':\n"
        "        fork = tree.mrca(taxa=[tips[i].taxon, tips[p].taxon])\n"
        "        assert depth(fork) == min(float(rows[i]['origin_time']), end(p)), i\n"
        "        forks += 1\n"
        "assert forks > 30\n"
        "edges = {row['Identity']: row['Parent'] for row in read('muller-edges')}\n"
        "assert edges == {i: p.replace('None', '0') for i, p in parent.items()}\n"
        "counts = {}\n"
        "for row in read('muller'):\n"
        "    counts.setdefault(row['Generation'], {})[row['Identity']] = int(row['Population'])\n"
        "assert len(counts) == 132\n"
        "for tick, count in counts.items():\n"
        "    assert count.keys() == {'0', *rows} and sum(count.values()) == stats[tick], tick\n");
}

TEST(an_empty_world_has_no_tree) {
    const Outcome *outcome =
        shell("$TERMARIUM run " SMALL "--set founders=0 --ticks 0 --save ./w && "
              "$TERMARIUM export newick w -o tree");
    assert_contains(outcome->err, "no species");
    assert_false(file_exists(scratch("tree").text));
}

TEST(asciinema_plays_a_recording_to_the_screen_that_was_watched) {
    scratch_write("s", "20 stop");
    Pty *pty = pty_start((PtyOptions){.columns = 100, .rows = 30},
                         "exec $TERMARIUM " SMALL "--script s --record a.cast");
    pty_await(pty, "the script ends here");
    pty_type(pty, ":\"\\é");
    pty_await(pty, "\"\\é");
    pty_type(pty, "\003");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
    check_in_python("import json\n"
                    "head, *events = map(json.loads, open('a.cast', encoding='utf-8'))\n"
                    "assert (head['version'], head['width'], head['height']) == (2, 100, 30)\n"
                    "assert [e[0] for e in events] == sorted(e[0] for e in events)\n"
                    "assert not any('\\x1b[5n' in e[2] for e in events)\n");
    pty = pty_start((PtyOptions){.columns = 100, .rows = 30},
                    "HOME=$PWD exec asciinema play -s 20 a.cast");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_contains(pty_await(pty, "\"\\é"), "Population");
    assert_int_equal(pty_number_after(pty, "tick "), 20);
    pty_close(pty);
}

TEST(ffmpeg_makes_a_film_of_the_frames_and_they_change_nothing) {
    const Outcome *outcome = shell(
        "$TERMARIUM run " SMALL "--ticks 100 --json --frames - --frame-every 20 --frame-width 201 "
        "| ffmpeg -v error -f ppm_pipe -i - -pix_fmt yuv420p film.mp4 && ffprobe -v error "
        "-count_frames -show_entries stream=width,height,nb_read_frames -of csv=p=0 film.mp4");
    assert_string_equal(outcome->out, "202,152,6\n");
    const Label hash = json_value(outcome->err, "hash");
    assert_contains(shell("$TERMARIUM run " SMALL "--ticks 100")->out, hash.text);
}
