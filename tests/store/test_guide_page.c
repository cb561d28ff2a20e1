/* `termarium export guide`, read back by another HTML parser. */
#include "support/support.h"

#include "termarium/store/export/guide.h"
#include "termarium/store/settings/themes.h"
#include "termarium/world/guide/card.h"
#include "termarium/world/instruments/story.h"

#include <string.h>

/* Checks what any page must be, and leaves its words in the file `words`. */
static const char *const reader =
    "import base64, html.parser, re, zlib\n"
    "class Reader(html.parser.HTMLParser):\n"
    "    open, ids, wanted, words, pictures = [], set(), set(), [], 0\n"
    "    def handle_starttag(self, tag, pairs):\n"
    "        assert tag not in ('script', 'link', 'iframe', 'marquee'), tag\n"
    "        if tag not in ('meta', 'img'): self.open.append(tag)\n"
    "        for key, value in pairs:\n"
    "            assert not key.startswith('on'), key\n"
    "            if value is None: continue\n"
    "            if key == 'id':\n"
    "                assert value not in self.ids, value\n"
    "                self.ids.add(value)\n"
    "            if key == 'href' or value.startswith('url('):\n"
    "                self.wanted.add(re.fullmatch(r'(?:url\\()?#([-\\w]+)\\)?', value)[1])\n"
    "            if key == 'src':\n"
    "                png = base64.b64decode(value.split('image/png;base64,')[1], validate=True)\n"
    "                assert png[1:4] == b'PNG' and png[-4:] == zlib.crc32(b'IEND').to_bytes(4, "
    "'big')\n"
    "                self.pictures += 1\n"
    "            else: assert not re.search(r'\\b(nan|inf)\\b', value), value\n"
    "    def handle_endtag(self, tag): assert self.open.pop() == tag, tag\n"
    "    def handle_data(self, text): self.words.append(text)\n"
    "page = Reader()\n"
    "page.feed(open('page.html', encoding='utf-8').read())\n"
    "assert not page.open and page.wanted <= page.ids and page.pictures == 1\n"
    "open('words', 'w', encoding='utf-8').write(''.join(page.words))\n";

static const char *read_page(void) {
    scratch_write("reader.py", reader);
    const Outcome *outcome = shell("PATH=/usr/bin:$PATH python3 -S reader.py");
    assert_string_equal(outcome->err, "");
    return buffer_text(read_whole(scratch("words").text));
}

static const char *words_of(World *world, const char *title) {
    Error error;
    Theme theme;
    FILE *stream = fopen(scratch("page.html").text, "w");
    assert_true(theme_load(DEFAULT_THEME, &theme, &error));
    export_guide(world, &theme, title, stream);
    assert_int_equal(fclose(stream), 0);
    return read_page();
}

TEST(the_page_has_every_card_and_milestone_and_names_stay_text) {
    static const char *const name = "<marquee onx='1'>&\"魚";
    World *world = make_garden(3, "size=1600x320");
    step_world(world, 3000);
    const GuideIndex index = guide_index(world);
    Error error;
    assert_true(index.living > 1 && given_name_species(world, index.species[0]->id, name, &error));
    story_add(world, (News){MILESTONE_LIFE, WEIGHT_HISTORIC, .species = index.species[0]->id},
              "Long live %s", name);
    const char *words = words_of(world, "</title><script>");
    assert_contains(words, "</title><script>: a field guide");
    assert_contains(words, name);
    for (uint32_t place = 0; place < index.count; place++) {
        SpeciesCard card;
        assert_true(species_card(world, index.species[place]->id, &card));
        assert_contains(words, card.life.text);
        for (uint32_t note = 0; note < card.note_count; note++)
            assert_contains(words, card.notes[note].text.text);
    }
    const Milestones milestones = story_milestones(world);
    for (uint32_t place = 0; place < milestones.count; place++)
        assert_contains(words, milestones.items[place].text);
    world->kind->genomes->clear(world);
    step_world(world, 1);
    assert_contains(words_of(world, "emptied"), name);
    world_destroy(world);
}

TEST(on_paper_the_page_is_white_and_no_card_is_folded_away) {
    World *world = make_garden(3, "size=1600x320");
    step_world(world, 3000);
    /* The commonest species is sure to be notable once it is dead. */
    const GuideIndex before = guide_index(world);
    assert_true(before.living > 1);
    Species *dead = &world->lineage.species[before.species[0] - world->lineage.species];
    dead->died = world->tick;
    words_of(world, "run");
    const char *page = buffer_text(read_whole(scratch("page.html").text));
    assert_contains(page, "notable extinct species");
    for (const char *fold = page; (fold = strstr(fold, "<details>")) != NULL; fold++)
        assert_true(strstr(fold, "</details>") < strstr(fold, "<article"));
    const char *paper = strstr(page, "@media print");
    assert_non_null(paper);
    assert_contains(paper, "--panel:#fff;--card:#fff;");
    assert_contains(paper, "--text:#111;");
    world_destroy(world);
}

TEST(each_world_has_the_sections_that_suit_it) {
    static const struct {
        const char *world, *settings, *has, *lacks;
        uint32_t ticks;
    } cases[] = {{"soup", "size=1920x320 organisms=200", "aggression", "Who lives here", 200},
                 {"slime", "size=640x160", "Filaments", "The species", 0},
                 {"aquarium", "size=1500x300", "Who lives here", "The tree of life", 100}};
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        World *world = make_world(cases[row].world, 1, cases[row].settings);
        step_world(world, cases[row].ticks);
        const char *words = words_of(world, "run");
        assert_contains(words, cases[row].has);
        assert_lacks(words, cases[row].lacks);
        world_destroy(world);
    }
}

TEST(the_command_names_the_page_after_the_save_and_refuses_a_wrong_ending) {
    assert_int_equal(
        shell(
            "mkdir private && $TERMARIUM run --size 1600x320 --ticks 1 --save private/pond.save && "
            "$TERMARIUM export guide private/pond.save -o page.html")
            ->status,
        0);
    const char *words = read_page();
    assert_contains(words, "pond: a field guide");
    assert_lacks(words, "private");
    assert_contains(shell("$TERMARIUM export guide private/pond.save -o page.png")->err,
                    "this writes HTML");
    assert_int_not_equal(
        shell("$TERMARIUM export guide private/pond.save -o private/pond.save")->status, 0);
}
