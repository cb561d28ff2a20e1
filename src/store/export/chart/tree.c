/* The tree of species through time, coloured by way of life. */
#include "frame.h"

#include "termarium/world/guide/limbs.h"

#define LEAST_PITCH 20.0f
#define NAME_GAP 12.0f

/* With more lines than this, the branches that died out are folded away. */
enum { MOST_WHOLE = 25, MOST_LINES = 150 };

typedef struct {
    const World *world;
    Limbs limbs;
    Clock clock;
    Frame frame;
} Tree;

static Rgb colour_of(const World *world, uint32_t livelihood) {
    return world_livelihood(world, livelihood) != NULL ? series_colour(livelihood - 1) : FAINT_INK;
}

static Label name_of(const Species *species) {
    const Label name = label_cut(species_name(species).text, 32);
    return species_alive(species)
               ? label_format("%s (%s)", name.text, label_count(species->members).text)
               : name;
}

static Key key_of(const Tree *tree) {
    const Limbs *limbs = &tree->limbs;
    Key key = {0};
    bool seen[MAX_LIVELIHOODS] = {false};
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++)
        seen[limb->species->livelihood] = true;
    for (uint32_t number = 0; number < MAX_LIVELIHOODS; number++) {
        const Livelihood *way = seen[number] ? world_livelihood(tree->world, number) : NULL;
        if (way != NULL)
            key_add(&key, (KeyEntry){label_title(way->noun), colour_of(tree->world, number),
                                     SAMPLE_LINE});
    }
    key_add(&key, (KeyEntry){{"Alive (members)"}, INK, SAMPLE_DOT});
    if (limbs->twig_count > 0)
        key_add(&key, (KeyEntry){{"A lost branch"}, NEUTRAL_INK, SAMPLE_LINE});
    return key;
}

static Point place_of(const Tree *tree, uint64_t tick, int32_t line) {
    return frame_place(&tree->frame, (double)tick / tree->clock.ticks, -0.5 - line);
}

static void draw_limb(Paper *paper, const Tree *tree, const Limb *limb, float size) {
    const Species *species = limb->species;
    const Rgb colour = colour_of(tree->world, species->livelihood);
    const Point start = place_of(tree, species->branched, limb->line);
    const Point end = place_of(tree, limb->end, limb->line);
    const Label name = limb->last ? name_of(species) : species_name(species);
    paper_rule(paper, start, end, colour, 4);
    if (limb->last && species_alive(species))
        paper_dot(paper, end, 6, colour);
    if (limb->last)
        paper_text(paper, (Point){end.x + NAME_GAP, end.y},
                   (Type){.size = size, species_alive(species) ? INK : FAINT_INK}, name.text);
    else if (paper_text_width(paper, 13, name.text) + NAME_GAP < end.x - start.x)
        paper_text(paper, (Point){start.x + NAME_GAP / 2, end.y - 11},
                   (Type){.size = 13, FAINT_INK}, name.text);
}

static void draw_limbs(Paper *paper, const Tree *tree, float size) {
    const Limbs *limbs = &tree->limbs;
    for (const Twig *twig = limbs->twigs; twig < limbs->twigs + limbs->twig_count; twig++) {
        const Point at = place_of(tree, twig->branched, twig->line);
        if (twig->line >= 0 && twig->line < MOST_LINES)
            paper_rule(paper, at, (Point){at.x + 8, at.y + 10}, NEUTRAL_INK, 2);
    }
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++) {
        if (limb->parent_line >= 0 && limb->parent_line != limb->line && limb->line < MOST_LINES)
            paper_rule(paper, place_of(tree, limb->species->branched, limb->parent_line),
                       place_of(tree, limb->species->branched, limb->line), FAINT_INK, 1.2f);
    }
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++) {
        if (limb->line < MOST_LINES)
            draw_limb(paper, tree, limb, size);
    }
}

void draw_tree(Paper *paper, const World *world) {
    Tree tree = {
        .world = world, limbs_lay_out(world, false), clock_for((TickSpan){0, (double)world->tick})};
    if (tree.limbs.lines > MOST_WHOLE) {
        limbs_free(&tree.limbs);
        tree.limbs = limbs_lay_out(world, true);
    }
    const Limbs *limbs = &tree.limbs;
    const int32_t lines = min_i32(limbs->lines, MOST_LINES);
    const float size = lines > 15 ? SMALL_TYPE : USUAL_TYPE;
    const Key key = key_of(&tree);
    float names = 0;
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++)
        names = max_f(names, NAME_GAP + paper_text_width(paper, size, name_of(limb->species).text));
    const Sentence title =
        lines < limbs->lines
            ? sentence_format("The tree of species: the first %d of %d lines", lines, limbs->lines)
            : sentence_format("The tree of species");
    const Point sheet = {SHEET_SIZE.x, max_f(SHEET_SIZE.y, 210 + LEAST_PITCH * (float)lines)};
    Bounds room = draw_heading(paper, world, sheet, title.text);
    room.most = (Point){room.most.x - key_width(paper, &key), room_within_axes(room).most.y};
    tree.frame =
        (Frame){{{room.least.x + 10, room.least.y - 10}, {room.most.x - names, room.most.y}},
                tree.clock.scale,
                {-lines, 0, 1}};
    draw_x_axis(paper, &tree.frame, USUAL_TYPE, tree.clock.title.text);
    draw_limbs(paper, &tree, size);
    draw_key(paper, &key, room);
    limbs_free(&tree.limbs);
}
